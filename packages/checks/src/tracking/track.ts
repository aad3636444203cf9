// Sets one run of a check against its history, and sums it up in a size that a run's state can hold.
import type { Check, Doubt, FailureAge, ResultDetails } from '@omk-skills/schema';
import type { ReadableFiles } from '../commands/script-files.ts';
import { runsTests } from '../commands/scripts.ts';
import type { CheckOutcome } from '../run-check.ts';
import {
  doubtCheck,
  doubtMissingTests,
  doubtUnchangedPass,
  findWeakeningSinceFailures,
  settleFixedTests,
  type Work,
} from './doubts.ts';
import { type Earlier, listFailures } from './failures.ts';
import { findHiddenStep } from './hidden-steps.ts';
import {
  addObservation,
  type CheckHistory,
  formatHistory,
  hasFailed,
  parseHistory,
  restartHistory,
  startHistory,
} from './history.ts';
import { findMissingTests } from './missing-tests.ts';
import { attributeFailures, excuseMissingTests, UNNAMED_FAILURE } from './others.ts';

export interface CheckRun extends Earlier {
  check: Check;
  outcome: CheckOutcome;
  /** What the last call gave as `history`. An empty text stands for one that was lost. */
  history: string | undefined;
  isBeforeWork: boolean;
  isPartial: boolean;
  /** Present if `history` is that of earlier work, which ended on the files with which this began. */
  inheritedAt?: { snapshot: string; time: string };
  /** In ISO form. */
  now: string;
  files: ReadableFiles;
}

/** The work, for a caller that needs to be told when the check ran on a snapshot. */
export interface TimedWork extends Omit<Work, 'splitChanges'> {
  splitChanges(snapshot: string, at: string | undefined): ReturnType<Work['splitChanges']>;
}

const MAX_FAILURES = 100;
const MAX_NAMES = 30;
const MAX_DOUBTS = 100;

export function trackResults(
  run: CheckRun,
  timedWork: TimedWork,
): { history: string; details: ResultDetails } {
  const { check, outcome, isBeforeWork, isPartial } = run;
  const history = openHistory(run);
  const snapshot = timedWork.reader.current();
  history.times[snapshot] = run.now;
  const work: Work = {
    ...timedWork,
    splitChanges: (since) => timedWork.splitChanges(since, history.times[since]),
  };
  const { isUnchangedSince } = work;
  addObservation(history, {
    outcome,
    snapshot,
    isBeforeWork,
    isPartial,
    isUnchangedSince,
  });
  attributeFailures(history, outcome, isPartial, work);

  const failures = listFailures(history, outcome, run);
  const unnamed =
    failures.length === 0 && outcome.exitCode !== 0 ? findUnnamedAge(history, outcome, work) : undefined;
  const isOldFailure = history.start?.signature === outcome.signature;
  // After a new failure, tests are missing because of that, and the check is red in any case.
  const mayBeAccepted =
    outcome.exitCode === 0 ||
    isOldFailure ||
    unnamed === 'others' ||
    (failures.length > 0 && !failures.some(({ age, is_new_test }) => age === 'new' && !is_new_test));
  const unseen = findMissingTests(history, outcome, run.files.read);
  const found = isPartial ? unseen : excuseMissingTests(history, unseen, outcome, work);
  if (!isPartial && !outcome.cause) history.lastRunOn = snapshot;
  const hiddenStep = isPartial ? undefined : findHiddenStep(check, outcome, run.files);
  const fixDoubts = settleFixedTests(check, listFixedTests(history, run), work);
  const findDoubts = (): Doubt[] => {
    const hidden = hiddenStep ? [doubtCheck(check, 'step-hidden', hiddenStep)] : [];
    if (!mayBeAccepted) return unnamed === 'unknown' ? hidden : [];
    const weakened = findWeakeningSinceFailures(history, work);
    const diffDoubts = [...work.diffDoubts, ...weakened];
    const cutShort = [
      ...(outcome.stoppedEarly && outcome.exitCode !== 0 ? [doubtCheck(check, 'stopped-early')] : []),
      ...hidden,
    ];
    // A new test has to pass before the plan ends. What it keeps from running is judged then.
    const isPutOff =
      cutShort.length > 0 && failures.some(({ age, is_new_test }) => age === 'new' && is_new_test);
    return [
      ...(history.wasLost ? [doubtCheck(check, 'history-lost')] : []),
      ...(isPutOff ? [] : cutShort),
      ...doubtUnchangedPass(check, history, outcome, work),
      ...(isPutOff ? [] : doubtMissingTests(check, found, { diffDoubts })),
      ...fixDoubts,
      ...weakened,
    ];
  };

  const count = (wanted: string): number => outcome.tests.filter((test) => test.outcome === wanted).length;
  const neverFailed = history.start?.isComplete
    ? found.added.filter(({ id, file }) => !hasFailed(history, id) && !hasFailed(history, file))
    : [];
  const flaky = outcome.tests.filter(({ id }) => history.tests.get(id)?.isFlaky);
  const details: ResultDetails = {
    passed: count('passed') + outcome.unnamedPasses,
    failed: count('failed'),
    skipped: count('skipped'),
    findings: outcome.exitCode === 0 ? 0 : outcome.findings.length,
    failures: failures.slice(0, MAX_FAILURES),
    old_failures: failures.filter(({ age }) => age === 'old').length,
    unnamed,
    changed_by_others: [unnamed, ...failures.map(({ age }) => age)].includes('others')
      ? history.othersFiles
      : undefined,
    flaky: flaky.slice(0, MAX_NAMES).map(({ id }) => id),
    never_failed: neverFailed.slice(0, MAX_NAMES).map(({ id }) => id),
    never_failed_count: neverFailed.length,
    doubts: isPartial ? [] : findDoubts().slice(0, MAX_DOUBTS),
  };
  return { history: formatHistory(history), details };
}

