import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readPacks } from '@omk-skills/compiler';
import { describe, expect, test } from 'vitest';
import { detect, extractUserText, readChoice, readStop } from '../src/index.ts';
import { KEYWORDS, MARKUP } from './fixtures/keywords.ts';

const { packs } = readPacks([fileURLToPath(new URL('../../../skills', import.meta.url))]);
const BUILT_IN = packs.flatMap(({ skills }) => skills.map(({ frontmatter }) => frontmatter));
const CHOICES = { approve: [], revise: ['request changes', '修改'] };

describe.each([
  ['prompts', (text) => detect(text, KEYWORDS, { markup: MARKUP }).match?.skill],
  ['built-in-prompts', (text) => detect(text, BUILT_IN, { markup: MARKUP }).match?.skill],
  ['approvals', (text) => readChoice(text, CHOICES)],
  ['stops', (text) => readStop(extractUserText(text, MARKUP))],
])('the model-labelled %s', (name, read) => {
  const lines = readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'));
  const misses = lines.filter((line) => line.startsWith('!')).map((line) => line.slice(1));
  const relabelled = (line) => {
    const text = line.slice(line.indexOf(' ') + 1);
    return `${read(text.replaceAll('⏎', '\n')) ?? '-'} ${text}`;
  };

  test('are read as labelled', () => {
    const labelled = lines.filter((line) => !line.startsWith('!'));
    expect(labelled.map(relabelled)).toEqual(labelled);
  });

  // A doubtful stop stops, but a miss of any other kind must be on the safe side.
  if (name !== 'stops')
    test('have no known miss that starts or approves', () => {
      expect(misses.map(relabelled).filter((line) => !line.startsWith('- '))).toEqual([]);
    });

  for (const line of misses) test.fails(`known miss: ${line}`, () => expect(relabelled(line)).toBe(line));
});
