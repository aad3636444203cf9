import { cancelFromTerminal } from '@omk-skills/hooks';
import { say, worded } from '../history/speech.ts';
import { UserError } from '../user-error.ts';

export function cancel(runId: string | undefined): void {
  const found = worded(() => cancelFromTerminal(process.cwd(), runId));
  if (!found) throw new UserError(say.cancel.nothingOpen);
  const { run, wasOpen } = found;
  if (run.status !== 'cancelled') throw new UserError(say.cancel.ended(run.run_id, say.statuses[run.status]));
  console.log(`${say.cancel[wasOpen ? 'done' : 'already'](run.run_id)}\n${say.cancel.howToGoOn(run.skill)}`);
}
