/** A stretch of a text, by offsets. */
export interface Span {
  start: number;
  end: number;
}

/** Why a stretch of a prompt is not the user speaking. */
export type HiddenReason = 'injected' | 'code' | 'pasted' | 'quoted';

export type HiddenSpan = Span & { reason: HiddenReason };

/** Stands in for hidden text, so that the sentence around it keeps its shape. */
export const HIDDEN = '\ufffc';

/** The spans must be in order, and must not overlap. */
export function replaceSpans(text: string, spans: Span[], fill: (length: number) => string): string {
  const parts = spans.map(({ start, end }, n) => text.slice(spans[n - 1]?.end, start) + fill(end - start));
  return parts.join('') + text.slice(spans.at(-1)?.end);
}

/** The spans in order, without those that begin inside another. */
export function keepOutermost<T extends Span>(spans: T[]): T[] {
  const outermost: T[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start))
    if (span.start >= (outermost.at(-1)?.end ?? 0)) outermost.push(span);
  return outermost;
}
