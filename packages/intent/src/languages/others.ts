// The rules do not read other languages. These few words keep a remark after an opening `$name` from being
// taken for its task, and give the shortest replies.

export const start = {
  taskOpeners: 'を使って, を実行して, をお願い, 를 실행해, 을 실행해, 를 사용해, 을 사용해',
  remarkOpeners: `
    の, は, が, と, を, って, について, 은, 는, 이, 가, 을, 를, 쓰지, 말고, 없이
    ist, hat, war, nicht, bitte nicht, est, ne, pas, es, está, não, niet, не, что это
  `,
  protests: 'やめて, 그만',
};

export const stop = { pauses: 'やめて, стоп' };

export const approval = { agreements: 'はい, 承认, 네, 승인', fillers: 'oui, ja, sí' };

export const reply = {
  continues: '続けて, 続けてください, 続行, 再开, 계속, 계속해, 계속해줘',
  evasions: 'なんでも, なんでもいい, 任せる, お任せ, 任せます, 아무거나, 몰라',
  shortAnswers: '네, 예',
};