function openHistory({ check, history: text, inheritedAt }: CheckRun): CheckHistory {
  const stored = text === undefined ? undefined : parseHistory(text);
  const history = stored?.command === check.run ? stored : startHistory(check.run);
  if (inheritedAt) {
    const { snapshot, time } = inheritedAt;
    return { ...restartHistory(history, snapshot), times: { [snapshot]: time } };
  }
  history.wasLost ||= text !== undefined && !stored;
  return history;
}

function listFixedTests(history: CheckHistory, run: CheckRun): Parameters<typeof settleFixedTests>[1] {
  const { tests, exitCode, unnamedPasses } = run.outcome;
  const results = new Map(tests.map(({ id, outcome }) => [id, outcome]));
  const loaded = new Set(tests.filter(({ outcome }) => outcome === 'passed').map(({ file }) => file));
  const fixed = [...history.tests]
    .filter(([id, { failingSince, isLoadFailure, file }]) => {
      if (!failingSince || results.has(id)) return failingSince && results.get(id) === 'passed';
      return isLoadFailure ? file && loaded.has(file) : unnamedPasses > 0 && !run.isPartial;
    })
    .map(([id, record]) => ({ id: record.isLoadFailure ? undefined : id, file: record.file, record }));
  const { whole } = history;
  if (exitCode !== 0 || run.isPartial || !whole.failingSince) return fixed;
  // Only where no test is known does the check stand for its tests.
  if (history.tests.size === 0 && runsTests(run.check, run.files)) return [{ record: whole }];
  whole.failingSince = undefined;
  return fixed;
}

/** For a failure that names no test and no finding. */
function findUnnamedAge(
  { start, whole, suspects }: CheckHistory,
  { signature }: CheckOutcome,
  work: Work,
): FailureAge {
  if (whole.passedOn && work.isUnchangedSince(whole.passedOn)) return 'flaky';
  if (start?.signature === signature && !whole.passedOn) return 'old';
  if (suspects.get(UNNAMED_FAILURE) === 'others') return 'others';
  // It used to get as far as its tests, and now it does not.
  return start?.isComplete ? 'new' : 'unknown';
}
