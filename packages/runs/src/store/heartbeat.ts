import { existsSync, readdirSync, statSync, utimes, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { discard } from '@omk-skills/project/file-changes';
import { LOGS_DIR } from '@omk-skills/project/paths';
import { randomId } from '@omk-skills/project/storage';

// A file that a running `verify` keeps touching. Its process id would mean nothing outside its sandbox.
const BEAT_MS = 2000;
const SILENT_MS = 10_000;
const SUFFIX = '.running';

/** Gives back the function that stops it. */
export function startHeartbeat(root: string, runId: string): () => void {
  const file = join(root, LOGS_DIR, runId, randomId() + SUFFIX);
  writeFileSync(file, '', { mode: 0o600 });
  // A beat that fails, because the file is gone or in use, is only missed.
  const timer = setInterval(() => utimes(file, new Date(), new Date(), () => {}), BEAT_MS);
  return () => {
    clearInterval(timer);
    discard(file);
  };
}

export function isVerifying(root: string, runId: string): boolean {
  const dir = join(root, LOGS_DIR, runId);
  const isFresh = (name: string): boolean =>
    Math.abs(Date.now() - (statSync(join(dir, name), { throwIfNoEntry: false })?.mtimeMs ?? 0)) < SILENT_MS;
  return existsSync(dir) && readdirSync(dir).some((name) => name.endsWith(SUFFIX) && isFresh(name));
}
