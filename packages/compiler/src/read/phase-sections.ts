import type { Span } from '../diagnostic.ts';
import type { SourceDocument } from '../source.ts';
import { getSpan, type Passage, parseBlocks, splitPassages } from './passages.ts';

const HEADING = /^#{1,6}[ \t]+Phase:[ \t]*`?([^\s`]+)`?[ \t]*$/i;
const MAYBE_HEADING = /^#{1,6}[ \t]+Phase:/im;
/** A line that opens with `#`, or that underlines the one before it. */
const MAY_HOLD_HEADING = /^ {0,3}#{1,6}(?:[ \t]|$)|[^\n]\n {0,3}(?:=+|-+)[ \t]*$/m;

/** Each `## Phase: name` heading, with all that follows up to the next heading of its rank or the next phase. */
export function findPhaseSections({
  text,
  bodyOffset,
}: SourceDocument<unknown>): (Span & { phase: string })[] {
  if (!MAYBE_HEADING.test(text.slice(bodyOffset))) return [];
  const headings = [...splitPassages(text, bodyOffset)]
    .flatMap((passage) => findHeadings(text, passage))
    .map(({ start, end, depth }) => ({ start, depth, phase: HEADING.exec(text.slice(start, end))?.[1] }));
  return headings.flatMap(({ start, depth, phase }, index) => {
    if (!phase) return [];
    let next = index + 1;
    while (!headings[next]?.phase && (headings[next]?.depth ?? 0) > depth) next++;
    return [{ phase, start, end: headings[next]?.start ?? text.length }];
  });
}

function findHeadings(text: string, passage: Passage): (Span & { depth: number })[] {
  const own = text.slice(passage.start, passage.end);
  if (passage.kind === 'heading') return [{ ...passage, depth: own.search(/[^#]|$/) }];
  if (passage.kind === 'code' || !MAY_HOLD_HEADING.test(own)) return [];
  return parseBlocks(text, passage).flatMap((node) =>
    node.type === 'heading' ? [{ ...getSpan(node, passage), depth: node.depth }] : [],
  );
}

/** What is left of `whole` around the ordered `holes`. */
export function spansAround(whole: Span, holes: Span[]): Span[] {
  const starts = [whole.start, ...holes.map(({ end }) => end)];
  return starts.map((start, index) => ({ start, end: holes[index]?.start ?? whole.end }));
}
