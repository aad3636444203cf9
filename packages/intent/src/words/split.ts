// Cuts folded text into sentences, clauses and words.
import { spellings as chineseSpellings } from '../languages/chinese/spellings.ts';
import { spellings as englishSpellings } from '../languages/english/spellings.ts';

/** Words without apostrophes or punctuation. Each Chinese character, emoji and `$` is a word of its own. */
export type Words = string[];

const SPACED_WORD = /\+1\b|[\w\u00c0-\u1fff]+(?:'[a-z]+)?/;
const SINGLE_CHARACTER = /[^\s!-#%-~。｡、…—–→·【】]/u;
const EMOJI_MODIFIER = /\ufe0f|[\u{1f3fb}-\u{1f3ff}]/gu;
const WORD = new RegExp(`${SPACED_WORD.source}|${SINGLE_CHARACTER.source}`, 'gu');
const STRETCHED_LETTER = /([a-z])\1{2,}/g;

// The full stop in "a.ts" ends nothing.
const SENTENCE_END = /[.](?![!-~])|[!?。｡…\n]|\.\./;
const CLAUSE_END = /[,;:、()—–→]| -+ |[-=]>/;
const BLANK_IN_CHINESE = /(?<=[\u4e00-\u9fff]) +(?=[\u4e00-\u9fff])/;

export function splitWords(text: string): Words {
  const words = text.replace(EMOJI_MODIFIER, '').replace(STRETCHED_LETTER, '$1').match(WORD) ?? [];
  return words.flatMap((word) => respell(word).replace("'", '').split(' '));
}

let spellings: Map<string, string> | undefined;

function respell(word: string): string {
  spellings ??= parseSpellings(englishSpellings + chineseSpellings);
  return spellings.get(word) ?? word;
}

/** Reads lines of a word, a colon and its other spellings. Gives the word for each of those. */
function parseSpellings(table: string): Map<string, string> {
  const words = new Map<string, string>();
  for (const line of table.split('\n')) {
    const [word = '', others = ''] = line.trim().split(': ');
    for (const other of others.split(' ')) words.set(other, word);
  }
  return words;
}

export function splitSentences(text: string): string[] {
  return text.split(SENTENCE_END);
}

/** The clauses of a sentence. One is empty where the sentence begins or ends with a comma. */
export function splitClauses(sentence: string): Words[] {
  return sentence
    .split(CLAUSE_END)
    .flatMap((part) => part.split(BLANK_IN_CHINESE))
    .map(splitWords);
}

/** The clauses of every sentence, without the empty ones. */
export function listClauses(text: string): Words[] {
  return splitSentences(text).flatMap(splitClauses).filter(hasWords);
}

export function hasWords(words: Words): boolean {
  return words.length > 0;
}

export function isChinese(word = ''): boolean {
  return word >= '\u4e00' && word <= '\u9fff';
}
