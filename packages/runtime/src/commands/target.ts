import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { Refusal } from '../refusal.ts';
import { chainOf, frontRun } from '../runs/lifecycle.ts';
import type { Invocation } from './invocation.ts';

/** The run that `--run` names, or else the calling conversation's. */
export function findTarget(context: Context, { runId, session }: Invocation): Run | undefined {
  if (runId === undefined) return frontRun(context, session);
  const run = context.store.run(runId);
  if (run) return run;
  const [damage] = context.store.records.warnings;
  throw new Refusal(
    damage
      ? `The file of run ${runId} is damaged. Ask the user to start the skill again.`
      : `There is no run ${runId} in ${context.project.root}. Run this inside its project.`,
  );
}

export function requireCaller({ runId, session }: Invocation): void {
  if (runId === undefined && !session)
    throw new Refusal(
      'The harness does not say which conversation is calling. Add --run ID, from the last [omk] message.',
    );
}

export function ownedRun(context: Context, invocation: Invocation): Run {
  requireCaller(invocation);
  const run = findTarget(context, invocation);
  if (!run) throw new Refusal('Nothing is running in this conversation.');
  if (invocation.session && run.session_id !== invocation.session) {
    throw new Refusal(
      `Run ${run.run_id} belongs to another conversation. The user can move it here by typing: $${run.skill} continue`,
    );
  }
  return run;
}

/** For a command that changes a run. Its arrival shows that the model is at work, and can write. */
export function activeRun(context: Context, invocation: Invocation): Run {
  const run = ownedRun(context, invocation);
  if (run.status !== 'active')
    throw new Refusal(`Run ${run.run_id} is ${run.status}, so it cannot be changed.`);
  for (const one of chainOf(context, run)) one.unproven = one.unproven.filter((what) => what !== 'writes');
  run.updated_at = context.now;
  delete run.waiting;
  return run;
}
