import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { detect } from '../src/keywords/detect.ts';
import { readChoice } from '../src/replies/choice.ts';
import { readStop } from '../src/replies/stop.ts';
import { KEYWORDS } from './fixtures/keywords.ts';

describe.each([
  ['prompts', (text) => detect(text, KEYWORDS).match?.skill],
  ['approvals', (text) => readChoice(text, { approve: [], revise: ['request changes', '修改'] })],
  ['stops', readStop],
])('the model-labelled %s', (name, read) => {
  const lines = readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'));
  const relabelled = (line) => {
    const text = line.slice(line.indexOf(' ') + 1);
    return `${read(text.replaceAll('⏎', '\n')) ?? '-'} ${text}`;
  };

  test('are read as labelled', () => {
    const labelled = lines.filter((line) => !line.startsWith('!'));
    expect(labelled.map(relabelled)).toEqual(labelled);
  });

  for (const line of lines.filter((one) => one.startsWith('!')).map((one) => one.slice(1)))
    test.fails(`known miss: ${line}`, () => expect(relabelled(line)).toBe(line));
});
