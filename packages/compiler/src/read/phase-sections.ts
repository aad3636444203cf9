import type { Span } from '../diagnostic.ts';
import type { SourceDocument } from '../source.ts';

const HEADING = /^#{1,6}[ \t]+Phase:[ \t]*`?([^\s`]+)`?[ \t]*$/i;
const MAYBE_HEADING = /^#{1,6}[ \t]+Phase:/im;

/** Each `## Phase: name` heading, with all that follows up to the next heading of its rank or the next phase. */
export function findPhaseSections(document: SourceDocument<unknown>): (Span & { phase: string })[] {
  const { text, bodyOffset } = document;
  if (!MAYBE_HEADING.test(text.slice(bodyOffset))) return [];
  const headings = document.tree().children.flatMap((node) => {
    const start = node.position?.start.offset ?? 0;
    if (node.type !== 'heading' || start < bodyOffset) return [];
    return [
      { start, depth: node.depth, phase: HEADING.exec(text.slice(start, node.position?.end.offset))?.[1] },
    ];
  });
  return headings.flatMap(({ start, depth, phase }, index) => {
    if (!phase) return [];
    let next = index + 1;
    while (!headings[next]?.phase && (headings[next]?.depth ?? 0) > depth) next++;
    return [{ phase, start, end: headings[next]?.start ?? text.length }];
  });
}

/** What is left of `whole` around the ordered `holes`. */
export function spansAround(whole: Span, holes: Span[]): Span[] {
  const starts = [whole.start, ...holes.map(({ end }) => end)];
  return starts.map((start, index) => ({ start, end: holes[index]?.start ?? whole.end }));
}
