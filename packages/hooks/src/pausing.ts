import type { RunReader, RunWriter } from '@omk-skills/runs';
import { hasLostItsDriver } from '@omk-skills/runs/driving';
import type { Run } from '@omk-skills/schema';
import { MAX_MINUTES, type PauseCause } from '@omk-skills/workflow';

/** Pauses a run such that a bare "continue" in the next prompt resumes it. */
export function pauseForNow(runs: RunWriter, id: string, pause: PauseCause): Run {
  const { run } = runs.send(id, { kind: 'pause', pause });
  runs.conversation(run.session_id).briefing_due = true;
  return run;
}

/** Why the run has to pause, if its `--max-minutes` are spent or its `omk-skills run` was killed. */
export function findDuePause(runs: RunReader, run: Run): PauseCause | undefined {
  if (hasLostItsDriver(run)) return { cause: 'driver-gone' };
  const { deadline, flags } = runs.outermost(run);
  return deadline && deadline < runs.now
    ? { cause: 'minutes', detail: Number(flags[MAX_MINUTES]) }
    : undefined;
}
