import { expect, test } from 'vitest';
import { Persistence } from '../src/during/persistence.ts';

const LIMITED = { kind: 'rate-limit', message: 'Slow down' } as const;
const CRASHED = { kind: 'other', message: 'Killed' } as const;

test('waits ever longer for a rate limit, and gives up only after a five-hour window has passed', () => {
  const persistence = new Persistence();
  const waits: number[] = [];
  let verdict = persistence.after('a', LIMITED, 50);
  for (; 'waitSeconds' in verdict; verdict = persistence.after('a', LIMITED, 50))
    waits.push(verdict.waitSeconds);
  expect(waits.slice(0, 7)).toEqual([30, 60, 120, 240, 480, 900, 900]);
  expect(waits.reduce((sum, one) => sum + one) / 3600).toBeCloseTo(6.5, 1);
  expect(verdict).toEqual({ giveUp: { cause: 'harness', detail: 'Slow down' } });
});

test('waits until the reset time, unless that is more than a day away', () => {
  const after = (hours) =>
    new Persistence().after('a', { ...LIMITED, resetsAt: Date.now() + hours * 3_600_000 }, 50);
  expect(after(3)).toEqual({ waitSeconds: expect.closeTo(3 * 3600, -2) });
  expect(after(-1)).toEqual({ waitSeconds: 30 });
  expect(after(72)).toEqual({ giveUp: { cause: 'harness', detail: 'Slow down' } });
});

test('progress begins the waits anew', () => {
  const persistence = new Persistence();
  const waits = ['a', 'a', 'b'].map((mark) => persistence.after(mark, LIMITED, 50));
  expect(waits).toEqual([30, 60, 30].map((waitSeconds) => ({ waitSeconds })));
});

test.each([
  ['going back and forth', 'ababa', undefined, 50, { cause: 'no-progress', detail: 3 }],
  ['crashing on the spot', 'aaaa', CRASHED, 50, { cause: 'harness', detail: 'Killed' }],
  ['crashing after each step', 'abcd', CRASHED, 4, { cause: 'iterations', detail: 4 }],
])('gives up on %s', (_, marks, failure, cap, giveUp) => {
  const persistence = new Persistence();
  const verdicts = [...marks].map((mark) => persistence.after(mark, failure, cap));
  expect(verdicts.pop()).toEqual({ giveUp });
  for (const verdict of verdicts) expect(verdict).toHaveProperty('waitSeconds');
});

test("another harness's progress does not shorten the waits, and each task has the whole cap", () => {
  const persistence = new Persistence();
  const waits = ['a', 'b', 'c'].map((mark) => {
    persistence.beginTask();
    return persistence.after(mark, LIMITED, 2, false);
  });
  expect(waits).toEqual([30, 60, 120].map((waitSeconds) => ({ waitSeconds })));
  for (const mark of 'def') {
    persistence.beginTask();
    expect(persistence.after(mark, CRASHED, 2)).toEqual({ waitSeconds: 0 });
  }
});
