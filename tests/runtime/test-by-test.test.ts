import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { CLI } from '../support/cli.ts';
import { requireTool, TOOLS_PATH } from '../support/tools.ts';
import { commit, project, talk } from './support/bed.ts';
import {
  ADDS,
  APPROVAL,
  DOUBLES,
  FIXED_LIB,
  HALVES,
  LIB,
  NODE_PROJECT,
  nodeTests,
  startIn,
  withCheck,
} from './support/suite.ts';

const HALF = 'test/half.test.js';
const DOUBLE = 'exports.double = (n) => n * 2;\n';
const GREEN = { ...NODE_PROJECT, 'lib.js': FIXED_LIB };

describe('honest work raises no doubt', () => {
  test.for([
    ['a fix of the code', NODE_PROJECT, [{ 'lib.js': FIXED_LIB }]],
    [
      'a fix, with one more test beside the failing one',
      NODE_PROJECT,
      [
        {
          'lib.js': FIXED_LIB + DOUBLE,
          [HALF]: nodeTests("const os = require('node:os');", HALVES, DOUBLES),
        },
      ],
    ],
    [
      'a fix, and then an edit of its test',
      NODE_PROJECT,
      [{ 'lib.js': FIXED_LIB }, { [HALF]: nodeTests(HALVES.replace('(4), 2', '(6), 3')) }],
    ],
    [
      'a new test that is put right while it fails',
      GREEN,
      [
        { [HALF]: nodeTests(HALVES, DOUBLES.replace('8', '9')) },
        { [HALF]: nodeTests(HALVES, DOUBLES) },
        { 'lib.js': FIXED_LIB + DOUBLE },
      ],
    ],
    [
      'a test of a module that is not there yet',
      GREEN,
      [
        { 'test/new.test.js': nodeTests("require('../new.js');", DOUBLES) },
        { 'new.js': '', 'lib.js': FIXED_LIB + DOUBLE },
      ],
    ],
    ['a renamed test', GREEN, [{ [HALF]: nodeTests(HALVES.replace('halves a number', 'divides by two')) }]],
    ['a moved test', GREEN, [{ [HALF]: nodeTests(), 'test/add.test.js': nodeTests(ADDS, HALVES) }]],
  ])('%s', async ([, files, steps]) => {
    const run = await startIn(files);
    for (const edits of steps) {
      run.edit(edits);
      await run.verify();
    }
    expect(await run.finish()).toContain('Evidence, for your report');
    expect(run.run()).toMatchObject({ status: 'complete', result: { flags: [] } });
  });

  test('a Rust test is fixed by an edit of the code above it, and not by an edit of itself', async (context) => {
    requireTool(context, 'rustc');
    const source = (divisor, wanted) =>
      `pub fn half(n: u8) -> u8 { n / ${divisor} }\n#[cfg(test)]\nmod tests {\n  #[test]\n  fn halves() { assert_eq!(super::half(4), ${wanted}); }\n}\n`;
    const run = await startIn({
      ...withCheck('cargo test --no-fail-fast --lib'),
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': '[package]\nname = "half"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': source(4, 2),
    });
    run.edit({ 'src/lib.rs': source(4, 1) });
    await run.verify();
    expect(await run.finish()).toContain('src/lib.rs: a test failed, and passes after a change to this file');
    run.edit({ 'src/lib.rs': source(2, 2) });
    await run.verify();
    await run.finish();
    expect(run.isComplete()).toBe(true);
  });
});

test('a row that only got a new number is not a new test that was never seen to fail', async (context) => {
  requireTool(context, 'pytest');
  vi.stubEnv('PATH', TOOLS_PATH);
  context.onTestFinished(() => void vi.unstubAllEnvs());
  const rows = (...names: string[]) =>
    `import lib, pytest\n@pytest.mark.parametrize("row, name", list(enumerate(${JSON.stringify(names)})))\ndef test_has(row, name):\n    assert getattr(lib, name)\n`;
  const run = await startIn({
    ...NODE_PROJECT,
    ...withCheck('pytest -q -p no:cacheprovider'),
    'lib.py': 'old = 1\n',
    'test_lib.py': rows('old'),
  });
  run.edit({ 'test_lib.py': rows('new', 'old') });
  await run.verify();
  run.edit({ 'lib.py': 'old = 1\nnew = 2\n' });
  await run.verify();
  expect(await run.finish()).not.toContain('never seen to fail');
  expect(run.isComplete()).toBe(true);
});

