import type { Language } from '../rules.ts';
import { findLineNumber, readLine, type Source } from './source.ts';

// Characters outside brackets. Past this many, the text is no statement and no heading of a block.
const MAX_STEPS = 600;

function scan({ code, closers }: Source, start: number, endsAt: (at: number) => number | undefined): number {
  let at = start;
  for (let steps = 0; at < code.length && steps < MAX_STEPS; steps++, at++) {
    if (';)]}'.includes(code[at] as string)) break;
    const end = endsAt(at);
    if (end !== undefined) return end;
    at = closers[at] || at;
  }
  return at;
}

/** A statement goes on over brackets, and over a line break before `.` or after an operator. */
export function findStatementEnd(source: Source, start: number): number {
  const { code } = source;
  const goesOn = (at: number): boolean =>
    /^\s*(?:\.|->)/.test(code.slice(at, at + 80)) || '\\,=.'.includes(code[at - 1] as string);
  return scan(source, start, (at) => (code[at] === '\n' && !goesOn(at) ? at : undefined));
}

/** For the start of a test, a suite or an attribute of one: where that block ends. */
export function createBlockEndFinder(source: Source, blocks: Language['blocks']): (start: number) => number {
  const { code, closers } = source;
  if (blocks === 'call') return (start) => findStatementEnd(source, start);
  if (blocks === 'braces')
    return (start) => scan(source, start, (at) => (code[at] === '{' ? closers[at] || at : undefined));
  const ends = listIndentEnds(source);
  return (start) => ends[findLineNumber(source, start) - 1] ?? code.length;
}

/** For each line, where its block ends. A decorator's is that of what it decorates. */
function listIndentEnds({ code, lineStarts }: Source): number[] {
  const ends = lineStarts.map(() => code.length);
  const open: { lines: number[]; indent: number; isDecorator: boolean }[] = [];
  const indented = /[ \t]*(?=[^\s)\]}])/y;
  lineStarts.forEach((start, line) => {
    indented.lastIndex = start;
    const indent = indented.exec(code)?.[0].length;
    // A line inside a string has no line break before it in `code`.
    if (indent === undefined || (start > 0 && code[start - 1] !== '\n')) return;
    let lines: number[] = [];
    for (let block = open.at(-1); block && block.indent >= indent; block = open.at(-1)) {
      open.pop();
      if (block.isDecorator && block.indent === indent) lines = block.lines;
      else for (const one of block.lines) ends[one] = start;
    }
    lines.push(line);
    open.push({
      lines,
      indent,
      isDecorator: /^@[\w.]+(?:\(|\s*$)/m.exec(code.slice(start + indent, start + indent + 80))?.index === 0,
    });
  });
  return ends;
}

export interface Heading {
  text: string;
  start: number;
}

const parentLines = new WeakMap<Source, number[]>();

/** By indentation, the lines that open the blocks around an offset: the innermost first, and none before `from`. */
export function listHeadings(source: Source, offset: number, from: number): Heading[] {
  const parents = parentLines.get(source) ?? findParentLines(source);
  parentLines.set(source, parents);
  const headings: Heading[] = [];
  for (let line = parents[findLineNumber(source, offset) - 1] ?? -1; line >= 0; line = parents[line] ?? -1) {
    const start = source.lineStarts[line] as number;
    if (start < from) break;
    headings.push({ text: readLine(source, start), start });
  }
  return headings;
}

/** -1 for a blank line. */
function measureIndent({ code }: Source, lineStart: number): number {
  const indented = /[ \t]*(?=\S)/y;
  indented.lastIndex = lineStart;
  return indented.exec(code)?.[0].length ?? -1;
}

function findParentLines(source: Source): number[] {
  const open: { line: number; indent: number }[] = [];
  return source.lineStarts.map((start, line) => {
    const indent = measureIndent(source, start);
    const isInString = start > 0 && source.code[start - 1] !== '\n';
    if (indent < 0 || isInString) return open.at(-1)?.line ?? -1;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const parent = open.at(-1)?.line ?? -1;
    open.push({ line, indent });
    return parent;
  });
}
