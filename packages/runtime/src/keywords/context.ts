import { pattern } from './pattern.ts';
import type { Candidate } from './types.ts';
import { COURTESY } from './words.ts';

// The rules read only this far to each side, which keeps the whole scan linear.
const REACH = 200;

const SENTENCE_END = /[.!?](?![!-~])|[!?。｡…\n]|\.\./;
const CLAUSE_END = /[,;:、()—–→]| -+ |[-=]>/;
const JOINER = /\b(?:and|but|so|then|just(?= use| run| do))\b|然后|但是|所以|而是|并且?|(?=改用|直接用)/;
const BULLET = /^[^a-z\u00c0-\u1fff\u3040-\ud7ff\ufffc$]+/;
const OPENING = pattern`^(?:${COURTESY}[ ,]*)+`;

/** The words around a candidate. */
export interface Context {
  isPhrase: boolean;
  /** The sentence up to the candidate. */
  sentence: string;
  /** The same, from the last punctuation and without courtesies. */
  clause: string;
  /** The same, from the last "and", "but" or "so". */
  lead: string;
  /** The rest of the sentence, without its closing mark. */
  rest: string;
  asks: boolean;
}

export function contextOf(text: string, { start, end, form }: Candidate): Context {
  const sentence = lastPart(tidy(text.slice(Math.max(0, start - REACH), start)), SENTENCE_END);
  const clause = lastPart(sentence, CLAUSE_END);
  const after = tidy(text.slice(end, end + REACH));
  const stop = SENTENCE_END.exec(after);
  const rest = after.slice(0, stop?.index).trim();
  return {
    isPhrase: form === 'phrase',
    sentence,
    clause: withoutCourtesy(clause),
    lead: withoutCourtesy(lastPart(clause, JOINER)),
    rest,
    asks: stop?.[0] === '?' || /[吗嗎呢]$/.test(rest),
  };
}

export function withoutCourtesy(words: string): string {
  return words.replace(BULLET, '').replace(OPENING(), '').trim();
}

function tidy(text: string): string {
  return text
    .replace(/\*+/g, '')
    .replace(/[ \t]+/g, ' ')
    .replace(/\ufffc+/g, '\ufffc');
}

function lastPart(text: string, separator: RegExp): string {
  return text.split(separator).at(-1) ?? '';
}
