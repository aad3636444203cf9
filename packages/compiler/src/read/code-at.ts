import type { Nodes } from 'mdast';
import type { Span } from '../diagnostic.ts';
import { remember } from '../remember.ts';
import { getSpan, type Passage, parseBlocks, passageFinder } from './passages.ts';

type Kind = 'code' | 'inlineCode';
type Code = Span & { type: Kind };

/** Where a passage holds none of these, it has no code of that kind. */
const SIGNS: Record<Kind, RegExp> = { code: /```|~~~| {4}|\t/, inlineCode: /`/ };

/** Tells whether an offset is in a block of code or a span of it, of the kinds asked for. */
export function codeFinder(text: string, from: number): (offset: number, kinds?: Kind[]) => Kind | undefined {
  const findPassage = passageFinder(text, from);
  const listCode = remember((passage: Passage) => listCodeSpans(text, passage));
  return (offset, kinds = ['code', 'inlineCode']) => {
    const passage = findPassage(offset);
    if (!passage || passage.kind === 'code') return passage && kinds.find((kind) => kind === 'code');
    if (!kinds.some((kind) => SIGNS[kind].test(text.slice(passage.start, passage.end)))) return undefined;
    const found = listCode(passage).find(({ start, end }) => start <= offset && offset < end);
    return kinds.find((kind) => kind === found?.type);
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
