// Replies that say next to nothing: "continue", "whatever".
import { fold } from '@omk-skills/text';
import { REPLY } from '../words/lists.ts';
import { consistsOf } from '../words/phrase-list.ts';
import { listClauses, splitWords } from '../words/split.ts';

const LONGEST_BARE_REPLY = 200;
const QUOTATION_MARKS = /[“”「」『』]/g;
const SHORT_ANSWERS = [
  /^\d+[a-f]?$|^v\d$/, // a number, an option such as 2b, a version
  /^[\u3040-\ud7ff]{2}$/, // two Chinese, Japanese or Korean characters are a word
];

export function isBareContinue(text: string): boolean {
  if (text.length > LONGEST_BARE_REPLY) return false;
  const words = splitWords(fold(text).replace(QUOTATION_MARKS, ''));
  const goesOn = REPLY.resumes.occursIn(words) || REPLY.continues.occursIn(words);
  return goesOn && consistsOf(words, REPLY.resumes, REPLY.continues, REPLY.continueFillers);
}

/** "continue, the key is in place". */
export function opensWithContinue(text: string): boolean {
  const [first = []] = listClauses(fold(text.slice(0, LONGEST_BARE_REPLY)).replace(QUOTATION_MARKS, ''));
  return REPLY.resumes.occursIn(first) && consistsOf(first, REPLY.resumes, REPLY.continueFillers);
}

export function isNonAnswer(reply: string): boolean {
  const text = fold(reply.trim());
  if (text.length > LONGEST_BARE_REPLY) return false;
  const words = splitWords(text);
  if (REPLY.evasions.occursIn(words)) return consistsOf(words, REPLY.evasions, REPLY.evasionFillers);
  const letters = words.join('');
  const isShortAnswer = REPLY.shortAnswers.equals(words) || SHORT_ANSWERS.some((form) => form.test(letters));
  return [...letters].length <= 2 && !isShortAnswer;
}
