import type { CheckResult, Failure, FailureAge, Run } from '@omk-skills/schema';
import type { Judge } from '../machine.ts';
import { own } from '../own.ts';
import { ignoredChangedAfter, staleSince } from './changes.ts';
import { findDeclaredCheck, listChangedInputs } from './check-inputs.ts';
import { findAge, isAccepted, listFailures, listOpenFailures, listWaivers } from './failures.ts';

/** What a waiver names when the project has no checks at all. */
export const NO_CHECKS = 'checks';

/** With no `files`, no `inputs` and no `expiredAfter`, it cannot be told which files have changed. */
interface Staleness {
  files: string[];
  /** Git ignores those files. */
  areIgnored?: true;
  inputs?: string[];
  expiredAfter?: number;
}

export type CheckState = { name: string } & (
  | { state: 'not-run' | 'passed' }
  /** It failed, and the user or a reviewer has accepted each failure. */
  | { state: 'accepted' }
  | ({ state: 'stale'; hasFailed?: true } & Staleness)
  /** `open` lists the failures that nobody has accepted, and `age` is that of the worst. */
  | { state: 'failed'; result: CheckResult; age: FailureAge; open: Failure[] }
);

/** Without names, the project's checks. */
export function checksNamed({ checks }: Run, names: string[] | undefined): string[] {
  return names ?? checks.filter((check) => !check.own).map(({ name }) => name);
}

export function isWaived(run: Run, name: string): boolean {
  return listWaivers(run, name).length > 0;
}

/** Those that have failed, in a way that nobody has accepted. */
export function failingResults(run: Run): CheckResult[] {
  return run.evidence.checks.filter((result) => result.exit_code !== 0 && !isAccepted(run, result));
}

/** The user may waive a failure, unless the work is known to have brought it. */
export function waivableChecks(run: Run): string[] {
  const isWaivable = (result: CheckResult): boolean => {
    if (listFailures(result).length > 0)
      return listOpenFailures(run, result).some(({ age }) => age !== 'new') || findAge(run, result) !== 'new';
    if (result.cause?.startsWith('sandbox') || result.details?.unnamed === 'others') return true;
    return own(run.evidence.baseline, result.name) !== true && result.details?.unnamed !== 'new';
  };
  const failing = failingResults(run)
    .filter(isWaivable)
    .map(({ name }) => name);
  const hasNone = checksNamed(run, undefined).length === 0 && !isWaived(run, NO_CHECKS);
  return hasNone ? [NO_CHECKS, ...failing] : failing;
}

/** Undefined while the result is fresh. */
export function findStaleness(judge: Judge, result: CheckResult): Staleness | undefined {
  const { paths } = judge.run.checks.find(({ name }) => name === result.name) ?? {};
  const since = staleSince(judge, result.tree, paths);
  const files = [...new Set([...(result.edited ?? []), ...(since ?? [])])];
  if (!since || files.length > 0) return { files };
  const inputs = listChangedInputs(judge, result);
  if (inputs.length > 0) return { files, inputs };
  const declared = findDeclaredCheck(judge.run, result.name);
  // The project's checks build what they need, while a workflow's own may measure what was built.
  const ignored = paths || declared ? ignoredChangedAfter(judge, result.at, paths) : [];
  if (ignored.length > 0) return { files: ignored, areIgnored: true };
  const minutes = declared?.expiresMinutes;
  const hasExpired = minutes && Date.parse(judge.facts.now) - Date.parse(result.at) > minutes * 60_000;
  return hasExpired ? { files, expiredAfter: minutes } : undefined;
}

/** A failure that nobody has accepted is the last word on a check until it is run again, unless `failureAges`. */
export function checkState(judge: Judge, name: string, { failureAges = false } = {}): CheckState {
  const { run } = judge;
  const result = run.evidence.checks.find((one) => one.name === name);
  if (!result) return { name, state: 'not-run' };
  const state = result.exit_code === 0 ? 'passed' : isAccepted(run, result) ? 'accepted' : 'failed';
  const staleness = state !== 'failed' || failureAges ? findStaleness(judge, result) : undefined;
  if (staleness)
    return { name, state: 'stale', ...staleness, ...(state === 'passed' ? {} : { hasFailed: true }) };
  if (state !== 'failed') return { name, state };
  const open = listOpenFailures(run, result);
  return { name, state, result, age: open[0]?.age ?? findAge(run, result), open };
}
