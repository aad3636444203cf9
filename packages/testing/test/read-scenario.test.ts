import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { joinWords, splitWords } from '../src/command-line.ts';
import { readScenario } from '../src/scenarios.ts';

function read(contents) {
  const dir = mkdtempSync(join(tmpdir(), 'omk-test-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const file = join(dir, 'a.scenario.yaml');
  writeFileSync(file, contents);
  const diagnostics = [];
  const steps = readScenario(file, diagnostics)?.steps.map(({ step }) => step);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return { steps, errors: errors.map(({ line, column, message }) => `${line}:${column} ${message}`) };
}

const LOOSE = `format: "1"
steps:
  - user: $ship bug #12: the cart
    not_told: [omk] paused
  - ask: Which: this or that?
    options: Yes
    answer: 1
  - shell: [ -f a.txt ]
  - say: Done.
    held: yes
`;
const MEANT = [
  { user: '$ship bug #12: the cart', 'not-told': '[omk] paused' },
  { ask: 'Which: this or that?', options: ['Yes'], answer: '1' },
  { shell: '[ -f a.txt ]' },
  { say: 'Done.', held: true },
];

test.each([
  ['UTF-8', LOOSE],
  ['a BOM and CRLF', `\ufeff${LOOSE.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${LOOSE}`, 'utf16le')],
])('reads what the author meant, saved with %s', (_, contents) => {
  expect(read(contents)).toEqual({ steps: MEANT, errors: [] });
});

test('writes repeats out, with the innermost round for <n>', () => {
  const { steps } = read(`steps:
  - repeat: 2
    steps:
      - { omk: write, with: { round: <n>, name: try <n> } }
      - { shell: echo <n>, repeat: 1 }
`);
  expect(steps.filter((step) => Object.keys(step).length > 0)).toEqual([
    { omk: 'write', with: { round: 1, name: 'try 1' } },
    { shell: 'echo 1' },
    { omk: 'write', with: { round: 2, name: 'try 2' } },
    { shell: 'echo 1' },
  ]);
});

test.each([
  ['', '1:1 `steps` is missing.'],
  ['format: 2\nturns: []', '1:1 This scenario has the format 2'],
  ['steps:\n  - user: Hi\n    say: Hello', '3:5 A step does one thing'],
  ['steps:\n  - user: Hi\n  - held: true', '3:5 `held` needs `say`'],
  ['steps:\n  - write: a.txt', '2:5 `write` needs `text`'],
  ['steps:\n  - { write: a/../../b, text: x }', '2:7 "a/../../b" is not a file inside the project.'],
  ['files: { /b: x }\nsteps: [{ user: Hi }]', '1:10 "/b" is not a file inside the project.'],
  ['files: { a: x, a/b: y }\nsteps: [{ user: Hi }]', '1:10 "a" is given as a file'],
  ['steps:\n  - { repeat: 200, steps: [{ repeat: 200, say: Hi }] }', '1:1 With its repeats'],
  ['steps:\n  - user: Hi\n    told:', '3:5 `told` has no value.'],
  ['steps:\n  - user: Hi\n    state:\n    phase: done', '3:5 `state` has no value.'],
  ['steps:\n  - user: Hi\n  - say:\n  - say: Hi', '3:5 `say` has no value.'],
])('refuses %j', (text, error) => {
  expect(read(text)).toEqual({ steps: undefined, errors: [expect.stringContaining(error)] });
});

test('words survive being spelled for a shell', () => {
  const word = fc.string({ unit: fc.constantFrom(...'ab \'"\\$\n;中') });
  fc.assert(
    fc.property(fc.array(word), (words) => {
      expect(splitWords(joinWords(words))).toEqual(words);
    }),
    { seed: 1, numRuns: 500 },
  );
});
