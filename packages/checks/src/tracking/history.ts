// What one check has shown over a piece of work, test by test. It may be large, so it has a file of its own.

import type { TestOutcome } from '../results/result-list.ts';
import type { CheckOutcome } from '../run-check.ts';

export interface TestRecord {
  file?: string;
  isLoadFailure?: boolean;
  /** Before the work began. */
  atStart?: TestOutcome;
  /** In the last whole run. */
  atEnd?: TestOutcome;
  /** The snapshots on which it last passed, and last failed. */
  passedOn?: string;
  failedOn?: string;
  /** The snapshot of a failure that no fix of the code alone has ended yet. */
  failingSince?: string;
  /** It has passed and failed on the same files. */
  isFlaky?: boolean;
  /** The later of `passedOn` and `failedOn`. */
  ranOn?: string;
  /** Somebody else has deleted or skipped it since. */
  isRemovedByOthers?: boolean;
}

/** The first whole run of the check on the files as they were before the work. */
export interface Start {
  hasPassed: boolean;
  /** With this, a test or a finding that it does not list was not there. */
  isComplete: boolean;
  findings: string[];
  unnamedPasses: number;
  /** Present if it failed, and named no test or finding. */
  signature?: string;
}

export interface CheckHistory {
  format: 1;
  command: string;
  start?: Start;
  /** The last whole run, as the start of any work that follows on the same files. */
  end?: Start;
  tests: Map<string, TestRecord>;
  /** The whole check as if it were one test. That is all there is to know of an unknown tool. */
  whole: TestRecord;
  /** The snapshots on which something failed for the first time, the oldest first. */
  newlyFailedOn: string[];
  /** The snapshot of the last whole run. */
  lastRunOn?: string;
  /** When the check last ran on each snapshot. */
  times: Record<string, string>;
  /** For each failure that has not ended: 'others' if their changes came between its last pass and its first failure. */
  suspects: Map<string, 'work' | 'others'>;
  /** The first few of the files that those others changed. */
  othersFiles: string[];
  /** An earlier history of this check could not be read. */
  wasLost?: boolean;
}

export interface Observation {
  outcome: CheckOutcome;
  snapshot: string;
  isBeforeWork: boolean;
  /** Only some of the tests were run. */
  isPartial: boolean;
  isUnchangedSince(snapshot: string): boolean;
}

export function startHistory(command: string): CheckHistory {
  return {
    format: 1,
    command,
    tests: new Map(),
    whole: {},
    newlyFailedOn: [],
    times: {},
    suspects: new Map(),
    othersFiles: [],
  };
}

export function formatHistory(history: CheckHistory): string {
  return JSON.stringify({ ...history, tests: [...history.tests], suspects: [...history.suspects] });
}

/** Undefined for a file that is damaged, or that a later release wrote. */
export function parseHistory(text: string): CheckHistory | undefined {
  try {
    const stored = JSON.parse(text);
    if (stored.format !== 1) return undefined;
    return {
      ...startHistory(''),
      ...stored,
      tests: new Map(stored.tests),
      suspects: new Map(stored.suspects),
    };
  } catch {
    return undefined;
  }
}

/** The history with which later work begins, if that finds the files of the last whole run, now in this snapshot. */
export function restartHistory({ command, end, tests }: CheckHistory, snapshot: string): CheckHistory {
  const history = startHistory(command);
  if (!end) return history;
  const seen = { snapshot, isBeforeWork: true, isUnchangedSince: (): boolean => true };
  for (const [id, { file, isLoadFailure, atEnd }] of tests) {
    if (!atEnd) continue;
    const record = { file, isLoadFailure };
    updateRecord(record, atEnd, seen);
    history.tests.set(id, record);
  }
  updateRecord(history.whole, end.hasPassed ? 'passed' : 'failed', seen);
  return { ...history, start: end, lastRunOn: snapshot, newlyFailedOn: end.hasPassed ? [] : [snapshot] };
}

export function hasFailed({ tests }: CheckHistory, id = ''): boolean {
  return tests.get(id)?.failedOn !== undefined;
}

function namesFailures({ tests, findings }: CheckOutcome): boolean {
  return findings.length > 0 || tests.some(({ outcome }) => outcome === 'failed');
}

export function addObservation(history: CheckHistory, seen: Observation): void {
  const { outcome, snapshot, isBeforeWork, isPartial } = seen;
  // A check that the sandbox broke, or that never started, says nothing about the project.
  if (outcome.cause) return;
  const hasPassed = outcome.exitCode === 0;
  let isNewFailure =
    !hasPassed && !isPartial && !namesFailures(outcome) && outcome.signature !== history.start?.signature;
  if (!isPartial) for (const record of history.tests.values()) record.atEnd = undefined;
  for (const { id, file, isLoadFailure, outcome: result } of outcome.tests) {
    const record = history.tests.get(id) ?? {};
    history.tests.set(id, Object.assign(record, file && { file }, isLoadFailure && { isLoadFailure }));
    isNewFailure ||= result === 'failed' && !record.failingSince;
    updateRecord(record, result, seen);
    if (!isPartial) record.atEnd = result;
  }
  isNewFailure ||= outcome.findings.length > 0 && !hasPassed && !history.whole.failingSince;
  if (isNewFailure && !history.newlyFailedOn.includes(snapshot)) history.newlyFailedOn.push(snapshot);
  if (isPartial) return;
  updateRecord(history.whole, hasPassed ? 'passed' : 'failed', seen);
  // The check holds the work's new tests too, which may be put right as those are.
  if (!hasPassed && history.whole.atStart !== 'failed') history.whole.failingSince = snapshot;
  history.end = describeStart(outcome);
  if (isBeforeWork && !history.start?.hasPassed) history.start = history.end;
}

function updateRecord(
  record: TestRecord,
  result: TestOutcome,
  seen: Omit<Observation, 'outcome' | 'isPartial'>,
): void {
  const { snapshot, isBeforeWork, isUnchangedSince } = seen;
  // What was once seen to pass before the work was not failing then, whatever an ignored file does to it later.
  if (isBeforeWork && record.atStart !== 'passed') record.atStart = result;
  if (result === 'skipped') return;
  record.ranOn = snapshot;
  record.isRemovedByOthers = undefined;
  const oppositeOn = result === 'passed' ? record.failedOn : record.passedOn;
  if (oppositeOn && isUnchangedSince(oppositeOn)) record.isFlaky = true;
  if (result === 'passed') {
    record.passedOn = snapshot;
    return;
  }
  record.failedOn = snapshot;
  // The work may put its own new test right, as long as that is then seen to fail. An older test stays as it was.
  if (!record.failingSince || !record.atStart) record.failingSince = snapshot;
}

function describeStart(outcome: CheckOutcome): Start {
  const { exitCode, timedOut, stoppedEarly, findings, unnamedPasses, signature } = outcome;
  const hasPassed = exitCode === 0;
  const isExplained = hasPassed || namesFailures(outcome);
  return {
    hasPassed,
    isComplete: isExplained && !timedOut && !stoppedEarly,
    findings: findings.map(({ id }) => id),
    unnamedPasses,
    signature: isExplained ? undefined : signature,
  };
}
