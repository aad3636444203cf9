import { setTimeout as sleep } from 'node:timers/promises';
import { type Ending, type Job, limitReached } from '../job.ts';
import { readProgress } from '../progress.ts';
import type { Tally } from '../tally.ts';
import { TICK_MS } from './supervise.ts';

/** Reads the run again. Gives the ending if somebody else has cancelled, removed or moved it. */
export function refresh({ id, place, language }: Job, tally: Tally): Ending | undefined {
  const before = tally.run;
  if (!before) return undefined;
  tally.run = readProgress(place.project, before.run_id, language);
  if (!tally.run) return { kind: 'lost' };
  const { conversation, driver, hasHooks } = tally.run;
  // Where no hook runs, our own model may resume the run by a command.
  const isOurs = before.conversation === '' && (driver === id || !hasHooks);
  if (conversation !== before.conversation && !isOurs) return { kind: 'taken-over' };
  return tally.run.status === 'cancelled' ? { kind: 'by-run' } : undefined;
}

/** For the time between two conversations: why the job has to end now, if it has to. */
export function lookBetween(job: Job, tally: Tally): Ending | undefined {
  const ending = refresh(job, tally);
  job.display.show(tally);
  if (ending) return ending;
  return tally.run?.status === 'active' ? limitReached(job, tally) : { kind: 'by-run' };
}

export async function waitUntil(job: Job, tally: Tally, time: number): Promise<Ending | undefined> {
  for (;;) {
    const ending = lookBetween(job, tally);
    if (ending || Date.now() >= time) return ending;
    await sleep(Math.min(TICK_MS, time - Date.now()));
  }
}
