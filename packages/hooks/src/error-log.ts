import { appendFileSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Environment } from '@omk-skills/project';
import { moveFile } from '@omk-skills/project/file-changes';
import { userStateFile } from '@omk-skills/project/user-state';
import { keepStart } from '@omk-skills/text';

const MAX_BYTES = 256 * 1024;

/** Outside any project, since an unwritable project is one of the things that it records. */
export function hookErrorLog(env: Environment): string | undefined {
  return userStateFile(env, 'hook-errors.log');
}

export function logHookError(harness: string, error: unknown): void {
  const message = keepStart(error instanceof Error ? error.message : String(error), 1000);
  const file = hookErrorLog(process.env);
  try {
    if (!file) throw error;
    mkdirSync(dirname(file), { recursive: true });
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES) moveFile(file, `${file}.old`);
    appendFileSync(
      file,
      `${JSON.stringify({ format: 1, at: new Date().toISOString(), harness, message })}\n`,
    );
  } catch {
    // With no log to write to, stderr is all that is left.
    console.error(`omk: ${message}`);
  }
}
