import type { HookOutcome } from '@omk-skills/messages/data';
import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { pauseForNow } from '../pausing.ts';
import { cancelSkill } from '../skills.ts';
import { viewRun } from '../view.ts';

/** A stop that is less than a clear cancel only pauses, so it costs nothing to be wrong. */
export function stopByWord(context: Context, run: Run, stop: 'cancel' | 'pause'): HookOutcome {
  if (stop === 'cancel') return cancelSkill(context, run);
  const paused = pauseForNow(context.runs, run.run_id, { cause: 'asked' });
  return { kind: 'paused-by-user', view: viewRun(context, paused) };
}
