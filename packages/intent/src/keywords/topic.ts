import type { Context } from './context.ts';
import type { Reason } from './types.ts';
import { AUXILIARY, pattern, SUBJECT } from './words.ts';

const ASKED_ABOUT = pattern`^[-,:—– ]*(?:
  what(?:'?s| is| does) (?:it|that|this)(?: (?:do|mean|for|exactly))*$|how (?:does (?:it|that|this) work|(?:do|can) i \w+ (?:it|this|that))$|(?:does|is|means) what\b|was ist das|что это
  |(?:到底|这个)?(?:是?(?:什么|啥)(?:$|意思|东西)|是?干[嘛啥什]|是(?:做什么|用来|怎么工作|谁)|该?(?:怎么|如何|咋)(?:老是|使)?(?:用|工作|停|关|退出|取消|配置|样)[的止闭不下来啊呢]*$
    |有(?:什么|啥|哪些)(?:用|区别|作用|参数|功能|选项)|为(?:什么|啥)[没不又]?(?:停|启动|生效)了?$|[和跟与].*(?:区别|不同|哪个|一样))
)`;
// Chinese asks without a mark too.
const ASKS = /(.)[不没]\1|什么|[啥哪几]|多[久少]|不$/;
// A question with a subject of its own is about the project, and so a task.
const ASKED_WITH_MARK = pattern`\bth(?:is|e) skill\b|^[-,:—– ]*(?:
  $|or\b|still \w+$|(?<=[-,—–] ?)is (?:it|that)\b|(?:should|\w+s its) .*(?:right|where|what)$|(?:\w+ ){1,3}i use (?:it|this)$|what (?:are )?(?:the |its )?(?:options|flags)$
  |(?:(?:how|wh(?!y))\w* (?:\w+ ){0,2})?${AUXILIARY} (?:it|this command) (?:do|work|take|support|need|use|start|run|commit|stop|cost|change)\b
  |[会要是不消耗费花烧用跑保很多少 ]*(?:(?:token|[贵钱久]|靠谱|安全) ?[吗不]?$|[存记].?哪|自[动己]|一直)|(?:[存写用]|生成|输出)的|有.{0,4}(?:必要|限制)|什么时候用
  |(?:能|可以|会)(?![不否帮你把给看])|会不会(?:修?改|提交|删)|最多|默认|一般|支[不持]|适合|需要|还[在能]|好用|它|这玩意|[之以]后)`;
// Even at the start of a prompt these go on to speak of the skill, and name no task.
const REMARK = pattern`^(?:
  's\b|vs\b|(?:,|or|and|[和与跟或比]) ?\$|(?:(?:command|variable|skill|mode) )?(?:(?:is|was)(?:n'?t)?|has been|seems)\b|not (?:needed|now)\b
  |(?:(?:did|does|wo)n'?t|never) (?:work$|stop|finish\w*(?: on|$))|(?:\w+ed|broke)(?: \w+)? (?:my|me|great|well|successfully)\b|(?:finished|worked)(?:$|,| but| and)
  |的(?!确)|这个(?:命令|名字|变量|[技功]能)|[很挺真太不]+好用|太.{1,3}了$|不(?:工作|生效)|把我.*了$|[就先]*(?:不[用要]|别|算)[用了吧]*(?:$|,)
  |[のはがと]|を(?!使って|実行して|お願い)|って|について|[은는이가을를] (?!실행해|사용해)|쓰지|말고|없이|(?:\S+ ){0,2}(?:nicht|не|pas|não|niet)(?: \S+){0,2}$
)`;
// Further on in a prompt, any verb that could have the skill for its subject is enough.
const PREDICATE = pattern`^(?:(?:still|always|never|\w{3,}ly) )?(?:
  ${AUXILIARY}|(?:kept|ran|broke|took|went|got|made|wrote|found)\b|(?!\w*eed\b)\w{2,}ed\b|(?!pls|thanks|tests)\w{2,}[^siu\W]s\b(?! of| from)
  |是|会|[很太挺真又没刚]|好像|总是|经常|已经|一直|昨天|[^,把]{0,3}(?:了|过(?!一))|时|[之以]?后(?!端))`;
// "$analyze is the cache safe?" hands the skill a question.
const INVERTED = pattern`^${AUXILIARY} (?:${SUBJECT}|[^ ,]+(?: [^ ,]+){2,}$)`;

/** Why the words after the candidate are about it, where a command would have its task. */
export function topicOf({ rest, asks, lead, phrase, opens }: Context): Reason | undefined {
  const mayAsk = (asks || ASKS.test(rest)) && (opens || (phrase && rest));
  if (ASKED_ABOUT().test(rest) || (mayAsk && ASKED_WITH_MARK().test(rest))) return 'question';
  if ((asks || /^(?:can|could) you|^is there/.test(rest)) && INVERTED().test(rest)) return undefined;
  if (REMARK().test(rest)) return 'unclear';
  if (opens || phrase.split(' ').length > 2 || (phrase && rest.startsWith('wh'))) return undefined;
  // Without a `$`, a following noun may be the subject: "code review comments are due".
  const afterNoun = phrase && !lead ? rest.replace(/^(?!th|[io]n)\w+ /, '') : rest;
  return PREDICATE().test(rest) || PREDICATE().test(afterNoun) ? 'unclear' : undefined;
}
