import { GRAMMAR } from '../words/lists.ts';
import { listRemainders } from '../words/phrase-list.ts';
import {
  hasWords,
  listClauses,
  splitClauses,
  splitSentences,
  splitWords,
  type Words,
} from '../words/split.ts';
import type { Candidate } from './types.ts';

// The rules read only this far to each side, which keeps the whole scan linear.
const REACH = 200;
// Not the colon of a URL or of a line number.
const LABEL_COLON = /:(?![/\d])/g;
const FLAG = /--[a-z][\w=-]*/g;
// Its parts are no words, and `docs/plans/a.md` says nothing about the skill's docs.
const OPENING_PATH = /^ +(?:[\w./\\-]*\w\.[a-z]{2,8}\b|[\w.-]+(?:\/[\w.-]*\w){2,})/;

/** The words around a name or a trigger phrase. Any other `$name` among them is the word `$`. */
export interface Context {
  /** The trigger phrase, or nothing for a name. */
  phrase?: Words;
  /** The last clause of the sentences before. */
  previousSentence: Words;
  /** The clauses of its own sentence that come before its own. */
  earlier: Words[];
  /** Its own clause, up to it. */
  lead: Words;
  /** Its own clause, after it. */
  rest: Words;
  /** The other clauses of its sentence. */
  later: Words[];
  nextSentences: Words[];
  /** Nothing stands before it in its line. */
  opensLine: boolean;
  /** What stands before the last colon earlier in its sentence. */
  label?: Words;
  /** If a flag follows it, the words of its clause that are no flags. */
  besideFlags?: Words;
  hasColon: boolean;
  hasQuestionMark: boolean;
}

export function readContext(text: string, { start, end, form }: Candidate): Context {
  const before = simplify(text.slice(Math.max(0, start - REACH), start));
  const after = simplify(text.slice(end, end + REACH).replace(OPENING_PATH, ' \ufffc'));
  const sentencesBefore = splitSentences(before);
  const sentenceBefore = sentencesBefore.pop() ?? '';
  const clausesBefore = splitClauses(sentenceBefore);
  const lead = clausesBefore.pop() ?? [];
  const [sentenceAfter = ''] = splitSentences(after);
  const [rest = [], ...later] = splitClauses(sentenceAfter);
  return {
    phrase: form === 'phrase' ? splitWords(text.slice(start, end)) : undefined,
    previousSentence: listClauses(sentencesBefore.slice(-3).join('\n')).at(-1) ?? [],
    earlier: clausesBefore.filter(hasWords),
    lead,
    rest,
    later: later.filter(hasWords),
    nextSentences: listClauses(after.slice(sentenceAfter.length)),
    opensLine: /\n *$/.test(before),
    label: findLabel(sentenceBefore),
    besideFlags: /^\s*--[a-z]/.test(after) ? splitClauses(sentenceAfter.replace(FLAG, ' '))[0] : undefined,
    hasColon: after.trimStart().startsWith(':'),
    hasQuestionMark: after[sentenceAfter.length] === '?',
  };
}

function findLabel(sentence: string): Words | undefined {
  const colonAt = [...sentence.matchAll(LABEL_COLON)].at(-1)?.index ?? -1;
  return colonAt < 0 ? undefined : splitClauses(sentence.slice(0, colonAt)).at(-1);
}

function simplify(text: string): string {
  return text
    .replaceAll('*', '')
    .replace(/\$(?=\d)/g, '')
    .replace(/\$[a-z][\w-]*/g, ' $ ')
    .replace(/\ufffc+/g, '\ufffc')
    .replace(/[\u{1f300}-\u{1faff}]/gu, ',');
}

export function opensWithVerb(words: Words): boolean {
  return GRAMMAR.workVerbs.opens(words) || GRAMMAR.verbs.opens(words);
}

/** A verb, after any courtesy. */
export function isRequest(clause: Words): boolean {
  return listRemainders(clause, GRAMMAR.courtesy).some(opensWithVerb);
}
