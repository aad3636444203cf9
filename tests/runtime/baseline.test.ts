import { expect, test } from 'vitest';
import { ONE_CHECK } from './support/bed.ts';
import { APPROVAL, LIB, NODE_PROJECT, startIn } from './support/suite.ts';

const KNOWN = 'The baseline is known';

async function afterAnEarlierRun(files: Record<string, string>, between: Record<string, string> = {}) {
  const first = await startIn(files);
  first.type('$cancel');
  first.edit(between);
  const isKnown = first.type('$loop something else').context.includes(KNOWN);
  await first.omk('phase', 'checking');
  return { ...first, isKnown };
}

test("an earlier run's last results tell old failures from new ones, and meet no gate", async () => {
  const chat = await afterAnEarlierRun(NODE_PROJECT);
  expect(chat.isKnown).toBe(true);
  expect(await chat.finish()).toContain('"test" has not been run');
  chat.replace('lib.js', 'a + b', 'a - b');
  expect(await chat.verify()).toMatch(
    /New failures: .*adds two.*\nFailing since before the work began: .*halves/,
  );
  chat.edit({ 'lib.js': `${LIB}// note\n` });
  await chat.verify();
  await chat.finish(`UNRELATED: halves a number\n${APPROVAL}`);
  expect(chat.isComplete()).toBe(true);
});

test('they are no baseline after a file has changed', async () => {
  const chat = await afterAnEarlierRun(NODE_PROJECT, { 'lib.js': `${LIB}// note\n` });
  expect(chat.isKnown).toBe(false);
  expect(chat.run().evidence.baseline).toEqual({});
});

test('a run of the checks before the first edit replaces them', async () => {
  const chat = await afterAnEarlierRun({ ...ONE_CHECK, '.gitignore': 'ok.txt', 'ok.txt': '' });
  chat.remove('ok.txt');
  await chat.verify();
  expect(chat.run().evidence.baseline).toEqual({ test: false });
  expect(await chat.missing()).toContain('as it did before the work began');
});
