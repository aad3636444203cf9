import { join } from 'node:path';
import type { CheckOutcome } from '@omk-skills/checks';
import { listProjectChecks, runCheck, runsTests } from '@omk-skills/checks';
import type { Environment } from '@omk-skills/project';
import { LOGS_DIR } from '@omk-skills/project/paths';
import { ensureDir } from '@omk-skills/project/storage';
import type { Check, Run } from '@omk-skills/schema';
import { slugify } from '@omk-skills/text';
import {
  editedSince,
  findDeclaredCheck,
  getMachine,
  needs,
  Refusal,
  type RunEvent,
  waivable,
} from '@omk-skills/workflow';
import { refuse } from '../problem.ts';
import { startHeartbeat } from '../store/heartbeat.ts';
import type { RunWriter } from '../writer.ts';
import { sortChanges } from './check-output.ts';
import type { CheckOutput } from './output-values.ts';
import { type OwnCheckSetting, prepareOwnChecks, runOwnCheck } from './own-checks.ts';
import { trackCheck } from './tracking.ts';

// A suite may take many minutes, so the checks run between two transactions.

export interface VerifyPlan {
  run: Run;
  checks: Check[];
  /** The files and tests to which `--only` narrows the check. */
  only: string[];
  joined: string[];
  root: string;
  /** The project's folder, in the worktree that holds the work. */
  dir: string;
  before: string;
  isBaseline: boolean;
  isBeforeWork: boolean;
  own?: OwnCheckSetting;
}

export interface Executed extends CheckOutcome, CheckOutput {
  check: Check;
  log: string;
}

/** Adds the checks that the project has gained since the run began. Gives back their names. */
export function joinNewChecks(runs: RunWriter, id: string): string[] {
  const { project } = runs;
  const { definition, worktree, checks: known } = runs.get(id);
  if (!needs(getMachine(definition), 'checks')) return [];
  try {
    const checks = listProjectChecks(project, project.folderAt(worktree?.path));
    const { run } = runs.send(id, { kind: 'checks-found', checks });
    return run.checks.slice(known.length).map(({ name }) => name);
  } catch (error) {
    // A config that was broken during the run adds none, and the run has its own list.
    if (error instanceof Refusal) return [];
    throw error;
  }
}

export function planVerify(runs: RunWriter, id: string, names: string[], only: string[] = []): VerifyPlan {
  const { project } = runs;
  const joined = joinNewChecks(runs, id);
  const run = runs.get(id);
  const judged = runs.judge(run);
  if (run.checks.length === 0)
    refuse(waivable(judged).checks.length > 0 ? { kind: 'no-checks', run } : { kind: 'no-checks-left' });
  const known = run.checks.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) refuse({ kind: 'no-such-check', name: unknown, known });
  const reader = runs.snapshots(run);
  const named = run.checks.filter(({ name }) => names.length === 0 || names.includes(name));
  const testChecks =
    only.length > 0 && names.length === 0 ? named.filter((check) => runsTests(check, project)) : [];
  const isAsFound = ({ worktree, start_tree }: Run): boolean =>
    editedSince(judged, worktree?.start_tree ?? start_tree)?.length === 0;
  return {
    run,
    checks: testChecks.length > 0 ? testChecks : named,
    only,
    joined,
    root: project.root,
    dir: reader.dir,
    before: reader.current(),
    isBaseline: isAsFound(run),
    isBeforeWork: isAsFound(runs.outermost(run)),
    own: run.definition.workflow.checks && prepareOwnChecks(runs, run, reader.dir),
  };
}

export async function runChecks(
  { run, checks, only, root, dir, own }: VerifyPlan,
  env: Environment,
  announce: (check: Check) => void,
): Promise<Executed[]> {
  const logDir = `${LOGS_DIR}/${run.run_id}`;
  ensureDir(root, join(root, logDir));
  const stopHeartbeat = startHeartbeat(root, run.run_id);
  process.once('exit', stopHeartbeat);
  try {
    const executed: Executed[] = [];
    for (const check of checks) {
      announce(check);
      const log = `${logDir}/${Date.now()}-${slugify(check.name)}.log`;
      const execute = (command: Check, variables: Environment): Promise<CheckOutcome> =>
        runCheck(command, dir, join(root, log), variables, only);
      const outcome =
        own && findDeclaredCheck(run, check.name)
          ? await runOwnCheck(check, own, { env, outputFile: join(root, `${log}.output`) }, execute)
          : await execute(check, env);
      executed.push({ check, log, ...outcome });
    }
    return executed;
  } finally {
    stopHeartbeat();
    process.off('exit', stopHeartbeat);
  }
}

/** The event that records the results, to be sent to the plan's run. */
export function concludeVerify(
  runs: RunWriter,
  plan: VerifyPlan,
  executed: Executed[],
): Extract<RunEvent, { kind: 'verified' | 'partly-verified' }> {
  // A hook may have followed the model elsewhere meanwhile, and the results are about where they ran.
  const { run } = runs.send(plan.run.run_id, { kind: 'caught-up', movedTo: { worktree: plan.run.worktree } });
  const reader = runs.snapshots(run);
  const { outputs, edited } = sortChanges(run, reader, plan.before, reader.current());
  const work = new Set(edited.length > 0 ? (editedSince(runs.judge(run), plan.before) ?? edited) : []);
  const tracked = executed.map((one) => ({ ...one, ...trackCheck(runs, run, plan, one, outputs) }));
  const results = tracked.map(({ check, exitCode, timedOut, log, cause, signature, values, details }) => ({
    name: check.name,
    run: check.run,
    exit_code: exitCode,
    timed_out: timedOut,
    log,
    cause,
    signature,
    // A check that was cut short may have written only the first of its figures.
    values: timedOut ? undefined : values,
    inputs: findDeclaredCheck(run, check.name) && plan.own?.inputs,
    details,
  }));
  return {
    kind: plan.only.length > 0 ? 'partly-verified' : 'verified',
    results,
    isBaseline: plan.isBaseline,
    isBeforeWork: plan.isBeforeWork,
    outputs,
    edited: edited.filter((path) => work.has(path)),
    histories: Object.fromEntries(tracked.map(({ check, file }) => [check.name, file])),
  };
}
