import type { Nodes, RootContent } from 'mdast';
import type { Span } from '../diagnostic.ts';
import { parseMarkdown } from '../remark.ts';

// remark is slow, and most questions about a body concern a few of its lines. So a body is cut where a top-level
// block is sure to begin, and remark reads only the passages that a question needs.

/** A stretch of markdown that reads the same alone as in its place. `other` may hold blocks of every kind. */
export interface Passage extends Span {
  kind: 'heading' | 'code' | 'other';
}

/** Not a list or a quote, which remark reads otherwise after indented code. */
const AFTER_BLANK = /(?<=\n[ \t]*\n)(?!(?:[*+-]|\d+[.)])(?![^ \t\n]))[^ \t\n>]/g;
/** A heading or a fence at the margin, or a line that may open a block that hides those. */
const OPENING = /(#{1,6}(?![^ \t\n])[^\n]*)|(`{3,}(?![^\n]*`)|~{3,})|( {0,3}(?:<|```|~~~))/;
const LANDMARK = new RegExp(`(?<![^\\n])(?:${OPENING.source}|${AFTER_BLANK.source})`, 'g');
/** Only fences and these kinds of HTML go on past a blank line. */
const LASTING = /```|~~~|<(?:[!?]|pre|script|style|textarea)/i;

/** In order, and without gaps, from `from` to the end. */
export function* splitPassages(text: string, from: number): Generator<Passage> {
  let start = from;
  for (let at = from; at < text.length; ) {
    const found = search(LANDMARK, text, at);
    if (!found) break;
    const { 1: heading, 2: fence, 3: doubtful, index } = found;
    if (doubtful) {
      at = endOfDoubt(text, start, index);
      yield { kind: 'other', start, end: at };
      start = at;
      continue;
    }
    if (index > start) yield { kind: 'other', start, end: index };
    start = index;
    at = index + 1;
    if (!heading && !fence) continue;
    at = fence ? endOfFence(text, index, fence) : index + found[0].length;
    yield { kind: fence ? 'code' : 'heading', start, end: at };
    start = at;
  }
  if (start < text.length) yield { kind: 'other', start, end: text.length };
}

/** Finds the passage that holds an offset. It reads no further than it is asked. */
export function passageFinder(text: string, from: number): (offset: number) => Passage | undefined {
  const unread = splitPassages(text, from);
  const passages: Passage[] = [];
  return (offset) => {
    while ((passages.at(-1)?.end ?? from) <= offset) {
      const { value, done } = unread.next();
      if (done) return undefined;
      passages.push(value);
    }
    return passages.findLast(({ start }) => start <= offset);
  };
}

/** The top-level blocks of a passage, by default without emphasis and links. Read their places with `getSpan`. */
export function parseBlocks(text: string, { start, end }: Span, { blocksOnly = true } = {}): RootContent[] {
  // After a line break, `---` opens no frontmatter.
  return parseMarkdown(`\n${text.slice(start, end)}`, 0, { blocksOnly }).children;
}

export function getSpan({ position }: Nodes, passage: Span): Span {
  const shift = passage.start - 1;
  return { start: shift + (position?.start.offset ?? 0), end: shift + (position?.end.offset ?? 0) };
}

function search(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

function endOfFence(text: string, start: number, fence: string): number {
  const closing = search(new RegExp(`\\n {0,3}${fence}+[ \\t]*(?![^\\n])`, 'g'), text, start);
  return closing ? closing.index + closing[0].length : text.length;
}

/** The first sure cut after HTML or an indented fence. Each try is twice as long, so the time stays linear. */
function endOfDoubt(text: string, start: number, doubt: number): number {
  for (let reach = doubt + 1; ; ) {
    const end = search(AFTER_BLANK, text, reach)?.index;
    if (end === undefined) return text.length;
    if (!LASTING.test(text.slice(doubt, end))) return end;
    const probe = `${text.slice(start, end)}x`;
    const last = parseBlocks(probe, { start: 0, end: probe.length }).at(-1);
    if (last && getSpan(last, { start, end }).start === end) return end;
    reach = end + (end - start);
  }
}
