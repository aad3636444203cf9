import { lstatSync, lutimesSync, readFileSync, writeFileSync } from 'node:fs';
import { discard, removeFile, removeTree } from './file-changes.ts';
import { sleepSync, waitWhileInUse, whileWaiting } from './in-use.ts';
import { refuse } from './problem.ts';
import { randomId } from './random-id.ts';

// By age, not by process id: in some sandboxes every command has the same one.
const STALE_MS = 4000;
const GIVE_UP_MS = 25_000;

export interface Lock {
  /** False once another process has taken it over as stale. */
  isHeld(): boolean;
  release(): void;
}

export function acquireLock(file: string): Lock {
  const token = randomId();
  // The wall clock may jump.
  const deadline = performance.now() + GIVE_UP_MS;
  while (!create(file, token)) {
    if (performance.now() > deadline) refuse({ kind: 'locked', file });
    if (isStale(file)) breakLock(file);
    sleepSync(10 + Math.random() * 40);
  }
  const isHeld = (): boolean => {
    try {
      return waitWhileInUse(() => readFileSync(file, 'utf8')) === token;
    } catch {
      // Removed as stale.
      return false;
    }
  };
  const keepFresh = (): void => touch(file);
  whileWaiting.add(keepFresh);
  const release = (): void => {
    whileWaiting.delete(keepFresh);
    // If it cannot be removed, it goes stale.
    if (isHeld()) discard(file);
  };
  return { isHeld, release };
}

function create(file: string, token: string): boolean {
  try {
    waitWhileInUse(() => writeFileSync(file, token, { flag: 'wx', mode: 0o600 }));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

function touch(file: string): void {
  try {
    lutimesSync(file, new Date(), new Date());
  } catch {
    // It has been broken, which `isHeld` tells.
  }
}

function isStale(file: string): boolean {
  const stats = waitWhileInUse(() => lstatSync(file, { throwIfNoEntry: false }));
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) > STALE_MS;
}

/** One at a time, or a slow second breaker would remove the lock that the first has just taken. */
function breakLock(file: string): void {
  const turn = `${file}.break`;
  if (isStale(turn)) removeFile(turn);
  if (!create(turn, '')) return;
  if (isStale(file)) removeTree(file);
  removeFile(turn);
}
