import { lstatSync, type Stats } from 'node:fs';

// A raw path has one character for each byte, as git and the file system have it.

export function toRaw(path: string): string {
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
