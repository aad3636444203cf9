import { CANCEL_SKILL } from '@omk-skills/bundle';
import { fold } from '@omk-skills/text';
import { withoutCourtesy } from '../keywords/context.ts';
import { detect } from '../keywords/detect.ts';
import { ownVoice } from '../keywords/voice.ts';
import { pattern } from '../keywords/words.ts';

// People ask to stop at the start or the end of a message.
const MIDDLE = /^(.{300}).+(.{300})$/s;
const RUN = pattern`(?:(?:the|this|your|all|current|whole) )*(?:run|loop|task|work(?:flow)?|thing|session|mission|rest|agent|execution|ralph|autopilot)|it(?: all)?|th(?:is|at)|everything
  |(?:这[个次]?|当前|所有|手[头上里])?的?(?:任务|循环|运行|执行|工作|操作|活儿?)|这个|剩下的`;
const ENGLISH = pattern`
  (?:s+to+p+(?:ping)?|s[tpo]{3}|pa[us]{2}(?:e|ing)|halt|canc?[el]{2,3}|abort|quit|cease|suspend|terminate|abandon|freeze$|give up|(?:hold|back|hands) off|stand (?:down|by)|time out|sit tight|(?:\w+ )?a break|(?:i'm )?pull\w* the plug|(?:that'?s )?enough|we're done|wrap up|that(?:'ll do|'s (?:all|it)(?= for))
    |(?:i )?(?:do(?:n'?t| not)|no need|no more|not)(?: want you| make any)?(?: to)? (?:continue|proceed|(?:keep|carry|go)(?: on| going|(?= any| fur))|bother|do(?= [it])|\w+ anything|(?:more |further )?changes))
  (?: (?:(?:work|runn|iterat|cod|edit|chang|try|do|mak|touch|wast|burn)ing(?: my| any)?(?: things|thing| files| changes| tokens| time)?))?(?: (?:on |with |of )?${RUN})?
  |(?:kill|end|exit|drop|leave|forget|park|scrap|hold|shut|call|cut|wrap|knock) ${RUN}(?: down| off| out| up| a day)?|put ${RUN} on hold|(?:pick ${RUN} up|continue|resume) (?:tomorrow|later)|i'll take (?:over|it from here)`;
// A stop has no object but the run: "stop the server" is part of the task. Anything may follow these words.
const NO_OBJECT = pattern`$| (?:please|pls|thanks|now|right|t?here|for(?! each)|a (?:sec|min|mom|bit)\w*|already|immediately|today|yet|else|any ?(?:more|further)|further|what(?:ever)? you|and (?:\w+ me|wait|explain|revert|pick|let|think)|until|while|before|because|so|i|im|you'?re?|this is|that's|let me|stop|abort|thx)\b`;
const CHINESE = pattern`(?:[我咱你先就都也把给说让快哎 ]|全部|今天|暂时|${RUN})*(?:
  (?:stop|pause|cancel) ?(?=[^ -~])|[暂暫]?停[止手]?|等我.{0,3}再继续|取消|[中终][止断]|结束|退出|放弃|打住|住手|慢着|收[工手]|够了|休息|歇|[缓放][一缓着].?|到[此这]|明天再..?
  |(?:别|不需?[要用]?)[再瞎乱]?(?:(?:(?<!用)改|[做弄搞干跑写管删]|折腾|执行)(?:下去|这个)?了|(?:继续|往下)+.?|动(?:代码)?|(?<=先别)改))
  (?:[吧把了啊呀啦哈下一来掉在这里儿会停好行先打住]|(?<=[下好])吗|为止|${RUN})*(?:$| ?[我你等让别不谢]|再说|(?<=[吧了下]) )`;
// What may run on before a stop with no comma.
const OPENS = pattern`^|(?<=(?:'re|is) \w+ing \w+ |wrong(?: \w+)? |sake |\b(?:wh?oah?|wait|no|said|dude|bro|omg|yo|nevermind|(?:you|u|we) (?:can|need to)|(?:this|it) to|make it|up and) (?=stop|pause)|[了对]|等 )`;
const STOP = pattern`${OPENS}(?:${ENGLISH}${NO_OBJECT}|${CHINESE}|やめて|стоп)`;
// Before an instruction these only catch the model's attention: "wait, use pnpm".
const HESITATION = pattern`^(?:(?:wait(?: for me)?|hold (?:on|up|your horses)|hang on|never ?mind|(?:give me a|one|a) (?:sec|min|mom)\w*|please|等我?一?[等下会]|稍等|算了|这样|[先吧一下儿]) ?)+$`;
const TAKES_OVER =
  /^(?:let me|i(?:'ll| need to| want to))\b|\bwrong\b|not what i|^[让等]?我[先自来看想去改]|不对|错了/;
const LATER =
  /^(?:if|when|once|after|on(?! second)|otherwise|(?:and )?then)\b|如果|否则|然后|(?:[时后]|的话)$/;
const CANCEL = pattern`^(?:(?:(?:cancel|abort) ?)+(?!it|that)${RUN}?(?: please| now)*|把?${RUN}?(?:取消|[中终]止)${RUN}?[吧掉]*)$`;

/** Whether a message asks to stop the run. Only a clear cancel cancels: a pause is cheap to undo. */
export function readStop(message: string): 'cancel' | 'pause' | undefined {
  const { match, rejected } = detect(message, [{ name: CANCEL_SKILL }]);
  const own = ownVoice(fold(message)).text.trim();
  if (match || /^(?:stop|停止)[\s.!,;~。｡…]*$/.test(own)) return 'cancel';
  const ends = own.replace(MIDDLE, '$1_\n_$2').replaceAll('🛑', 'stop');
  const sentences = ends
    .split(/[.!?](?!\w)|[。…\n]/)
    .map((one) => one.replace(/[\s*~]+/g, ' ').split(/ ?(?:[,;:、—–]| - | but ) ?/));
  const stops = sentences.flatMap(stopsIn);
  const said = sentences.flat().filter(withoutCourtesy);
  const [other] = said.filter((one) => !stops.includes(withoutCourtesy(one)) && !hesitates(one));
  const isClear = (one: string): boolean => CANCEL().test(one) && (!other || /run|task|任务/.test(one));
  if (stops.some(isClear) && !/[?吗]|可以/.test(ends)) return 'cancel';
  const waits = said.some(hesitates) && (!other || TAKES_OVER.test(other.trim()));
  return stops[0] || waits || rejected.some(({ reason }) => reason === 'unclear') ? 'pause' : undefined;
}

const hesitates = (clause: string): boolean => HESITATION().test(withoutCourtesy(clause));

function stopsIn(clauses: string[]): string[] {
  const later = clauses.findIndex((one) => LATER.test(one.trim()));
  const now = clauses.slice(0, later < 0 ? undefined : later).map(withoutCourtesy);
  const stops = now.filter((one) => STOP().test(one));
  // "play, pause, stop" lists features.
  const isList = now[2] && now.slice(1).every((one) => /^(?:\w+(?: (?:and|or) \w+)?|[^ -~]{2})$/.test(one));
  return isList && !stops.includes(now[0] ?? '') && !hesitates(now[0] ?? '') ? [] : stops;
}
