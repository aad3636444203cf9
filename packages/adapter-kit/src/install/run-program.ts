import type { SpawnSyncOptions } from 'node:child_process';
import spawn from 'cross-spawn';

export interface Outcome {
  ok: boolean;
  stdout: string;
  /** Its error output, or why it did not run. */
  complaint: string;
}

/** cross-spawn, because on Windows npm and most harnesses are `.cmd` files, which Node will not start. */
export function runProgram(program: string, args: string[], options: SpawnSyncOptions): Outcome {
  const { status, signal, error, stdout, stderr } = spawn.sync(program, args, {
    ...options,
    encoding: 'utf8',
  });
  return {
    ok: status === 0,
    stdout: stdout ?? '',
    complaint: stderr?.trim() || error?.message || `it ended with ${signal ?? `code ${status}`}`,
  };
}
