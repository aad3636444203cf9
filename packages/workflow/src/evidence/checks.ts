import type { CheckResult, Run } from '@omk-skills/schema';
import type { Judge } from '../machine.ts';
import { own } from '../own.ts';
import { staleSince } from './changes.ts';
import { findDeclaredCheck, listChangedInputs } from './check-inputs.ts';

/** What a waiver names when the project has no checks at all. */
export const NO_CHECKS = 'checks';

export type CheckState = { name: string } & (
  | { state: 'not-run' | 'passed' }
  /** With no `files`, no `inputs` and no `expiredAfter`, it cannot be told which files have changed. */
  | { state: 'stale'; files: string[]; inputs?: string[]; expiredAfter?: number }
  | { state: 'failed'; result: CheckResult; history: 'regressed' | 'old' | 'unknown' }
);

/** Without names, the project's checks. */
export function checksNamed({ checks }: Run, names: string[] | undefined): string[] {
  return names ?? checks.filter((check) => !check.own).map(({ name }) => name);
}

export function isWaived({ evidence }: Run, name: string): boolean {
  return evidence.waivers.some(({ check, lapsed_at }) => check === name && !lapsed_at);
}

export function failingResults(run: Run): CheckResult[] {
  return run.evidence.checks.filter(({ name, exit_code }) => exit_code !== 0 && !isWaived(run, name));
}

/** The user may waive a failure, unless the check is known to have passed before the work began. */
export function waivableChecks(run: Run): string[] {
  const failing = failingResults(run)
    .filter(({ name, cause }) => own(run.evidence.baseline, name) !== true || cause?.startsWith('sandbox'))
    .map(({ name }) => name);
  const hasNone = checksNamed(run, undefined).length === 0 && !isWaived(run, NO_CHECKS);
  return hasNone ? [NO_CHECKS, ...failing] : failing;
}

/** A failure is the last word on a check until it is run again, unless `failureAges`. */
export function checkState(judge: Judge, name: string, { failureAges = false } = {}): CheckState {
  const { run } = judge;
  const { checks, baseline, passed } = run.evidence;
  const result = checks.find((one) => one.name === name);
  if (!result) return { name, state: 'not-run' };
  if (result.exit_code === 0 || failureAges) {
    const since = staleSince(judge, result.tree, run.checks.find((check) => check.name === name)?.paths);
    const files = [...new Set([...(result.edited ?? []), ...(since ?? [])])];
    if (!since || files.length > 0) return { name, state: 'stale', files };
    const inputs = listChangedInputs(judge, result);
    if (inputs.length > 0) return { name, state: 'stale', files, inputs };
    const minutes = findDeclaredCheck(run, name)?.expiresMinutes;
    if (minutes && Date.parse(judge.facts.now) - Date.parse(result.at) > minutes * 60_000)
      return { name, state: 'stale', files, expiredAfter: minutes };
  }
  if (result.exit_code === 0) return { name, state: 'passed' };
  const atStart = own(baseline, name);
  const history = atStart || passed?.includes(name) ? 'regressed' : atStart === false ? 'old' : 'unknown';
  return { name, state: 'failed', result, history };
}
