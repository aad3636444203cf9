import type { Span } from '../../diagnostic.ts';

export interface Line extends Span {
  indent: string;
  /** What follows the indent, without trailing space. */
  content: string;
}

export function splitLines(text: string): Line[] {
  let start = 0;
  return text.split('\n').map((line) => {
    const content = line.trim();
    const indent = content ? line.slice(0, line.length - line.trimStart().length) : '';
    const span = { start, end: start + indent.length + content.length };
    start += line.length + 1;
    return { ...span, indent, content };
  });
}

/** The indent in the plain spaces that YAML insists on. */
export function asSpaces(indent: string): string {
  return indent.replace(/[\t\u3000]/g, '  ').replace(/\s/g, ' ');
}

/** The lines after `lines[index]` that are indented beyond `column`, and the blank ones between them. */
export function linesUnder(lines: Line[], index: number, column: number): Line[] {
  let last = index;
  for (let next = index + 1; next < lines.length; next++) {
    const { content, indent } = lines[next] as Line;
    if (!content) continue;
    if (asSpaces(indent).length <= column) break;
    last = next;
  }
  return lines.slice(index + 1, last + 1);
}
