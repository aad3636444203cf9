import type { Reason } from './types.ts';

/** Text that is in the prompt but is not the user speaking. */
export type Span = { start: number; end: number; reason: Reason };

/** Stands in for hidden text, so that the sentence around it keeps its shape. */
export const HIDDEN = '\ufffc';

export function replaceSpans(text: string, spans: Span[], fill: (length: number) => string): string {
  const parts = spans.map(({ start, end }, n) => text.slice(spans[n - 1]?.end, start) + fill(end - start));
  return parts.join('') + text.slice(spans.at(-1)?.end);
}

/** Fenced code. It may open and close in mid-line; one left open as a block runs to the end. */
export function fences(text: string): Span[] {
  const found: Span[] = [];
  let open: { start: number; mark: string } | undefined;
  for (const { 0: mark, index } of text.matchAll(/```+|(?<=^[ \t]{0,8})~~~+/gm)) {
    if (!open) open = { start: index, mark };
    else if (mark.startsWith(open.mark)) {
      found.push({ start: open.start, end: index + mark.length, reason: 'code' });
      open = undefined;
    }
  }
  if (open && /^(?:\n|[^\n][`~]+[\w+-]* *\n)/.test(`\n${text}`.slice(open.start, open.start + 40)))
    found.push({ start: open.start, end: text.length, reason: 'code' });
  return found;
}
