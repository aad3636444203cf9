import { findFences } from '@omk-skills/text';
import { HIDDEN, replaceSpans, type Span } from './spans.ts';
import type { Candidate, Reason } from './types.ts';
import { elements } from './user-text.ts';
import { pattern, TASK_VERB } from './words.ts';

const REQUEST = pattern`(?:please |请)?(?:use |run |用)?\$[\w-]{1,64} ?(?:to )?${TASK_VERB}`;
const LOG = pattern`
  [[(]?(?:\d{4}[-/]\d\d[-/]\d\d[ t]\d|\d\d?:\d\d:\d\d|[a-z]{3} +\d+ \d\d:\d\d)|\[(?:\d\d|debug|info|warn|error)|(?:debug|info|warn|error)(?: {2}| \[)
  |at \S+ \(|[\w./-]{1,200}:\d+:|[$%❯] |ps \w:|[\w.-]+@[\w.-]+:|[✓✗●⎿|]|\d+ *\||(?:user|assistant|用户|助手) ?:|\+(?!\d)|-[a-z$]`;
// The user may speak again right after an error, or in the last line of what "here is the log:" announced.
const LINES = pattern`
  ^(?<quoted> *>.*)
  |^(?<pasted>(?:diff --git|---|@@) .*(?:\n[-+ @\\].*){1,5000}| {0,8}${LOG}.*
    |(?:php |uncaught |fatal )*(?:\w*(?:error|exception)|warning|notice|bash|错误):.{0,999}?(?=[.!?,;。-] ?${REQUEST}|$)
    |(?<=(?:\b(?:logs?|output|error|script|code|message|email|says|said|wrote)|日志|输出|报错|代码|脚本|如下): ?\n{1,2}).+(?:\n(?!${REQUEST}).+(?=\n.)){0,5000})
  |^(?<code>(?:(?<=\S\s{1,9})(?: {4}|\t)(?! *(?:[-*]|\d+[.)]) )| {0,3}(?://|/\*|#!|<[?!]|(?:if|while|foreach) ?[([]|(?:echo|return|export) ["$])).*)`;
// After a letter or digit a straight mark is an apostrophe or an inch sign. One left open ends with its sentence.
const QUOTES = pattern`
  (?<code>\x60\x60.{1,999}?\x60\x60|\x60(?:[^\x60\n]|\n(?!\n)){1,999}\x60)
  |(?<quoted>(?<![\d\\])"(?:[^"”]|(?<=\\)"){0,9999}["”]|[“„«「『《][^“„«「『《”"»」』》]*[“”"»」』》]
    |(?<![a-z\d\u00c0-\u024f])'(?!\s|\d0s|em\b|til\b)(?:[^'\n]|(?<=\w)'(?=\w)){1,300}'(?!\w)|(?:(?<!\d)"|[\x60“„«「『《]).*?(?=[.!?]\s|。|$))`;
const PATH_BEFORE = /(?:[\w.~}/ ]\/|[\w:]\\|:\/\/[!-~]*|\w[@#])$/;
const PATH_AFTER = /^(?:[/\\@]\S|\.[a-z]{1,4}(?![\w(]))/;
const CODE_BEFORE = /(?:[\w\\${]|[\w\]][([]|(?:[=&|]|\w[-=]>|::) ?[!&@]?|\(!)$/;
const CODE_AFTER = pattern`^(?:
  \??->|::|\+\+|[[}]|\]\(|\([^)]*\)[;.]|\(\)|\.\w|\)+ ?[;{]|; *(?:\n|$)|\s*\||, ?\$\w+ ?=|: (?:unbound|command not)| *(?:[-+*/.!<>?]{0,2}=|&&|\?\? \S|[-+*/.<>%] (?:\$|\d+;?$))
  | (?:-(?:eq|ne|[gl][te]|like|match|join|split|replace|contains)\b|instanceof|\? \S+ :|[.+] ["']|>>? ?\S+\.\w)
)`;

/** A folded prompt, at its full length, with only the user's own words left. */
export function ownVoice(folded: string): { text: string; hidden: Reason[] } {
  const hidden = new Array<Reason>(folded.length);
  let text = folded;
  const hide = (spans: Span[], fill: string, last = fill): void => {
    for (const { start, end, reason } of spans) for (let at = start; at < end; at++) hidden[at] ??= reason;
    text = replaceSpans(text, spans, (length) => last.padStart(length, fill));
  };
  const spansOf = (rule: () => RegExp): Span[] =>
    Array.from(text.matchAll(new RegExp(rule(), 'gm')), ({ 0: found, index: start, groups }) => {
      const reason = groups?.code ? 'code' : groups?.quoted ? 'quoted' : 'pasted';
      return { start, end: start + found.length, reason };
    });
  // Outer kinds go first: a stray quotation mark in a log must not pair with one in the user's sentence.
  hide(elements(text, 'injected'), ' ', '\n');
  hide(
    findFences(text).map((span) => ({ ...span, reason: 'code' })),
    HIDDEN,
    '\n',
  );
  // These two take milliseconds to compile, and a one-line command without quotes needs neither.
  if (!/^\$\w.*$/.test(text)) hide(spansOf(LINES), HIDDEN);
  if (/[`"'“„«「『《]/.test(text)) hide(spansOf(QUOTES), HIDDEN);
  hide(elements(text, 'pasted'), HIDDEN, '\n');
  return { text, hidden };
}

/** Whether the characters touching a candidate make it part of a path or of a program. */
export function syntaxOf(text: string, { start, end, form }: Candidate): Reason | undefined {
  const before = text.slice(Math.max(0, start - 200), start);
  const after = text.slice(end, end + 40);
  if (PATH_BEFORE.test(before) || PATH_AFTER.test(after)) return 'path';
  if (form === 'phrase') return /^(?:\(\)| ?=)/.test(after) || /\w\.$/.test(before) ? 'code' : undefined;
  return CODE_BEFORE.test(before) || CODE_AFTER().test(after) ? 'code' : undefined;
}