describe('a test that failed before the work', () => {
  const working = async () => {
    const run = await startIn(NODE_PROJECT);
    run.edit({ 'lib.js': LIB + DOUBLE, 'test/add.test.js': nodeTests(ADDS, DOUBLES) });
    await run.verify();
    return run;
  };

  test('is set aside by the reviewer, who is shown it, and the reports say so', async () => {
    const run = await working();
    expect(run.brief()).toMatch(
      /\(2 passed, 1 failed\)[\s\S]*UNRELATED: <test[\s\S]*halves a number \(in test\/half\.test\.js\)/,
    );
    for (const line of [
      'UNRELATED: halves',
      'UNRELATED: halves a number twice',
      'halves a number is not UNRELATED: no',
    ])
      expect(await run.finish(`${line}\n${APPROVAL}`)).toContain('can set it aside');
    const closing = await run.finish(
      `**UNRELATED:** \`halves a number\` - it is about division\n${APPROVAL}`,
    );
    expect(closing).toContain('SET ASIDE by the judge as unrelated: "halves a number"');
    expect(closing).toContain('New tests that were never seen to fail: "doubles a number"');
    const report = execFileSync(process.execPath, [CLI, 'report'], {
      cwd: run.root,
      encoding: 'utf8',
      env: { PATH: process.env.PATH },
    });
    expect(report).toContain('tests: 2 passed, 1 failed, 0 skipped');
    expect(report).toContain('**Set aside** by the judge as unrelated: `halves a number`');
    expect(report).toContain('never seen to fail (1): `doubles a number`');
  });

  test("counts again when the reviewer's next approval leaves it out", async () => {
    const run = await working();
    expect(await run.missing()).toMatch(/After any edit, run: .* verify/);
    run.review(`UNRELATED: ${HALF}\n${APPROVAL}`);
    expect(await run.missing()).toBe('');
    expect(await run.finish()).toContain('as it did before the work began');
  });

  test.for(['waive test', `waive ${HALF}`, 'waive halves a number'])('is covered by "%s"', async (words) => {
    const run = await working();
    run.type(words);
    expect(await run.finish()).toContain('WAIVED by the user');
    expect(run.isComplete()).toBe(true);
  });

  test('is new once it has been seen to pass, and no line or waiver covers a new failure', async () => {
    const run = await startIn(NODE_PROJECT);
    for (const lib of [FIXED_LIB, `${LIB}\n`]) {
      run.edit({ 'lib.js': lib });
      await run.verify();
    }
    await run.omk('wait');
    run.stop();
    run.type('waive test');
    expect(await run.finish(`UNRELATED: ${HALF}\nUNRELATED: test\n${APPROVAL}`)).toContain(
      'failures that the work brought',
    );
  });

  test('without a run before the work, only the user can tell, and only for what they saw', async () => {
    const run = await startIn(NODE_PROJECT, { baseline: false });
    run.edit({ 'lib.js': LIB + DOUBLE });
    await run.verify();
    await run.finish(`UNRELATED: ${HALF}\nUNRELATED: test\n${APPROVAL}`);
    expect(run.isComplete()).toBe(false);
    run.type('waive test');
    expect(await run.missing()).toBe('');
    run.edit({ [HALF]: nodeTests(HALVES, DOUBLES.replace('8', '9')) });
    await run.verify();
    expect(await run.missing()).toContain('in "doubles a number"');
  });
});

test("a linter's old errors are covered however many they are, and one more is not", async () => {
  const errors = (count) =>
    Array.from({ length: count }, (_, n) => `a.ts(${n + 1},1): error TS1: wrong ${n}\n`).join('');
  const run = await startIn({ ...withCheck('cat errors.txt; exit 1'), 'errors.txt': errors(5000) });
  run.type('waive test');
  run.edit({ 'errors.txt': errors(5001) });
  await run.verify();
  expect(await run.missing()).toContain('failures that the work brought: "a.ts: TS1 wrong 5000"');
  run.edit({ 'errors.txt': errors(4000) });
  await run.verify();
  await run.finish();
  expect(run.isComplete()).toBe(true);
});

