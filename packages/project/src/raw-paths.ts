import { lstatSync, type Stats } from 'node:fs';

// A raw path has one character for each byte, as git and the file system have it.

const NOT_ASCII = /[^ -~]/;

export function toRaw(path: string): string {
  if (!NOT_ASCII.test(path)) return path;
  return Buffer.from(path).toString('latin1');
}

export function fromRaw(raw: string): string {
  return Buffer.from(raw, 'latin1').toString();
}

export function joinRaw(dir: string, raw: string): Buffer {
  return Buffer.from(`${toRaw(dir)}/${raw}`, 'latin1');
}

/** For git's `-z --stdin`. */
export function asInput(rawLines: string[]): Buffer {
  return Buffer.from(rawLines.map((line) => `${line}\0`).join(''), 'latin1');
}

/** Undefined for all but a file or a link. */
export function statFile(file: Buffer): Stats | undefined {
  try {
    const stats = lstatSync(file);
    return stats.isFile() || stats.isSymbolicLink() ? stats : undefined;
  } catch {
    // It is gone, or a folder on its path is.
    return undefined;
  }
}

export function toGitMode(stats: Stats): string {
  return stats.isSymbolicLink() ? '120000' : stats.mode & 0o100 ? '100755' : '100644';
}

/** An id made of size and time, for a file that is not read. */
export function makeStamp({ size, mtimeMs }: Stats, length: number): string {
  const hex = (value: number): string => Math.abs(Math.round(value)).toString(16).padStart(16, '0');
  return (hex(size) + hex(mtimeMs * 1000)).padStart(length, 'f');
}

/** The folders on the way to a path, the outermost first. */
export function listParentFolders(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** The first folder on a raw path's way that is a file or a link instead. */
export function findObstacle(dir: string, rawPath: string): string | undefined {
  return listParentFolders(rawPath).find(
    (folder) => lstatSync(joinRaw(dir, folder), { throwIfNoEntry: false })?.isDirectory() === false,
  );
}

/** Of a file or a link. What lies behind a link to a folder is not at this path. */
export function statInside(dir: string, rawPath: string): Stats | undefined {
  const stats = statFile(joinRaw(dir, rawPath));
  return stats && findObstacle(dir, rawPath) === undefined ? stats : undefined;
}

/** The latest that a file can have been changed. For one that is gone, that is when its nearest folder last changed. */
export function readChangeTime(dir: string, rawPath: string): number {
  for (const path of [rawPath, ...listParentFolders(rawPath).reverse(), '.']) {
    try {
      const { mtimeMs, ctimeMs } = lstatSync(joinRaw(dir, path));
      return Math.max(mtimeMs, ctimeMs);
    } catch {
      // It is gone too.
    }
  }
  return Number.POSITIVE_INFINITY;
}
