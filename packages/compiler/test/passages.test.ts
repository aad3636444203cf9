import fc from 'fast-check';
import type { Nodes } from 'mdast';
import { expect, it } from 'vitest';
import { codeFinder } from '../src/read/code-at.ts';
import { splitPassages } from '../src/read/passages.ts';
import { findPhaseSections } from '../src/read/phase-sections.ts';
import { parseMarkdown } from '../src/remark.ts';
import type { SourceDocument } from '../src/source.ts';

const HEAD = '---\nname: a\n---\n';
const MARGINS = ['', '', '', '', '', ' ', '  ', '   ', '    ', '\t', '> ', '- ', '1. ', '2. '];
const LINES = [
  ...['', '', '', '', 'a', 'a `b` a', 'a `', '# a', '#', '#a', '### a `b`', '## Phase: a', '---', '===', '-'],
  ...['```', '```', '````', '```a', '``` `', '~~~', '~~~ `a`', '[a]: b', '[a]:', '"a'],
  ...['<div>', '<a>', '</a>', '<!--', '-->', '<pre>', '</pre>', '<?', '?>', '<a b="`">'],
];
const line = fc.tuple(fc.constantFrom(...MARGINS), fc.constantFrom(...LINES)).map((parts) => parts.join(''));
const texts = fc.array(line, { maxLength: 16, size: 'max' }).map((lines) => HEAD + lines.join('\n'));
const SEEDED = { seed: 7, numRuns: 400 };

const below = (node: Nodes): Nodes[] => [node, ...('children' in node ? node.children.flatMap(below) : [])];
const whole = (text: string): Nodes[] => parseMarkdown(text, HEAD.length, { blocksOnly: true }).children;
const startOf = ({ position }: Nodes): number => position?.start.offset ?? 0;

it('tells code from prose as a parse of the whole text does', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const code = whole(text)
        .flatMap(below)
        .filter(({ type }) => type === 'code' || type === 'inlineCode');
      const offsets = [...text.matchAll(/[ab]/g)].map(({ index }) => index);
      const expected = offsets.map(
        (at) => code.find((node) => startOf(node) <= at && at < (node.position?.end.offset ?? 0))?.type,
      );
      const findCode = codeFinder(text, HEAD.length);
      expect(offsets.map((at) => findCode(at))).toEqual(expected);
      for (const kind of ['code', 'inlineCode'] as const)
        expect(offsets.map((at) => findCode(at, [kind]) === kind)).toEqual(
          expected.map((one) => one === kind),
        );
    }),
    SEEDED,
  );
});

it('finds the phase sections that a parse of the whole text shows', () => {
  fc.assert(
    fc.property(texts, (generated) => {
      const text = generated.replace(HEAD, `${HEAD}## Phase: a\n`);
      const bounds = whole(text)
        .filter((node) => node.type === 'heading' && node.depth <= 2)
        .map(startOf);
      const expected = bounds.flatMap((start, index) =>
        /^## Phase/.test(text.slice(start))
          ? { phase: 'a', start, end: bounds[index + 1] ?? text.length }
          : [],
      );
      expect(findPhaseSections({ text, bodyOffset: HEAD.length } as SourceDocument<unknown>)).toEqual(
        expected,
      );
    }),
    SEEDED,
  );
});

it('cuts at headings, fences and blank lines, but not inside a comment', () => {
  const text = '# a\nb\n\nc\n```\n# d\n\n```\n\n<!--\n\n# e\n-->\n\nf';
  const passages = [...splitPassages(text, 0)].map(({ kind, start, end }) => [
    kind,
    text.slice(start, end).trim(),
  ]);
  expect(passages).toEqual([
    ['heading', '# a'],
    ['other', 'b'],
    ['other', 'c'],
    ['code', '```\n# d\n\n```'],
    ['other', '<!--\n\n# e\n-->'],
    ['other', 'f'],
  ]);
});
