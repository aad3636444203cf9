import { pauseReason } from '@omk-skills/messages';
import { changeRuns, findRootOfRun, type RunWriter } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { isOpen } from '@omk-skills/workflow';
import { say, worded } from '../history/speech.ts';
import { UserError } from '../user-error.ts';

export function cancel(runId: string | undefined): void {
  const found = worded(() => {
    const root = findRootOfRun(process.cwd(), runId, isOpen);
    return changeRuns(root, { explainPause: pauseReason }, (runs) => cancelRun(runs, runId)).result;
  });
  if (!found) throw new UserError(say.cancel.nothingOpen);
  const { run, wasOpen } = found;
  if (run.status !== 'cancelled') throw new UserError(say.cancel.ended(run.run_id, say.statuses[run.status]));
  console.log(`${say.cancel[wasOpen ? 'done' : 'already'](run.run_id)}\n${say.cancel.howToGoOn(run.skill)}`);
}

/** Cancels the run of that id, or else the latest that is active, or else paused. Gives back its outermost caller. */
function cancelRun(runs: RunWriter, runId: string | undefined): { run: Run; wasOpen: boolean } | undefined {
  const open = runs.list().filter(isOpen);
  const id = runId ?? (open.find(({ status }) => status === 'active') ?? open[0])?.run_id;
  if (id === undefined) return undefined;
  const wasOpen = isOpen(runs.get(id));
  return { run: runs.outermost(runs.send(id, { kind: 'cancel' }).run), wasOpen };
}
