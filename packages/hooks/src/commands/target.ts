import type { Context } from '@omk-skills/runs';
import { catchUp, chainOf, currentRun, refuse, runWithId } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';

/** Who gives a command, and from where. */
export interface Sender {
  cwd: string;
  runId?: string;
  /** Empty when the harness does not say who is calling. */
  session: string;
  /** After a move, take those that the workflow leaves to the runtime. */
  onward?: boolean;
}

/** The run that `--run` names, or else the calling conversation's. */
export function findTarget(context: Context, { runId, session }: Sender): Run | undefined {
  return runId === undefined ? currentRun(context, session) : runWithId(context, runId);
}

export function requireSender({ runId, session }: Sender): void {
  if (runId === undefined && !session) refuse({ kind: 'caller-unknown' });
}

export function ownedRun(context: Context, sender: Sender): Run {
  requireSender(sender);
  const run = findTarget(context, sender) ?? refuse({ kind: 'nothing-running' });
  return sender.session && run.session_id !== sender.session ? refuse({ kind: 'not-owner', run }) : run;
}

/** For a command that changes a run. Its arrival shows that the model is at work, and can write. */
export function activeRun(context: Context, sender: Sender, options?: { runsChecks: boolean }): Run {
  const run = ownedRun(context, sender);
  if (run.status !== 'active') refuse({ kind: 'not-active', run });
  for (const one of chainOf(context, run)) {
    one.unproven = one.unproven.filter((what) => what !== 'writes');
    delete one.idle_tree;
  }
  run.updated_at = context.now;
  delete run.waiting;
  catchUp(context, run, sender.cwd, options);
  return run;
}
