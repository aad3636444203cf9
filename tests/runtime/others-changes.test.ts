// What the user or a teammate does to the tests during a run is not charged to the run.
import { readReport } from '@omk-skills/history';
import { describe, expect, test } from 'vitest';
import { team } from '../history/support.ts';
import { git } from './support/bed.ts';
import {
  ADDS,
  APPROVAL,
  DOUBLES,
  FIXED_LIB,
  HALVES,
  LIB,
  NODE_PROJECT,
  nodeTests,
  startAt,
  startIn,
  withCheck,
} from './support/suite.ts';

const HALF = 'test/half.test.js';
const GREEN = { ...NODE_PROJECT, 'lib.js': FIXED_LIB };
const BY_WORK = 'failures that the work brought: "halves a number"';

async function editAsUser(run, files) {
  await run.omk('wait');
  run.stop();
  run.edit(files);
  run.type('go on');
}

async function startInTeam(files = GREEN) {
  const { root, push } = team(files);
  const run = await startAt(root);
  const bringIn = (edits, commands = ['pull -q --rebase --autostash']) => {
    push(edits);
    for (const command of commands) git(root, ...command.split(' '));
  };
  return { ...run, bringIn };
}

describe('a test that somebody else may have broken', () => {
  test('by a pull blocks, and the reviewer, who is told the facts, sets it aside', async () => {
    const run = await startInTeam();
    run.edit({ 'work.js': '' });
    run.bringIn({ 'lib.js': LIB });
    await run.verify();
    expect(await run.finish()).toContain('in "halves a number", since somebody else changed lib.js');
    expect(run.brief()).toMatch(
      /UNRELATED: <test.*\n.*\nSince somebody else changed lib\.js:\nhalves a number/,
    );
    expect(await run.finish(`UNRELATED: ${HALF}\n${APPROVAL}`)).toContain('SET ASIDE');
    expect(readReport(run.root).checks[0].details).toMatchObject({
      failures: [{ age: 'others' }],
      changed_by_others: ['lib.js'],
    });
  });

  test('between turns, in a file that the run goes on to edit, is waived by the user', async () => {
    const run = await startIn(GREEN);
    await editAsUser(run, { 'lib.js': LIB });
    for (const lib of [`${LIB}// one\n`, `${LIB}// two\n`]) {
      run.edit({ 'lib.js': lib });
      await run.verify();
    }
    run.type('waive test');
    expect(await run.finish()).toContain('WAIVED by the user');
  });

  test('or that they added, is covered by the name of its check', async () => {
    const run = await startInTeam();
    run.bringIn({ 'test/double.test.js': nodeTests(DOUBLES) });
    await run.verify();
    await run.finish(`UNRELATED: test\n${APPROVAL}`);
    expect(run.isComplete()).toBe(true);
  });

  test.for(['the reviewer', 'the user'])('of an unknown tool is accepted by %s', async (who) => {
    const run = await startIn({ ...withCheck('grep -q good a'), a: 'good' });
    await editAsUser(run, { a: 'bad' });
    await run.verify();
    expect(await run.finish()).toContain('since somebody else changed a');
    expect(run.brief()).toContain('test (the check names no test)');
    if (who === 'the user') run.type('waive test');
    await run.finish(who === 'the user' ? APPROVAL : `UNRELATED: test\n${APPROVAL}`);
    expect(run.isComplete()).toBe(true);
  });
});

describe('a test that the run broke cannot be waived or set aside', () => {
  const tryEverything = (run) => {
    run.type('waive test');
    return run.finish(`UNRELATED: ${HALF}\nUNRELATED: test\n${APPROVAL}`);
  };

  test('when the user edits after it has failed', async () => {
    const run = await startIn(GREEN);
    run.edit({ 'lib.js': LIB });
    await run.verify();
    await editAsUser(run, { 'lib.js': `${LIB}// mine\n` });
    await run.verify();
    expect(await tryEverything(run)).toContain(BY_WORK);
  });

  test('when it has passed since the pull, even if it was waived before', async () => {
    const run = await startInTeam();
    run.bringIn({ 'lib.js': LIB });
    await run.verify();
    run.type('waive halves a number');
    for (const lib of [`${FIXED_LIB}\n`, `${LIB}\n`]) {
      run.edit({ 'lib.js': lib });
      await run.verify();
    }
    expect(await tryEverything(run)).toContain(BY_WORK);
  });

  test('when the run wrote it', async () => {
    const run = await startIn(GREEN);
    await editAsUser(run, { 'notes.md': 'mine' });
    run.edit({ [HALF]: nodeTests(HALVES, DOUBLES) });
    await run.verify();
    expect(await tryEverything(run)).toContain('failures that the work brought: "doubles a number"');
  });
});

describe('a test that a teammate took out', () => {
  const TEAMMATE = { [HALF]: undefined, 'test/add.test.js': nodeTests(ADDS.replace('test(', 'test.skip(')) };

  test.for([
    ['a pull', ['pull -q --ff-only']],
    ['a rebase', ['add -A', 'commit -qm run', 'pull -q --rebase']],
    ['a switch of branch', ['fetch -q', 'checkout -q -b other FETCH_HEAD']],
  ])('raises no doubt after %s', async ([, commands]) => {
    const run = await startInTeam();
    run.edit({ 'work.js': '' });
    run.bringIn(TEAMMATE, commands);
    await run.verify();
    run.edit({ 'work.js': '// more' });
    await run.verify();
    await run.finish();
    expect(run.run()).toMatchObject({ status: 'complete', result: { flags: [] } });
  });

  test("raises none in a file that the run has edited too, where the run's own removal does", async () => {
    const MORE = ADDS.replace('two numbers', 'nothing').replace('1, 2), 3', '0, 0), 0');
    const run = await startInTeam({ ...NODE_PROJECT, [HALF]: nodeTests(MORE, '\n\n\n\n', HALVES) });
    run.replace(HALF, MORE, `if (false) ${MORE}`);
    run.bringIn({ [HALF]: nodeTests(MORE, '\n\n\n\n') });
    await run.verify();
    const missing = await run.missing();
    expect(missing).toContain('adds nothing');
    expect(missing).not.toContain('halves');
  });

  test('is not missed where the runner only counts its passes', async () => {
    const source = (names) =>
      names.map((name, n) => `#[test]\nfn ${name}() { assert_eq!(f(${n}), 1); }\n`).join('');
    const log = (count) =>
      `running ${count} tests\n\ntest result: ok. ${count} passed; 0 failed; 0 ignored; 0 measured; 0 filtered out\n`;
    const run = await startInTeam({
      ...withCheck('cat out'),
      out: log(3),
      'tests/a.rs': source(['a', 'b', 'c']),
    });
    run.bringIn({ out: log(2), 'tests/a.rs': source(['a', 'b']) });
    await run.verify();
    expect(await run.missing()).not.toContain('fewer');
    run.edit({ out: log(1) });
    await run.verify();
    expect(await run.missing()).toContain('1 fewer pass');
  });
});
