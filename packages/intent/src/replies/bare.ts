import { fold } from '@omk-skills/text';
import { extractUserText } from '../keywords/user-text.ts';
import { pattern } from '../keywords/words.ts';
import { holdsOnly, wordsOf } from './plain.ts';

// Two Chinese, Japanese or Korean characters are a word ("前端"), and some short Latin words answer too.
const SHORT_ANSWER =
  /^(?:\d+|[a-fyn]|\d[a-f]|no|ok|go|js|ts|py|ui|db|ci|qa|s3|v\d|us|eu|[是否对不要有无没好行能一二三四五네예]|[\u3040-\ud7ff]{2})$/;
const EVASION = pattern`\b(?:
  whatever(?: you (?:want|like|think)(?: is best)?| works)?|you (?:decide|choose|pick|tell me)|(?:it's )?up to you|your (?:call|choice)|(?:i )?(?:don'?t|do not) (?:care|know)
  |(?:it )?(?:doesn'?t|does not) matter|who cares|idk|idc|dunno|no idea|meh|anything|h+m+|u+[hm]+
  |(?:mother)?fuck\w*(?: (?:off|you|this|it|that))?|(?:bull)?shit\w*|(?:god)?damn\w*(?: it)?|crap|wtf|ffs|stfu|ugh+|screw (?:this|you|it)|piss off|shut up
  )\b|随便你?|隨便|随意|随你|你来?(?:决定|定)|你?看着办|你说了算|无所谓|都行|都可以|不知道|不清楚|呵呵|哈哈+|嗯嗯
  |他妈的?|妈的|卧槽|我[操靠草]|傻[逼b]|[操靠草滚]|烦死|なんでも(?:いい)?|お?任せ(?:ます|る)?|아무거나|몰라`;
const PADDING = pattern`\b(?:just|oh|well|ok|man|dude|really|honestly|lol|do|please)\b|[吧啊了呀啦呗]`;
const CONTINUE = pattern`^(?:(?:please|ok|okay|yes|now|请|好的?) ?)?
  (?:(?:continue|resume|pick up(?= where))(?: it| working| the (?:run|task|work)| where (?:you|we) left off)?|proceed|go on|carry on|keep (?:going|working|at it)
  |(?:继续|繼續|恢复|接着)(?:执行|运行|工作|任务|做|干|来)?吧?|続けて(?:ください)?|続行|再開|계속(?:해|해줘)?)(?: please)?$`;
// Fewer words than above: beside a task, "proceed" and "keep going" only urge it on.
const CLAUSE =
  /^[\s:,"“]*(?:please |请)?(?:continue|resume|[继繼][续續]吧?)["”]?(?: please)? *(?:$|[\n,;:!。—]|\.(?!\S)| -)/;

export const isBareContinue = (text: string): boolean =>
  CONTINUE().test(wordsOf(extractUserText(text).replace(/['“”「」『』]/g, '')));

export const opensWithContinue = (text: string): boolean => CLAUSE.test(fold(text.slice(0, 60)));

export function isNonAnswer(reply: string): boolean {
  const typed = extractUserText(reply);
  if (typed.length > 200 || /^c(?:#|\+\+)$/i.test(typed)) return false;
  const words = wordsOf(typed);
  if (EVASION().test(words)) return holdsOnly(words, EVASION, PADDING);
  return [...words].length <= 2 && !SHORT_ANSWER.test(words);
}
