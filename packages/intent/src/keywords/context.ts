import type { Candidate } from './types.ts';
import { COURTESY, pattern } from './words.ts';

// The rules read only this far to each side, which keeps the whole scan linear.
const REACH = 200;
const SENTENCE_END = /[.!?](?![!-~])|[!?。｡…\n]|\.\./;
const CLAUSE_END =
  /[,;:、()—–→]| -+ |[-=]>|(?<!thing )\bbut\b|\bso\b|但是|所以|(?<=如果.*)就|(?<!\b(?:said|says|you|not)) (?=let's |please )|[\udc00-\udfff]/;
const JOINER =
  /\b(?:(?<!go |try )and|then|just(?= use| run| do))\b|(?<=(?:of|than) \$[\w-]+) |然后|而是|并且?|(?=改用|直接用|请用)/;
const OPENING = pattern`^[^a-z\u00c0-\u1fff\u3040-\ud7ff\ufffc$]*(?:${COURTESY}[ ,]*)*`;

export type Context = ReturnType<typeof contextOf>;

/** The words around a candidate, which `opens` if it is a name that begins the prompt. */
export function contextOf(text: string, { start, end, form }: Candidate, opens: boolean) {
  const tidy = (part: string): string => part.replaceAll('*', '').replace(/([ \t\ufffc])\1+/g, '$1');
  const before = opens ? '' : tidy(text.slice(Math.max(0, start - REACH), start));
  const after = tidy(text.slice(end, end + REACH));
  const sentence = before.split(SENTENCE_END).at(-1) ?? '';
  const clause = sentence.split(CLAUSE_END).at(-1) ?? '';
  const stop = SENTENCE_END.exec(after);
  const rest = after.slice(0, stop?.index).trim();
  return {
    opens,
    phrase: form === 'phrase' ? text.slice(start, end) : '',
    around: before + after,
    // Three ever shorter stretches that end at the candidate.
    sentence,
    clause: withoutCourtesy(clause),
    lead: withoutCourtesy(clause.split(JOINER).at(-1) ?? ''),
    rest,
    asks: stop?.[0] === '?' || /[吗嗎呢]$/.test(rest),
  };
}

export function withoutCourtesy(words: string): string {
  return words ? words.replace(OPENING(), '').trim() : '';
}
