import type { Failure } from '@omk-skills/schema';
import type { CheckOutcome } from '../run-check.ts';
import type { CheckHistory, TestRecord } from './history.ts';

/** What is known of the work, beside the check's history. */
export interface Earlier {
  /** The whole check has passed at some time in this work, which may be longer ago than its history reaches. */
  hasPassed?: boolean;
  /** Whether the work has added a file. Present where a new test may be left failing for later. */
  isNewFile?(path: string): boolean;
}

/** Each failing test and each finding, with whether the work brought it. Those from before the work come last. */
export function listFailures(
  history: CheckHistory,
  { tests, findings, exitCode }: CheckOutcome,
  { hasPassed = false, isNewFile }: Earlier,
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
  const describeTest = (id: string, file: string | undefined): Failure => {
    const record = history.tests.get(id) ?? {};
    const isUnseen = isNewFile !== undefined && !record.atStart && !record.passedOn;
    const isNewTest = isUnseen && (unlisted === 'new' || (file !== undefined && isNewFile(file)));
    return { id, file, age: findAge(record), ...(isNewTest && { is_new_test: true }) };
  };
  const weighOthers = (failure: Failure): Failure =>
    failure.age === 'new' && history.suspects.get(failure.id) === 'others'
      ? { ...failure, age: 'others' }
      : failure;
  const failures: Failure[] = [
    ...tests.filter(({ outcome }) => outcome === 'failed').map(({ id, file }) => describeTest(id, file)),
    ...findings.map(({ id, file }): Failure => ({ id, file, age: oldFindings.has(id) ? 'old' : unlisted })),
  ];
  const order = ['new', 'unknown', 'others', 'flaky', 'old'];
  return failures.map(weighOthers).sort((a, b) => order.indexOf(a.age) - order.indexOf(b.age));
}
