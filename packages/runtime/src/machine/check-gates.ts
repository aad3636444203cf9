import type { Check, Run } from '@omk-skills/schema';
import { treeMark } from './judged.ts';
import type { Scope } from './scope.ts';

/** What a waiver names when the project has no checks at all. */
export const NO_CHECKS = 'checks';

export function isWaived(run: Run, name: string): boolean {
  return run.evidence.waivers.some(({ check }) => check === name);
}

/** The user may waive a failure, unless the check is known to have passed before the work began. */
export function waivableChecks({ checks, evidence }: Run): string[] {
  if (checks.length === 0) return [NO_CHECKS];
  return evidence.checks
    .filter(({ name, exit_code }) => exit_code !== 0 && evidence.baseline[name] !== true)
    .map(({ name }) => name);
}

export function checksGap(scope: Scope): string | undefined {
  const { run } = scope;
  if (run.checks.length === 0) {
    if (isWaived(run, NO_CHECKS)) return undefined;
    return `No checks were found when the run began, so nothing proves the work. ${askForWaiver(scope, NO_CHECKS)}. (\`verify\` in omk.config.json names checks for later runs.)`;
  }
  const gaps = run.checks
    .filter(({ name }) => !isWaived(run, name))
    .flatMap((check) => checkGap(scope, check) ?? []);
  return gaps.length === 0 ? undefined : `Checks: ${gaps.join('; ')}. Run: ${scope.command('verify')}`;
}

function checkGap(scope: Scope, { name, paths }: Check): string | undefined {
  const { run, project } = scope;
  const result = run.evidence.checks.find((one) => one.name === name);
  if (!result) return `"${name}" has not been run`;
  if (result.exit_code !== 0) {
    const wasFailing =
      run.evidence.baseline[name] === false
        ? `, as it did before the work began. If mending it is no part of the task: ${askForWaiver(scope, name)}`
        : '';
    return `"${name}" ${result.timed_out ? 'timed out' : 'failed'} (${result.log})${wasFailing}`;
  }
  return result.tree === treeMark(run, project.tree(), paths)
    ? undefined
    : `"${name}" is stale, because a file changed after it passed`;
}

function askForWaiver({ command }: Scope, name: string): string {
  return `Only the user can waive that, by replying "waive ${name}": run ${command('wait')}, ask them, and end your turn`;
}

export function repeatsOfLatestFailure(run: Run): number {
  const { evidence } = run;
  const isFailing = evidence.checks.some(({ name, exit_code }) => exit_code !== 0 && !isWaived(run, name));
  return isFailing
    ? evidence.failures.filter((signature) => signature === evidence.failures.at(-1)).length
    : 0;
}
