import { lstatSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10 + Math.random() * 40);
  }
  const isHeld = (): boolean => {
    try {
      return readFileSync(file, 'utf8') === token;
    } catch {
      // Removed as stale.
      return false;
    }
  };
  return { isHeld, release: () => isHeld() && rmSync(file, { force: true }) };
}

function create(file: string, token: string): boolean {
  try {
    writeFileSync(file, token, { flag: 'wx', mode: 0o600 });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

function isStale(file: string): boolean {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) > STALE_MS;
}

/** One at a time, or a slow second breaker would remove the lock that the first has just taken. */
function breakLock(file: string): void {
  const turn = `${file}.break`;
  if (isStale(turn)) rmSync(turn, { force: true });
  if (!create(turn, '')) return;
  if (isStale(file)) rmSync(file, { force: true, recursive: true });
  rmSync(turn, { force: true });
}
