import { spawnSync } from 'node:child_process';
import { type Command, type Ended, WarmProcess } from './warm/client.ts';

/** Windows has no `mkfifo`. There, and in the suites with no scratch folder, each command is a process of its own. */
const SHARES_PROCESS = process.platform !== 'win32' && process.env.OMK_TEST_SCRATCH !== undefined;
let warm: WarmProcess | undefined;

/** Runs one of our built programs to its end. */
export function runNode(command: Command): Ended {
  const { argv, cwd, env, input } = command;
  // Node reads these only as it starts.
  if (!SHARES_PROCESS || Object.keys(env).some((name) => name.startsWith('NODE_')))
    return spawnSync(process.execPath, argv, { cwd, env, input, encoding: 'utf8' });
  if (!warm || warm.isGone) warm = new WarmProcess();
  return warm.run(command);
}
