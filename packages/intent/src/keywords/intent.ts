import type { Context } from './context.ts';
import { topicOf } from './topic.ts';
import type { Reason } from './types.ts';
import { AUXILIARY, pattern, SUBJECT, TASK_VERB, USE } from './words.ts';

const QUESTION = pattern`^(?:wh(?:at|y|ich|o|ere)|how|(?:do|have) (?:i|we|you)|${AUXILIARY})\b(?! i get)|\b(?:how (?:to|do|i)|whether)\b|什么|怎[么样]|如何|为[啥何]|是否|([是要该])不\1|哪`;
const NEGATION = pattern`\b(?:not?|never|nor|without|avoid|skip|instead of|rather than|except|thing but|forget|stop \w+ing|dont)\b|n't\b|不(?![管过错通稳对了])|(?<![特分识区])[别別](?![的忘])|[没勿甭]|无[需须]|禁止|避免|跳过|停止|除了`;
// A relative clause describes the task: "fix the tests that don't pass with $ralph".
const DESCRIPTION = /\b(?:that|which) \w+(?:n't| not)|(?:[不没]|刚才|之前|上次|昨天)[^ ,]{0,6}的/g;
const REPORT = pattern`
  ^(?:when|if|after(?! \w+ing)|before|while|because|once|last|yesterday|tomorrow|later|usually)\b|\b(?:says?|said|told|tells?|explain|compare)\b
  |[昨明]天|[上下每]次|[之以]前|^以后|(?<!把)刚|已经|平时|[通经]常|如果|(?<!其)他|她|同事|有人|用户|说(?!明)|教我|解释|介绍|^我(?![们的现])|(?<!现)在用$|会用$|一般`;
// "Usage: $ralph <task>" shows a command; "Next step: $ralph" gives one.
const LABEL = pattern`(?:usage|example|e\.g|commands|skills|says?|said|wrote|translate.*|例如|比如|用法|说|翻译.*) ?: ?(?:${USE} ?)?$|(?:example|next time|例如|比如|(?:n't|not|never), [^,]*), ?(?:${USE} ?)?$|\w \($`;
const POLITE =
  /\b(?:(?:can|[cw]ould|will) (?:you|u|we|i get)|you could|please|why not|how about)\b|请(?!问)|帮|麻烦|能不能|能否|, ?(?:可以|好|行)吗/;
const ENGLISH_OR_CHINESE = pattern`[\u4e00-\u9fff]|\b(?:i|the|and|it|this|that|you|with|is|are|ok|yes|now|let's|just|then|first|what|not|all|my|of|${TASK_VERB})\b`;
export const ONLY_USE = pattern`^${USE}?$`;
const STATEMENT = pattern`^(?:${SUBJECT}|\w+[^e]ed\b)|(?<!\b(?:that|which|until|what|sure) (?:\w+ ){0,3})\b${AUXILIARY}`;
const WANTS_OBJECT = pattern`\b(?:the|an?|my|y?our|of|to|for|from|about|[oi]n|at|by|into|as|than|like|or|with|vs|that|(?:that|which) \w+|(?:where|when) .*|(?!passing|working)\w+ing|\w+ed|accept|use|run|${AUXILIARY})$`;
const RUNS_ON = pattern`(?:${AUXILIARY}|'s|^after) .*(?<!\b(?:${SUBJECT}|${AUXILIARY}|to|or|me|\w+s|\w+ly)) (?:use|run|go ahead with)$`;
// "a deep dive into the cache", unlike "the $ralph docs".
const NOUN_ENDS = /^(?:$|[^a-z]|(?:[io]n|into|of|for|to|about|with|and|first|now|please|mode|skill|loop)\b)/;
const IS_TASK = pattern`^${TASK_VERB}`;
const TOPIC_FIRST = pattern`(?:${USE}|请|帮我|你)$`;

/** Why the user does not mean the candidate as a command, or undefined when they do. */
export function intentOf(context: Context): Reason | undefined {
  const { sentence, clause, lead, rest, asks, opens, around, phrase } = context;
  if (opens) return topicOf(context);
  if (QUESTION().test(clause)) return 'question';
  if (NEGATION().test(lead.replace(DESCRIPTION, ''))) return 'negated';
  if (asks && !POLITE.test(sentence + rest) && (lead || /^$|^or\b|还是/.test(rest))) return 'question';
  if (REPORT().test(clause.replace(DESCRIPTION, '')) || LABEL().test(sentence)) return 'mention';
  const isKnown = phrase || ONLY_USE().test(lead || rest) || ENGLISH_OR_CHINESE().test(around);
  if (!isKnown || /[\u00df-\u1fff\u3041-\u30fa\uac00-\ud7a3]/.test(lead || sentence + rest)) return 'unclear';
  if (isOrdered(context)) return topicOf(context);
  return STATEMENT().test(lead) ? 'mention' : 'unclear';
}

function isOrdered({ lead, rest, phrase }: Context): boolean {
  if (/\b(?:an?|the)$/.test(lead) && !NOUN_ENDS.test(rest)) return false;
  if (ONLY_USE().test(lead) || RUNS_ON().test(lead))
    return !/^as (?:an?|the) |^[^,]*(?:的时候|的话|有什么|会不会)/.test(rest);
  // Chinese puts the topic first: "这个问题用 $ralph 修".
  if (/[\u4e00-\u9fff]$/.test(lead))
    return (
      TOPIC_FIRST().test(lead) ||
      ((phrase ? /^[给对为把]/.test(lead) : IS_TASK().test(rest || lead)) &&
        !/[的个上掉除到于入]$/.test(lead))
    );
  const standsApart = !phrase && !WANTS_OBJECT().test(lead);
  if (standsApart && IS_TASK().test(rest)) return true;
  if (STATEMENT().test(lead)) return /^(?:this|it) .*(?:needs|job for)(?: an?)?$/.test(lead);
  if (/\b(?:replace|wrong|problems?|happens?|about|familiar)\b|\b(?:on|of|for) using$/.test(lead))
    return false;
  const isImperative =
    IS_TASK().test(lead) || /^\w+ (?:the|this|it|these|all|my|what|through|care)\b/.test(lead);
  const means = /(?:^|^(?:start|begin|proceed|finish) |(\S) )(?:with|using|via|in)(?: an?| the)?$/.exec(lead);
  if (means) return (isImperative || !means[1]) && (!lead.endsWith(' in') || rest.startsWith('mode'));
  // A tag after an order: "fix the login test $ralph".
  return standsApart && /^(?:please)?$/.test(rest) && isImperative && lead.split(' ').length > 2;
}
