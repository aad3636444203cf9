// What choices and waivers share: both must be said plainly, and both name things by their labels.
import { fold } from '@omk-skills/text';
import { REPLY } from '../words/lists.ts';
import { splitWords, type Words } from '../words/split.ts';

// A decision is short. Anything longer is a discussion.
const LONGEST_DECISION = 400;
const QUOTATION_MARKS = [/["“”「」『』`]/, /(?:^|\s)'\S.*'/, /^\s*>/m, /~~/];

/** The reply, folded. Undefined when it is long, quotes something or asks something. */
export function foldPlainReply(reply: string): string | undefined {
  const text = fold(reply.trim());
  if (text.length > LONGEST_DECISION || text.includes('?')) return undefined;
  if (QUOTATION_MARKS.some((mark) => mark.test(text))) return undefined;
  const asks = (line: Words): boolean =>
    REPLY.questionOpeners.opens(line) || REPLY.questionMarks.occursIn(line);
  return text.split('\n').map(splitWords).some(asks) ? undefined : text;
}

export interface Label {
  id: string;
  words: Words;
}

export function createLabel(id: string, text: string): Label {
  return { id, words: splitWords(fold(text)) };
}

/** Takes the labels out of the words. Gives the ids of those found, and the words left over. */
export function takeLabels(words: Words, labels: Label[]): { ids: string[]; rest: Words } {
  const ids = new Set<string>();
  const rest: Words = [];
  for (let at = 0; at < words.length; ) {
    const lengths = labels.map((label) => measureLabel(words, at, label.words));
    const longest = Math.max(0, ...lengths);
    if (longest === 0) rest.push(words[at] ?? '');
    // Two options may share a label, and then both are named.
    else for (const [index, { id }] of labels.entries()) if (lengths[index] === longest) ids.add(id);
    at += longest || 1;
  }
  return { ids: [...ids], rest };
}

/** How many words the label takes up at this position, or 0. "skip the trace" has the label "skip trace". */
function measureLabel(words: Words, start: number, label: Words): number {
  let at = start;
  for (const word of label) {
    if (at > start && words[at] !== word && REPLY.labelGaps.equals(words.slice(at, at + 1))) at++;
    if (words[at] !== word) return 0;
    at++;
  }
  return at - start;
}
