// How `omk-skills run` hands a run to the conversation that it opens: by its id, in the harness's environment.
import type { Environment } from '@omk-skills/project';
import { hasProcessEnded } from '@omk-skills/project/processes';
import type { Driving, Run } from '@omk-skills/schema';
import type { RunReader } from './reader.ts';
import type { RunWriter } from './writer.ts';

const RUN_VARIABLE = 'OMK_ATTACH';

/** Keeps the run for the next conversation of this driver. Gives back the variable to start its harness with. */
export function reserveRun(
  runs: RunWriter,
  id: string,
  driver: string,
  driving?: Driving,
): Record<string, string> {
  runs.send(id, { kind: 'reserved', driver, driving });
  return { [RUN_VARIABLE]: `${id}:${driver}` };
}

export function isOpenedByDriver(env: Environment): boolean {
  return Boolean(env[RUN_VARIABLE]);
}

/** The run that waits for this process's conversation. A harness that the model starts later finds it taken. */
export function findReserved(runs: RunReader, env: Environment): Run | undefined {
  const [id, driver] = env[RUN_VARIABLE]?.split(':') ?? [];
  const run = runs.find(id);
  return run?.status === 'active' && run.session_id === '' && run.driver === driver ? run : undefined;
}

/** Whether the `omk-skills run` that drives it was killed, so that nothing keeps its limits or takes its steps. */
export function hasLostItsDriver({ status, driving }: Run): boolean {
  return status === 'active' && driving !== undefined && hasProcessEnded(driving);
}

export function pauseIfDriverIsGone(runs: RunWriter, run: Run): Run {
  if (!hasLostItsDriver(run)) return run;
  return runs.send(run.run_id, { kind: 'pause', pause: { cause: 'driver-gone' } }).run;
}

/** The pass that the run is, or that it works for. */
export function findPass(runs: RunReader, run: Run): Run | undefined {
  return runs.chain(run).find(({ pass }) => pass);
}
