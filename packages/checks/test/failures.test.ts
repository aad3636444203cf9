import { describe, expect, test } from 'vitest';
import { failureOf, lines, outcomeOf } from './project.ts';

// Passing tests speak of errors too.
const NOISE = lines(400, (n) => (n % 2 ? `  ✓ reports error ${n} as failed` : `compiled module ${n}`));

const FAILURES: Record<string, (name: string) => string> = {
  Vitest: (name) => ` FAIL  src/a.test.ts > sum > ${name}\nAssertionError: expected 4 to be 5`,
  Jest: (name) => `  ● sum › ${name}\n\n    Expected: 5\n    Received: 4`,
  TAP: (name) => `not ok 7 - ${name}`,
  pytest: (name) => `________________ test_${name} ________________\nE   assert 4 == 5`,
  unittest: (name) => `FAIL: test_${name} (test_sum.Sum)\nAssertionError: 4 != 5`,
  Go: (name) => `--- FAIL: Test_${name} (0.00s)\n    sum_test.go:9: got 4, want 5`,
  Cargo: (name) => `---- tests::${name} stdout ----\nassertion \`left == right\` failed`,
  Maven: (name) => `[ERROR] shop.SumTest.${name} -- Time elapsed: 0.01 s <<< FAILURE!`,
  Gradle: (name) => `SumTest > ${name}() FAILED\n    org.opentest4j.AssertionFailedError at SumTest.java:9`,
  '.NET': (name) => `  Failed Shop.SumTests.${name} [3 ms]\n  Error Message:\n   Assert.Equal() Failure`,
  PHPUnit: (name) => `There was 1 failure:\n\n1) SumTest::${name}\nFailed asserting that 4 is 5.`,
  RSpec: (name) => `Failures:\n\n  1) Sum ${name}\n     Failure/Error: expect(sum).to eq 5`,
  Minitest: (name) => `Failure:\nSumTest#test_${name} [test/sum_test.rb:5]:\nExpected: 5\n  Actual: 4`,
  Deno: (name) => ` ERRORS \n\n${name} => ./sum_test.ts:3:6\nerror: AssertionError: Values are not equal.`,
  CTest: (name) => `2/9 Test #2: ${name} ..........***Failed    0.01 sec`,
  tsc: (name) => `src/a.ts(3,7): error TS2304: Cannot find name '${name}'.`,
  gcc: (name) => `src/a.c:3:7: error: '${name}' undeclared`,
  'tsc in colour, under turbo': (name) =>
    `web:build: \x1b[96msrc/a.ts\x1b[0m:3:7 - \x1b[91merror\x1b[0m TS2304: ${name}\r`,
};

describe.each(Object.entries(FAILURES))('a failure of %s', (_, failure) => {
  test.each([
    ['start', '', NOISE + NOISE],
    ['middle', NOISE, NOISE],
    ['end', NOISE + NOISE, ''],
  ])('at the %s of the log is in the excerpt, with the summary', async (_, before, after) => {
    const { excerpt } = await failureOf(
      `${before}${failure('first')}\n${after}${failure('second')}\n${after}the summary\n`,
    );
    expect(excerpt).toMatch(/first[\s\S]*the summary$/);
    expect(excerpt.length).toBeLessThanOrEqual(3000);
  });

  test('differs from that of another test, and not by the noise around it', async () => {
    const logs = [failure('adds'), `${NOISE}${failure('adds')}`, failure('carries')];
    const [one, same, other] = await Promise.all(logs.map(failureOf));
    expect(same.signature).toBe(one.signature);
    expect(other.signature).not.toBe(one.signature);
  });
});

test('an error that a passing test logs does not hide the failing test', async () => {
  const { excerpt } = await failureOf(`Error: connection refused\n${NOISE}${FAILURES.Go('adds')}\n${NOISE}`);
  expect(excerpt).toContain('--- FAIL: Test_adds');
});

