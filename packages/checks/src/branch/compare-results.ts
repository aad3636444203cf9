// Sets a check's result on the branch against its result on the base, if there is one.
import type { Check, Doubt } from '@omk-skills/schema';
import { maskSecrets } from '@omk-skills/text';
import type { CheckOutcome } from '../run-check.ts';
import { doubtCheck, doubtMissingTests } from '../tracking/doubts.ts';
import { listFailures } from '../tracking/failures.ts';
import { findHiddenStep } from '../tracking/hidden-steps.ts';
import { addObservation, type CheckHistory, startHistory } from '../tracking/history.ts';
import { findMissingTests } from '../tracking/missing-tests.ts';
import type { CheckReport } from './report.ts';

export interface Comparison {
  report: CheckReport;
  doubts: Doubt[];
  /** The ids of the tests that pass, and that the base does not have. */
  newTests: string[];
}

export interface Surroundings {
  isReplayed: boolean;
  diffDoubts: Doubt[];
  readFile(path: string): string | undefined;
}

export function compareResults(
  check: Check,
  outcome: CheckOutcome,
  onBase: CheckOutcome | undefined,
  { isReplayed, diffDoubts, readFile }: Surroundings,
): Comparison {
  const history = startHistory(check.run);
  const seen = { isPartial: false, isUnchangedSince: () => false };
  if (onBase) addObservation(history, { ...seen, outcome: onBase, snapshot: 'base', isBeforeWork: true });
  addObservation(history, { ...seen, outcome, snapshot: 'branch', isBeforeWork: false });

  const report = describeOutcome(check, outcome, history);
  if (isReplayed) report.on_base = describeBase(history, outcome);
  const found = findMissingTests(history, outcome, readFile);
  // After a new failure, tests are missing because of that, and the check is red in any case.
  const mayBeAccepted = outcome.exitCode === 0 || hasOnlyOldFailures(report);
  const hasStopped = outcome.stoppedEarly && outcome.exitCode !== 0;
  const hiddenStep = findHiddenStep(check, outcome, { read: readFile });
  const doubts = [
    ...doubtMissingTests(check, found, { diffDoubts }),
    ...(hasStopped ? [doubtCheck(check, 'stopped-early')] : []),
    ...(hiddenStep ? [doubtCheck(check, 'step-hidden', hiddenStep)] : []),
  ];
  return {
    report,
    doubts: mayBeAccepted ? doubts : [],
    newTests: history.start?.isComplete ? found.added.map(({ id }) => id) : [],
  };
}

export function hasOnlyOldFailures({ status, failures, on_base }: CheckReport): boolean {
  if (status !== 'failed') return false;
  return failures.length > 0 ? failures.every(({ age }) => age === 'old') : on_base === 'failed-alike';
}

function describeOutcome(
  { name, run, cwd }: Check,
  outcome: CheckOutcome,
  history: CheckHistory,
): CheckReport {
  const { exitCode, tests, findings } = outcome;
  const count = (wanted: string): number => tests.filter((test) => test.outcome === wanted).length;
  const lines = new Map(findings.map(({ id, line }) => [id, line]));
  return {
    name,
    run,
    cwd,
    status: findStatus(outcome),
    exit_code: exitCode,
    counts: {
      passed: count('passed') + outcome.unnamedPasses,
      failed: count('failed'),
      skipped: count('skipped'),
      findings: exitCode === 0 ? 0 : findings.length,
    },
    failures: listFailures(history, outcome, {}).map((failure) => ({
      ...failure,
      // All that a branch has changed is its own.
      age: failure.age === 'others' ? 'new' : failure.age,
      id: maskSecrets(failure.id),
      line: lines.get(failure.id),
      is_waived: false,
    })),
    excerpt: exitCode === 0 ? undefined : maskSecrets(outcome.excerpt),
  };
}

function findStatus({ exitCode, timedOut, cause }: CheckOutcome): CheckReport['status'] {
  if (exitCode === 0) return 'passed';
  if (timedOut) return 'timed-out';
  return cause ? 'could-not-run' : 'failed';
}

function describeBase({ start }: CheckHistory, { signature }: CheckOutcome): CheckReport['on_base'] {
  if (start?.hasPassed) return 'passed';
  if (start?.signature === signature) return 'failed-alike';
  return start && start.signature === undefined ? 'failed' : 'unknown';
}
