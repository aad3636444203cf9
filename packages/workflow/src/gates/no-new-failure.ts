import type { Failure, Run } from '@omk-skills/schema';
import { editedByRun } from '../evidence/changes.ts';
import { type CheckState, checkState, checksNamed, isWaived, NO_CHECKS } from '../evidence/checks.ts';
import { findOpenDoubts } from '../evidence/doubts.ts';
import { identifyWhole, isUnnamedFailure, listNames } from '../evidence/failures.ts';
import type { Judge } from '../machine.ts';
import { fieldValue } from '../values.ts';
import type { ChecksUnmet } from './checks-pass.ts';
import { type GateKind, reference } from './kind.ts';

type FailedCheck = Extract<CheckState, { state: 'failed' }>;

/** As `checks-pass`, but a failure that the work did not bring needs nobody's word. */
export const noNewFailure: GateKind<string | undefined, ChecksUnmet> = {
  takes: [],
  needs: ['checks'],
  references: ({ value, path }) => reference('field', value, [...path, 'no-new-failure']),
  unmet({ value: field }, judge) {
    const { run } = judge;
    const wanted = checksNamed(run, undefined);
    // A plan may begin in an empty folder, and add the checks in a later task.
    const noneFound = wanted.length === 0 && !hasLaterTask(run) && !isWaived(run, NO_CHECKS);
    const checks = wanted.flatMap((name) => findNewFailures(judge, name, field) ?? []);
    const doubts = findOpenDoubts(judge);
    if (!noneFound && checks.length + doubts.length === 0) return undefined;
    const names = [...new Set(checks.flatMap((check) => listLeavable(judge, check)))];
    const leave = field && names.length > 0 ? { field, names, isLastTask: !hasLaterTask(run) } : undefined;
    return { kind: 'checks-pass', noneFound, checks, doubts, leave };
  },
};

function hasLaterTask({ pass }: Run): boolean {
  return pass !== undefined && pass.number < pass.total;
}

function isNewTest({ is_new_test }: Failure): boolean {
  return is_new_test === true;
}

function isNew({ age }: Pick<Failure, 'age'>): boolean {
  return age === 'new' || age === 'unknown';
}

/** Undefined if the check has a fresh result with none. */
function findNewFailures(judge: Judge, name: string, field: string | undefined): CheckState | undefined {
  const check = checkState(judge, name, { failureAges: true });
  if (check.state === 'passed' || check.state === 'accepted') return undefined;
  if (check.state !== 'failed' || check.result.cause || check.result.timed_out) return check;
  const { details } = check.result;
  const last = details?.failures.at(-1);
  if (!details || !last) return isNew(check) && !isCheckLeft(judge, check, field) ? check : undefined;
  // The list puts new failures first, so those that it had no room for are no worse than its last.
  if (isNew(last) && details.failures.length < details.failed + details.findings) return check;
  const isLeft = createLeftTest(judge, field);
  const open = check.open.filter((failure) => isNew(failure) && !isLeft(failure));
  return open[0] && { ...check, open, age: open[0].age };
}

function listLeavable(judge: Judge, check: CheckState): string[] {
  if (check.state !== 'failed') return [];
  if (mayLeaveWhole(judge, check)) return [check.name];
  return check.open.filter(isNewTest).map(({ file, id }) => file ?? id);
}

/** Where the runner names no tests, the failure may be of new ones if this task wrote tests, or took them over. */
function mayLeaveWhole(judge: Judge, { name, result, age }: FailedCheck): boolean {
  if (age !== 'new' || !isUnnamedFailure(result)) return false;
  const isTakenOver = judge.run.pass?.left_failing?.includes(name) === true;
  // A plan's documents often stand under `specs/`.
  const isTest = (path: string): boolean => !path.endsWith('.md') && judge.facts.looksLikeTest(path);
  return isTakenOver || (editedByRun(judge) ?? []).some(isTest);
}

/** It has to be named again whenever it fails in another way. */
function isCheckLeft(judge: Judge, check: FailedCheck, field: string | undefined): boolean {
  if (!field || !hasLaterTask(judge.run) || !mayLeaveWhole(judge, check)) return false;
  const isAsBefore = judge.run.pass?.left_failing?.includes(identifyWhole(check.result)) === true;
  return isAsBefore || [fieldValue(judge, field)].flat().includes(check.name);
}

/** Whether a failure is a new test that this task or an earlier one leaves for later, or an error in the file of one. */
function createLeftTest(judge: Judge, field: string | undefined): (failure: Failure) => boolean {
  const { run } = judge;
  if (!field || !hasLaterTask(run)) return () => false;
  const named = [fieldValue(judge, field) ?? []].flat();
  const isListed = (failure: Failure): boolean =>
    run.pass?.left_failing?.includes(failure.id) || listNames(failure).some((one) => named.includes(one));
  const results = run.evidence.checks.flatMap(({ details }) => details ?? []);
  const tests = results.flatMap(({ failures }) => failures).filter((one) => isNewTest(one) && isListed(one));
  const findings = results.flatMap(({ failed, failures }) => (failed === 0 ? failures : []));
  return (failure) =>
    tests.includes(failure) ||
    (findings.includes(failure) && tests.some(({ file }) => file !== undefined && file === failure.file));
}
