import type { Context, HookOutcome } from '@omk-skills/runs';
import { pauseForNow, viewRun } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { cancelSkill } from '../skills.ts';

/** A stop that is less than a clear cancel only pauses, so it costs nothing to be wrong. */
export function stopByWord(context: Context, run: Run, stop: 'cancel' | 'pause'): HookOutcome {
  if (stop === 'cancel') return cancelSkill(context, run);
  pauseForNow(context, run, { cause: 'asked' });
  return { kind: 'paused-by-user', view: viewRun(context, run) };
}