test('a failure near the end is in the excerpt once, also after blank lines', async () => {
  const passes = lines(400, (n) => `  ✓ adds ${n}`);
  const { excerpt } = await failureOf(
    `${passes}\n\n  400 passing\n  1 failing\n\n  1) carries:\n  AssertionError: no\n`,
  );
  expect(excerpt.match(/AssertionError/g)).toHaveLength(1);
});

describe('the signature', () => {
  const distinct = async (logs: string[]) =>
    new Set((await Promise.all(logs.map(failureOf))).map(({ signature }) => signature)).size;

  test.each([
    ['each different', (n: number) => `src/a.ts(${n},7): error TS2304: Cannot find name 'x${n}'.`],
    [
      'alike but for their line',
      (n: number) => `src/a.ts(${n},7): error TS7006: Parameter implicitly has an 'any' type.`,
    ],
  ])('sees progress in 60, 45 and 30 type errors, %s', async (_, error) => {
    expect(await distinct([60, 45, 30].map((count) => lines(count, error)))).toBe(3);
  });

  test.each([
    ['a bare count', 'Found 60 problems', 'Found 45 problems'],
    ['the value received', FAILURES.Jest('adds'), FAILURES.Jest('adds').replace('4', '6')],
  ])('changes with %s', async (_, ...logs) => expect(await distinct(logs)).toBe(2));

  test.each([
    ['a duration', '--- FAIL: TestSum (0.01s)', '--- FAIL: TestSum (1.20s)'],
    ['a line number', 'a.ts(3,7): error TS1: x', 'a.ts(9,1): error TS1: x'],
    ['a port', 'Error: ECONNREFUSED 127.0.0.1:40001', 'Error: ECONNREFUSED 127.0.0.1:51234'],
    ['a temp folder', 'Error: no /tmp/a1b/x', 'Error: no /tmp/zz9/x'],
    ['a time', '2026-01-02T03:04:05Z broke', '2026-01-03T11:00:59Z broke'],
    ['the order', 'not ok 1 - a\nnot ok 2 - b', 'not ok 1 - b\nnot ok 2 - a'],
  ])('stays through a change of %s', async (_, ...logs) => expect(await distinct(logs)).toBe(1));
});

test('a log of 20 MB is capped, and keeps its start, its first failure and its end', async () => {
  const flood = 'yes "a line of noise, 噪音" | head -n 400000';
  const { log, excerpt } = await outcomeOf(
    `echo start; ${flood}; echo "not ok 1 - adds"; ${flood}; echo end; exit 1`,
  );
  expect(Buffer.byteLength(log)).toBeLessThanOrEqual(5_000_000);
  expect([log.slice(0, 6), log.includes('not ok 1 - adds'), log.slice(-4)]).toEqual([
    'start\n',
    true,
    'end\n',
  ]);
  expect(excerpt).toMatch(/not ok 1 - adds[\s\S]*end$/);
});

test('a check that hangs is ended at its time limit', async () => {
  const outcome = await outcomeOf('sleep 60', {}, { timeout_seconds: 0.1 });
  expect(outcome).toMatchObject({ timedOut: true, exitCode: null });
});

describe('the cause', () => {
  test.each([
    ['a missing program', 'no-such-program --test', {}],
    ['a missing folder', 'true', { cwd: 'gone' }],
  ])('of %s is that it did not start', async (_, run, more) => {
    expect((await outcomeOf(run, {}, more)).cause).toBe('not-started');
  });

  // tests/harnesses/sandbox.test.ts has the real denials.
  test.each([
    'Error: listen EPERM: operation not permitted 127.0.0.1',
    "Error: EROFS: read-only file system, mkdir '/tmp/cache/x'",
    "Error: ENOENT: no such file or directory, mkdir '/tmp/cache/x'",
    "Error: EACCES: permission denied, open 'data/x'",
    'not ok 1 - adds\nsh: 1: helper: not found',
  ])("of %j is the project's, where no sandbox denies that", async (output) => {
    expect((await failureOf(output)).cause).toBeUndefined();
  });
});
