import type { Nodes } from 'mdast';
import type { Span } from '../diagnostic.ts';
import { getSpan, type Passage, parseBlocks, splitPassages } from './passages.ts';

type Kind = 'code' | 'inlineCode';
type Code = Span & { type: Kind };

/** Tells whether an offset is in a block of code or a span of it. It reads no further than it is asked. */
export function codeFinder(text: string, from: number): (offset: number) => Kind | undefined {
  const unread = splitPassages(text, from);
  const passages: (Passage & { code?: Code[] })[] = [];
  return (offset) => {
    while ((passages.at(-1)?.end ?? from) <= offset) {
      const { value, done } = unread.next();
      if (done) return undefined;
      passages.push(value);
    }
    const passage = passages.findLast(({ start }) => start <= offset);
    if (!passage || passage.kind === 'code') return passage && 'code';
    if (!/`|~~~| {4}|\t/.test(text.slice(passage.start, passage.end))) return undefined;
    passage.code ??= listCodeSpans(text, passage);
    return passage.code.find(({ start, end }) => start <= offset && offset < end)?.type;
  };
}

function listCodeSpans(text: string, passage: Passage): Code[] {
  const nodes: Nodes[] = parseBlocks(text, passage);
  for (const node of nodes) if ('children' in node) for (const child of node.children) nodes.push(child);
  return nodes.flatMap((node) =>
    node.type === 'code' || node.type === 'inlineCode'
      ? [{ type: node.type, ...getSpan(node, passage) }]
      : [],
  );
}
