import { join } from 'node:path';
import { runCheck } from '@omk-skills/checks';
import type { Environment } from '@omk-skills/project';
import { LOGS_DIR } from '@omk-skills/project/paths';
import { ensureDir } from '@omk-skills/project/storage';
import type { CommandOutcome, Executed } from '@omk-skills/runs';
import { type Context, judge, openSnapshots, refuse, sortChanges, startHeartbeat } from '@omk-skills/runs';
import type { Check, Run } from '@omk-skills/schema';
import { slugify } from '@omk-skills/text';
import { editedSince, waivable } from '@omk-skills/workflow';
import { joinNewChecks } from './bookkeeping.ts';
import { moveBy } from './move.ts';
import { activeRun, type Sender } from './target.ts';

// A suite may take many minutes, so the checks run between two transactions.

export interface VerifyPlan {
  run: Run;
  checks: Check[];
  joined: string[];
  root: string;
  /** The project's folder, in the worktree that holds the work. */
  dir: string;
  before: string;
  isBaseline: boolean;
}

export function planVerify(context: Context, sender: Sender, names: string[]): VerifyPlan {
  const { project } = context;
  const run = activeRun(context, sender, { runsChecks: true });
  const joined = joinNewChecks(context, run);
  const judged = judge(context, run);
  if (run.checks.length === 0)
    refuse(waivable(judged).checks.length > 0 ? { kind: 'no-checks', run } : { kind: 'no-checks-left' });
  const known = run.checks.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) refuse({ kind: 'no-such-check', name: unknown, known });
  const reader = openSnapshots(project, run);
  return {
    run,
    checks: run.checks.filter(({ name }) => names.length === 0 || names.includes(name)),
    joined,
    root: project.root,
    dir: reader.dir,
    before: reader.current(),
    isBaseline: editedSince(judged, run.worktree?.start_tree ?? run.start_tree)?.length === 0,
  };
}

export async function runChecks(
  { run, checks, root, dir }: VerifyPlan,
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
      executed.push({ check, log, ...(await runCheck(check, dir, join(root, log), env)) });
    }
    return executed;
  } finally {
    stopHeartbeat();
    process.off('exit', stopHeartbeat);
  }
}

export function recordVerify(
  context: Context,
  plan: VerifyPlan,
  executed: Executed[],
  onward: boolean,
): CommandOutcome {
  const run = context.store.run(plan.run.run_id) ?? plan.run;
  // A hook may have followed the model elsewhere meanwhile, and the results are about where they ran.
  if (run.status === 'active') run.worktree = plan.run.worktree;
  const reader = openSnapshots(context.project, run);
  const { outputs, edited } = sortChanges(run, reader, plan.before, reader.current());
  const work = new Set(edited.length > 0 ? (editedSince(judge(context, run), plan.before) ?? edited) : []);
  const results = executed.map(({ check, exitCode, timedOut, log, cause, signature }) => ({
    name: check.name,
    run: check.run,
    exit_code: exitCode,
    timed_out: timedOut,
    log,
    cause,
    signature,
  }));
  const changed = edited.filter((path) => work.has(path));
  const moved = moveBy(
    context,
    run,
    {
      kind: 'verified',
      results,
      isBaseline: plan.isBaseline,
      outputs,
      edited: changed,
    },
    onward,
  );
  return { kind: 'verified', executed, edited: changed, joined: plan.joined, ...moved };
}
