import type { Reason } from './types.ts';

/** Text that is in the prompt but is not the user speaking. */
export type Span = { start: number; end: number; reason: Reason };

/** Stands in for hidden text, so that the sentence around it keeps its shape. */
export const HIDDEN = '\ufffc';

export function replaceSpans(
  text: string,
  spans: Omit<Span, 'reason'>[],
  fill: (length: number) => string,
): string {
  const parts = spans.map(({ start, end }, n) => text.slice(spans[n - 1]?.end, start) + fill(end - start));
  return parts.join('') + text.slice(spans.at(-1)?.end);
}
