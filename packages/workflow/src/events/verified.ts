import type { Check, CheckResult, TurnPoint } from '@omk-skills/schema';
import { checksNamed, failingResults, NO_CHECKS } from '../evidence/checks.ts';
import type { Judge } from '../machine.ts';
import { createMatcher } from '../patterns.ts';
import { needs } from '../references.ts';

const MAX_FILES = 2000;

export interface Verification {
  results: (Omit<CheckResult, 'tree' | 'at' | 'edited'> & { signature: string })[];
  /** The checks began on the files as the run found them. */
  isBaseline: boolean;
  /** They are also as the whole work found them, which for a later pass they are not. */
  isBeforeWork: boolean;
  /** Of the files that changed while they ran: those that they write, and the others. */
  outputs: string[];
  edited: string[];
  /** The file that now holds each check's history. */
  histories?: Record<string, string>;
}

/** Binds the results to the files as they are now. */
export function recordResults(
  judge: Judge,
  { results, isBaseline, isBeforeWork, outputs, edited, histories }: Verification,
): void {
  const { run, facts } = judge;
  const { evidence } = run;
  const [tree, at] = [facts.snapshot(), facts.now];
  // What is seen now counts for more than what an earlier run saw.
  for (const { name } of results)
    if (isBeforeWork && evidence.inherited?.includes(name)) delete evidence.baseline[name];
  recordFiles(judge, outputs, histories);
  for (const result of results) {
    const { name, exit_code, cause } = result;
    const paths = run.checks.find((check) => check.name === name)?.paths;
    const own = (paths ? edited.filter(createMatcher(paths)) : edited).slice(0, MAX_FILES);
    evidence.checks = [
      ...evidence.checks.filter((old) => old.name !== name),
      { ...result, tree, at, ...(own.length > 0 ? { edited: own } : {}) },
    ];
    // A check once seen to pass was not failing before the work, whatever an ignored file does to it later.
    if (isBeforeWork && !cause?.startsWith('sandbox')) evidence.baseline[name] ||= exit_code === 0;
    // The first measure stands, so that none is taken again until it suits.
    if (isBaseline && result.values && !cause) {
      const first = { ...result.values, ...evidence.baseline_values?.[name] };
      evidence.baseline_values = { ...evidence.baseline_values, [name]: first };
    }
    if (exit_code !== 0) continue;
    evidence.passed = [...new Set([...(evidence.passed ?? []), name])];
    endWaivers(judge, name);
  }
  const failed = failingResults(run).filter(({ name }) => results.some((result) => result.name === name));
  if (failed.length > 0)
    evidence.failures.push(facts.digest(failed.map(({ name, signature }) => name + signature).join('\0')));
  const passed = results.every(({ exit_code }) => exit_code === 0);
  const changed = edited.length > 0 ? edited.slice(0, MAX_FILES) : undefined;
  evidence.verifications = [...(evidence.verifications ?? []), { at, tree, passed, changed }];
}

/** `verify --only` adds to the tests' history, and is no result of the check. */
export function recordPartialRun(judge: Judge, { outputs, histories }: Verification): void {
  const { evidence } = judge.run;
  recordFiles(judge, outputs, histories);
  evidence.partial_trees = [...new Set([...(evidence.partial_trees ?? []), judge.facts.snapshot()])];
}

function recordFiles(
  { run: { evidence } }: Judge,
  outputs: string[],
  histories: Verification['histories'],
): void {
  evidence.byproducts = [...new Set([...outputs, ...evidence.byproducts])].slice(0, MAX_FILES * 10);
  evidence.histories = { ...evidence.histories, ...histories };
  evidence.inherited &&= evidence.inherited.filter((name) => !Object.hasOwn(histories ?? {}, name));
}

/** The user's list replaces the run's. What was known of a check that has changed or left is dropped. */
export function correctChecks(judge: Judge, turnEnd: TurnPoint): void {
  const { run, machine, facts } = judge;
  // Without hooks, the model's edit cannot be told from the user's.
  if (!needs(machine, 'checks') || run.unproven.includes('hooks')) return;
  const corrected = facts.correctedChecks(turnEnd);
  if (!corrected || JSON.stringify(corrected) === JSON.stringify(run.checks)) return;
  const isKept = (old: Check): boolean =>
    corrected.some(
      ({ name, run: command, cwd, report }) =>
        name === old.name && command === old.run && cwd === old.cwd && report === old.report,
    );
  for (const old of run.checks) if (!isKept(old)) forgetCheck(judge, old.name);
  if (checksNamed(run, undefined).length === 0) endWaivers(judge, NO_CHECKS);
  run.checks = corrected;
  run.checks_corrected_at = facts.now;
}

function forgetCheck(judge: Judge, name: string): void {
  const { evidence } = judge.run;
  evidence.checks = evidence.checks.filter((result) => result.name !== name);
  evidence.inherited &&= evidence.inherited.filter((inherited) => inherited !== name);
  evidence.passed &&= evidence.passed.filter((passed) => passed !== name);
  evidence.set_aside &&= evidence.set_aside.filter(({ check }) => check !== name);
  for (const byCheck of [evidence.baseline, evidence.baseline_values, evidence.histories])
    delete byCheck?.[name];
  endWaivers(judge, name);
}

/** By the model's doing a check may join a run, but none leaves it and none changes. */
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