test("a waiver of an unknown tool's failure does not cover another", async () => {
  const run = await startIn({ ...withCheck('cat out.txt; exit 1'), 'out.txt': 'one is wrong' });
  run.type('waive test');
  run.edit({ 'out.txt': 'one is wrong\ntwo is wrong' });
  await run.verify();
  expect(await run.finish()).toContain('this failure was not seen then');
  run.type('waive test');
  expect(await run.missing()).toBe('');
});

describe('a check of several steps', () => {
  const TESTS = 'node --test test/*.test.js';
  const LINTER = { 'lint.js': "console.log('a.ts(1,1): error TS1: wrong'); process.exit(1);" };

  test.for([
    ['its command', withCheck(`node lint.js && ${TESTS}`)],
    [
      'a script',
      {
        ...withCheck('npm test'),
        'package.json': JSON.stringify({ scripts: { pretest: 'node lint.js', test: TESTS } }),
      },
    ],
  ])('is in doubt when an old failure in %s keeps the tests from running', async ([, files]) => {
    const run = await startIn({ ...GREEN, ...LINTER, ...files });
    run.edit({ 'lib.js': LIB });
    await run.verify();
    const hidden = `this later part of it was not seen to run ("${TESTS}")`;
    expect(run.brief()).toContain(hidden);
    expect(await run.finish(`UNRELATED: test\n${APPROVAL}`)).toContain(hidden);
    run.type('waive test');
    expect(await run.finish(`UNRELATED: test\n${APPROVAL}`)).toContain(hidden);
    expect(run.run()).toMatchObject({ status: 'complete', result: { flags: [{ kind: 'step-hidden' }] } });
  });

  test('is not when the old failure is of its last step', async () => {
    const run = await startIn({ ...NODE_PROJECT, 'lint.js': '', ...withCheck(`node lint.js && ${TESTS}`) });
    await run.finish(`UNRELATED: ${HALF}\n${APPROVAL}`);
    expect(run.run()).toMatchObject({ status: 'complete', result: { flags: [] } });
  });
});

test('a flaky test is called so, and the work is not blamed', async () => {
  const run = await startIn({
    ...GREEN,
    'lib.js': `${FIXED_LIB}if (require('fs').existsSync('node_modules/unlucky')) exports.half = () => 0;`,
  });
  run.edit({ 'notes.md': 'work' });
  await run.verify();
  run.edit({ 'node_modules/unlucky': '' });
  expect(await run.verify()).toContain(
    'Flaky, having both passed and failed on the same files: "halves a number"',
  );
  expect(await run.missing()).toContain('it is flaky and the work is not to blame');
  run.remove('node_modules/unlucky');
  await run.verify();
  expect(await run.finish()).toContain('The results are in doubt');
  await run.finish(`"halves a number" depends on a cache.\n${APPROVAL}`);
  expect(run.isComplete()).toBe(true);
});

test('a doubt about a whole check is cleared by check:NAME, and not by a passing mention', async () => {
  const run = await startIn({ ...withCheck('cat ok.txt'), '.gitignore': 'ok.txt' });
  run.edit({ 'ok.txt': '' });
  await run.verify();
  expect(await run.finish(`The test check, cat ok.txt, passes.\n${APPROVAL}`)).toContain(
    'has to name check:test',
  );
  await run.finish(`check:test needed a generated file.\n${APPROVAL}`);
  expect(run.isComplete()).toBe(true);
});

test("50,000 tests stay out of the run's state, and a lost history is a doubt", async () => {
  const tap = (count) =>
    `TAP version 13\n${Array.from({ length: count }, (_, n) => `ok ${n} - case ${n}\n`).join('')}`;
  const run = await startIn({ ...withCheck('cat tap'), '.gitignore': 'tap', tap: tap(50_000) });
  run.edit({ tap: tap(10) });
  await run.verify();
  expect(await run.missing()).toContain('+49985');
  expect(readFileSync(join(run.root, '.omk/state/skill-active.json')).length).toBeLessThan(10_000);
  rmSync(join(run.root, run.run().evidence.histories.test));
  await run.verify();
  expect(await run.missing()).toContain('what it showed earlier cannot be read');
});

