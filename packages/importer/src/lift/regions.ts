import { remember } from '@omk-skills/compiler';
import { getSpan, parseBlocks, passageFinder } from '@omk-skills/compiler/files';
import type { Nodes } from 'mdast';
import type { Document } from '../types.ts';

interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

/** The parts of a passage that are not prose. */
interface Regions {
  blocks: (Span & { language: string })[];
  /** Code spans, links, and the headings that links may point to. */
  inlines: Span[];
}

export interface Body extends Document {
  /** Of the passage that holds the offset. Parsing is slow, and most passages are never asked about. */
  regionsAt(offset: number): Regions;
}

export function withRegions(document: Document): Body {
  const findPassage = passageFinder(document.text, document.bodyOffset);
  const read = remember((passage: Span) => readRegions(document, passage));
  return {
    ...document,
    regionsAt(offset) {
      const passage = findPassage(offset);
      return passage ? read(passage) : { blocks: [], inlines: [] };
    },
  };
}

function readRegions({ text, bodyOffset }: Document, passage: Span): Regions {
  const regions: Regions = { blocks: [], inlines: [] };
  // Inside such tags, indentation is only layout.
  const isWrapped = /^\s*<\w+>/.test(text.slice(bodyOffset));
  const visit = (node: Nodes): void => {
    const span = getSpan(node, passage);
    const isIndented = node.type === 'code' && !/^(```|~~~)/.test(text.slice(span.start, span.start + 3));
    if (node.type === 'html' || (isIndented && isWrapped)) addRegionsInHtml(text, regions, span);
    else if (node.type === 'code') regions.blocks.push({ ...span, language: node.lang ?? '' });
    else if (['inlineCode', 'link', 'image', 'definition', 'heading'].includes(node.type))
      regions.inlines.push(span);
    else if ('children' in node) node.children.forEach(visit);
  };
  parseBlocks(text, passage, { blocksOnly: false }).forEach(visit);
  return regions;
}

/** Prompts are often wrapped in tags such as `<Steps>`, inside which a markdown parser sees no code. */
function addRegionsInHtml(text: string, { blocks, inlines }: Regions, { start, end }: Span): void {
  for (const match of text.slice(start, end).matchAll(/(?:```|~~~)(\w*).*?(?:```|~~~|$)|`[^`\n]+`/gs)) {
    const span = { start: start + match.index, end: start + match.index + match[0].length };
    if (match[1] === undefined) inlines.push(span);
    else blocks.push({ ...span, language: match[1] });
  }
}

export function findBlock(body: Body, offset: number): Regions['blocks'][number] | undefined {
  return body.regionsAt(offset).blocks.find(({ start, end }) => start <= offset && offset < end);
}

/** Prose may hold a whole code span, but not a part of one. */
export function isProse(body: Body, { start, end }: Span): boolean {
  const cuts = (offset: number): boolean =>
    body.regionsAt(offset).inlines.some((span) => span.start < offset && offset < span.end);
  return !findBlock(body, start) && !cuts(start) && !cuts(end);
}

export function findMatches(
  { text, bodyOffset }: Document,
  pattern: RegExp,
): (Span & { groups: Record<string, string | undefined> })[] {
  return [...text.matchAll(pattern)]
    .filter(({ index }) => index >= bodyOffset)
    .map((match) => ({ start: match.index, end: match.index + match[0].length, groups: match.groups ?? {} }));
}

const REACH = 400;

/** The rest of a span's line, as far as it can bear on the span. */
export function around({ text }: Document, { start, end }: Span): { before: string; after: string } {
  return {
    before:
      text
        .slice(Math.max(0, start - REACH), start)
        .split('\n')
        .at(-1) ?? '',
    after: text.slice(end, end + REACH).split('\n')[0] ?? '',
  };
}

/** In order, and without any that overlaps an earlier one. */
export function disjoint(edits: Edit[]): Edit[] {
  const kept: Edit[] = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || b.end - a.end))
    if (edit.start >= (kept.at(-1)?.end ?? 0)) kept.push(edit);
  return kept;
}

export function applyEdits({ text, bodyOffset }: Document, edits: Edit[]): string {
  const parts = edits.map(
    (edit, index) => text.slice(edits[index - 1]?.end ?? bodyOffset, edit.start) + edit.text,
  );
  return parts.join('') + text.slice(edits.at(-1)?.end ?? bodyOffset);
}
