import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { waitsForUser } from '../runs/lifecycle.ts';

/** Only the model can start or end the harness's goal, so it is told whenever that is due. */
export function goalAdvice({ dialect: { goal }, store }: Context, run: Run): string[] {
  if (!goal) return [];
  const isDriving = store.conversation(run.session_id).goal_reminders !== undefined;
  if (run.status === 'active' && !waitsForUser(run)) return isDriving ? [] : [goal.start];
  if (!isDriving) return [];
  return [run.status === 'complete' ? goal.finish : goal.suspend];
}
