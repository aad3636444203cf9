import { spawnSync } from 'node:child_process';
import { joinCommandLines } from '@omk-skills/project/programs';
import type { Request } from '../request.ts';

const TIMEOUT_MS = 60_000;

/** Runs the user's command in their shell, with `input` on its standard input. Gives back how it failed, if it did. */
export function notify(
  command: string,
  { cwd, place }: Request,
  input: string,
  exitCode: number,
): string | undefined {
  const { status, signal, error } = spawnSync(joinCommandLines(command), {
    shell: true,
    cwd,
    env: { ...place.env, OMK_EXIT_CODE: String(exitCode) },
    input,
    // Our standard output is for the result alone.
    stdio: ['pipe', process.stderr, process.stderr],
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  // A command that leaves its input unread has an error, and has worked.
  if (status === 0) return undefined;
  return status === null ? (error?.message ?? String(signal)) : `exit ${status}`;
}
