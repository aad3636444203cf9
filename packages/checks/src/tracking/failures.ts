import type { Failure } from '@omk-skills/schema';
import type { CheckOutcome } from '../run-check.ts';
import type { CheckHistory, TestRecord } from './history.ts';

/** Each failing test and each finding, with whether the work brought it. Those from before the work come last. */
export function listFailures(
  history: CheckHistory,
  { tests, findings, exitCode }: CheckOutcome,
  hasPassed: boolean,
): Failure[] {
  if (exitCode === 0) return [];
  const oldFindings = new Set(hasPassed ? [] : history.start?.findings);
  // Where the start was not seen whole, it may have been there too.
  const unlisted = hasPassed || history.start?.isComplete ? 'new' : 'unknown';
  const findAge = ({ atStart, passedOn, isFlaky }: TestRecord): Failure['age'] => {
    if (isFlaky) return 'flaky';
    if (passedOn) return 'new';
    return atStart === 'failed' ? 'old' : unlisted;
  };
  const weighOthers = (failure: Failure): Failure =>
    failure.age === 'new' && history.suspects.get(failure.id) === 'others'
      ? { ...failure, age: 'others' }
      : failure;
  const failures: Failure[] = [
    ...tests
      .filter(({ outcome }) => outcome === 'failed')
      .map(({ id, file }) => ({ id, file, age: findAge(history.tests.get(id) ?? {}) })),
    ...findings.map(({ id, file }): Failure => ({ id, file, age: oldFindings.has(id) ? 'old' : unlisted })),
  ];
  const order = ['new', 'unknown', 'others', 'flaky', 'old'];
  return failures.map(weighOthers).sort((a, b) => order.indexOf(a.age) - order.indexOf(b.age));
}
