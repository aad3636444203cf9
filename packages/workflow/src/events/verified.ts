import type { Check, CheckResult } from '@omk-skills/schema';
import { checksNamed, isWaived, NO_CHECKS } from '../evidence/checks.ts';
import type { Judge } from '../machine.ts';
import { createMatcher } from '../patterns.ts';

const MAX_FILES = 2000;

export interface Verification {
  results: (Omit<CheckResult, 'tree' | 'at' | 'edited'> & { signature: string })[];
  /** The checks began on the files as the run found them. */
  isBaseline: boolean;
  /** Of the files that changed while they ran: those that they write, and the others. */
  outputs: string[];
  edited: string[];
}

/** Binds the results to the files as they are now. */
export function recordResults(judge: Judge, { results, isBaseline, outputs, edited }: Verification): void {
  const { run, facts } = judge;
  const { evidence } = run;
  const [tree, at] = [facts.snapshot(), facts.now];
  evidence.byproducts = [...new Set([...outputs, ...evidence.byproducts])].slice(0, MAX_FILES * 10);
  for (const { signature: _, ...result } of results) {
    const { name, exit_code, cause } = result;
    const paths = run.checks.find((check) => check.name === name)?.paths;
    const own = (paths ? edited.filter(createMatcher(paths)) : edited).slice(0, MAX_FILES);
    evidence.checks = [
      ...evidence.checks.filter((old) => old.name !== name),
      { ...result, tree, at, ...(own.length > 0 ? { edited: own } : {}) },
    ];
    // A check once seen to pass was not failing before the work, whatever an ignored file does to it later.
    if (isBaseline && !cause?.startsWith('sandbox')) evidence.baseline[name] ||= exit_code === 0;
    // The first measure stands, so that none is taken again until it suits.
    if (isBaseline && result.values && !cause) {
      const first = { ...result.values, ...evidence.baseline_values?.[name] };
      evidence.baseline_values = { ...evidence.baseline_values, [name]: first };
    }
    if (exit_code !== 0) continue;
    evidence.passed = [...new Set([...(evidence.passed ?? []), name])];
    endWaivers(judge, name);
  }
  const failed = results.filter(({ name, exit_code }) => exit_code !== 0 && !isWaived(run, name));
  if (failed.length > 0)
    evidence.failures.push(facts.digest(failed.map(({ name, signature }) => name + signature).join('\0')));
  const passed = results.every(({ exit_code }) => exit_code === 0);
  const changed = edited.length > 0 ? edited.slice(0, MAX_FILES) : undefined;
  evidence.verifications = [...(evidence.verifications ?? []), { at, tree, passed, changed }];
}

/** A check may join a run. None leaves it, and none changes. */
export function joinChecks(judge: Judge, found: Check[]): void {
  const { run } = judge;
  const joining = found.filter(
    (check) =>
      !run.checks.some((old) => old.name === check.name || (old.run === check.run && old.cwd === check.cwd)),
  );
  if (joining.length > 0 && checksNamed(run, undefined).length === 0) endWaivers(judge, NO_CHECKS);
  run.checks.push(...joining);
}

function endWaivers({ run, facts }: Judge, name: string): void {
  for (const waiver of run.evidence.waivers) if (waiver.check === name) waiver.lapsed_at ??= facts.now;
}
