// Windows lets no file be replaced or deleted while a process has it open: another hook, an editor, a virus scanner.
const PATIENCE_MS = 10_000;
/** A project's file may be locked all day, and every snapshot meets it. */
export const SNAPSHOT_PATIENCE_MS = 2000;
/** After one wait was in vain, so that a hundred files that stay locked do not cost a hundred waits. */
const SHORT_PATIENCE_MS = 200;
const IMPATIENT_FOR_MS = 10_000;
/** Windows has one code for "in use" and "denied". A folder is "not empty" while a deleted file in it is open. */
const IN_USE_CODES = ['EBUSY', 'EPERM', 'EACCES', 'ENOTEMPTY'];

/** Called between two tries. A lock that expires by age keeps itself fresh here. */
export const whileWaiting: Set<() => void> = new Set();
/** For each length of wait, when one was last in vain. */
const gaveUpAt = new Map<number, number>();

export function sleepSync(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Tries `action` until no other process is in its way, or the time is up. Then its error is thrown. */
export function waitWhileInUse<Result>(action: () => Result, longestMs: number = PATIENCE_MS): Result {
  if (process.platform !== 'win32') return action();
  const start = performance.now();
  const patience =
    start - (gaveUpAt.get(longestMs) ?? -Infinity) < IMPATIENT_FOR_MS ? SHORT_PATIENCE_MS : longestMs;
  for (let pause = 2; ; pause = Math.min(pause * 2, 64)) {
    try {
      return action();
    } catch (error) {
      if (!mayBeInUse(error)) throw error;
      if (performance.now() - start > patience) {
        gaveUpAt.set(longestMs, performance.now());
        throw error;
      }
    }
    for (const keepFresh of whileWaiting) keepFresh();
    sleepSync(pause * (0.5 + Math.random()));
  }
}

/** The same for a change to a file that exists, with an error that names the file and the likely cause. */
export function changeWhenFree(file: string | Buffer, change: () => void): void {
  try {
    waitWhileInUse(change);
  } catch (cause) {
    if (!mayBeInUse(cause)) throw cause;
    const message = `${file} is held open by another program, such as an editor or a virus scanner, or is protected.`;
    throw Object.assign(new Error(message, { cause }), { code: 'EBUSY', path: String(file) });
  }
}

export function isInUse(error: unknown): error is Error & { path: string } {
  const { code, path } = error as NodeJS.ErrnoException;
  return code === 'EBUSY' && path !== undefined;
}

function mayBeInUse(error: unknown): boolean {
  return process.platform === 'win32' && IN_USE_CODES.includes((error as NodeJS.ErrnoException).code ?? '');
}