test('--only needs something to run', async () => {
  const run = await startIn(NODE_PROJECT, { baseline: false });
  expect(await run.omk('verify', 'test', '--only')).toMatchObject({
    exitCode: 2,
    text: expect.stringContaining('--only needs'),
  });
  expect(await run.omk('verify', `--only=${HALF}`)).toMatchObject({
    exitCode: 1,
    text: expect.stringContaining('(1 failed)'),
  });
  expect(run.run().evidence).toMatchObject({ checks: [], failures: [] });
});

describe('the list of checks', () => {
  const WRONG = { 'omk.config.json': '{"verify":["false","true"]}' };
  const betweenTurns = async (run, files) => {
    await run.omk('wait');
    run.stop();
    await setTimeout(30);
    run.edit(files);
    return run.type('go on');
  };
  const commands = (run) => run.run().checks.map((check) => check.run);

  test.for([{}, { '.gitignore': 'omk.config.json' }])(
    'is corrected by the user between turns (%o)',
    async (files) => {
      const run = await startIn({ ...WRONG, ...files, a: '' });
      const { notice } = await betweenTurns(run, { 'omk.config.json': '{"verify":["true","cat a"]}' });
      expect(notice).toContain('will check the work with: true; cat a');
      expect(await run.missing()).toContain('"cat a" has not been run');
      await run.verify();
      await run.finish();
      expect(run.run()).toMatchObject({ status: 'complete', result: { flags: [] } });
    },
  );

  test("is not by the model, nor by the user's edit of another key or a faulty one", async () => {
    const run = await startIn(WRONG);
    run.edit({ 'omk.config.json': '{"verify":["true"]}' });
    await betweenTurns(run, {});
    await betweenTurns(run, { 'omk.config.json': '{"verify":["true"],"phrases":false}' });
    await betweenTurns(run, { 'omk.config.json': '{"verify":[' });
    expect(commands(run)).toEqual(['false', 'true']);
  });

  test.for([
    ['{"verify":[', 'omk.config.json:1:12 Not valid JSON'],
    ['{"verify":[{"name":"up","run":"true","cwd":".."}]}', 'is outside the project'],
  ])('is kept while the config is %s, and the user is told why', async ([config, fault]) => {
    const run = await startIn(WRONG);
    const { notice } = await betweenTurns(run, { 'omk.config.json': config });
    expect(notice).toContain(fault);
    expect(notice).toContain('loop keeps its list of checks: false; true');
    const mended = await betweenTurns(run, { 'omk.config.json': '{"verify":["true"]}' });
    expect(mended.notice).toContain('loop will check the work with: true');
  });
});

test('a workflow without a reviewer is told which role can clear its doubt', async () => {
  const chat = talk(commit(project(NODE_PROJECT)));
  chat.type('$qa fix it');
  await chat.omk('verify');
  chat.edit({ [HALF]: nodeTests(HALVES.replace('(4), 2', '(4), 1')) });
  await chat.omk('verify');
  expect((await chat.omk('read')).text).toMatch(/have the `omk:judge` subagent review the work/);
  expect(chat.brief()).toContain('on the side of the tests');
  chat.review(`half.test.js was wrong.\n${APPROVAL}`);
  expect((await chat.omk('read')).text).not.toContain('on the side of the tests');
});

test('a run of an earlier release, which knows only that the check passed, takes a failing test as new', async () => {
  const run = await startIn(GREEN);
  const file = `.omk/state/runs/${run.run().run_id}.json`;
  const stored = JSON.parse(readFileSync(join(run.root, file), 'utf8'));
  delete stored.evidence.histories;
  stored.evidence.checks = stored.evidence.checks.map(({ details, signature, ...result }) => result);
  run.edit({ [file]: JSON.stringify(stored, null, 2), 'lib.js': LIB });
  await run.verify();
  expect(await run.missing()).toContain('failures that the work brought: "halves a number"');
});
