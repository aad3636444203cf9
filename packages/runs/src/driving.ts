// How `omk-skills run` hands a run to the conversation that it opens: by its id, in the harness's environment.
import type { Environment } from '@omk-skills/project';
import type { Run } from '@omk-skills/schema';
import type { RunReader } from './reader.ts';
import type { RunWriter } from './writer.ts';

const RUN_VARIABLE = 'OMK_ATTACH';

/** Keeps the run for the next conversation of this driver. Gives back the variable to start its harness with. */
export function reserveRun(runs: RunWriter, id: string, driver: string): Record<string, string> {
  runs.send(id, { kind: 'reserved', driver });
  return { [RUN_VARIABLE]: `${id}:${driver}` };
}

/** The run that waits for this process's conversation. A harness that the model starts later finds it taken. */
export function findReserved(runs: RunReader, env: Environment): Run | undefined {
  const [id, driver] = env[RUN_VARIABLE]?.split(':') ?? [];
  const run = runs.find(id);
  return run?.status === 'active' && run.session_id === '' && run.driver === driver ? run : undefined;
}
