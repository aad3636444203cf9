// Under `omk-skills run` some steps are not the model's. For those it hands the run back, and its conversation ends.
import type { Commit, Run, Usage } from '@omk-skills/schema';
import { editedByRun } from '../evidence/changes.ts';
import type { Judge } from '../machine.ts';
import type { Route } from '../routes.ts';
import { toPoint } from '../turns.ts';

/** For a run that takes the work over from another: one that is called, or handed off to. */
export function passDriverOn({ driver, driving }: Run, to: Run): void {
  if (driving) Object.assign(to, { driver, driving: { ...driving } });
}

export function release({ run }: Judge): void {
  delete run.driving;
  delete run.handed_back;
}

/** A task has begun or ended, and whatever follows gets a fresh conversation. */
export function handBackBetweenTasks(run: Run): Run {
  if (run.driving && run.status === 'active') run.handed_back = { for: 'next-task' };
  return run;
}

export function handBackForReview({ run }: Judge, role: string): void {
  if (run.handed_back && run.handed_back.for !== 'review') return;
  run.handed_back = { for: 'review', roles: [...new Set([...(run.handed_back?.roles ?? []), role])] };
}

/** Puts off a move that would finish a task, since a commit hook may yet refuse the work. Says whether it did. */
export function handBackForCommit(judge: Judge, { lands, raises }: Pick<Route, 'lands' | 'raises'>): boolean {
  const { run, machine, facts } = judge;
  const phase = machine.phases.get(lands);
  if (!run.driving?.commits || !phase?.final || phase.outcome === 'failure') return false;
  const isTask =
    run.pass !== undefined || (!run.caller && (run.committed_until || editedByRun(judge)?.length));
  if (isTask) run.handed_back = { for: 'commit', to: lands, raises, tree: facts.snapshot() };
  return Boolean(isTask);
}

export function recordCommit({ run }: Judge, chain: Judge[], commit: Commit): void {
  if (commit.id || commit.left_out) run.commits = [...(run.commits ?? []), commit];
  for (const { run: one, facts } of chain) {
    one.committed_until = toPoint(one, facts.now, facts.snapshot());
    if (commit.left_out) one.left_out = [...new Set([...(one.left_out ?? []), ...commit.left_out])];
  }
  delete run.handed_back;
}

export function addUsage({ run }: Judge, { tokens, seconds }: Usage): void {
  const before = run.usage ?? { tokens: 0, seconds: 0 };
  run.usage = { tokens: before.tokens + tokens, seconds: Math.round((before.seconds + seconds) * 10) / 10 };
}
