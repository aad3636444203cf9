import { createHash } from 'node:crypto';
import { closeSync, openSync, readlinkSync, readSync } from 'node:fs';
import { joinRaw } from '@omk-skills/project/snapshots';
import { statsInside } from '../work/disk.ts';

/** A file or a link, byte for byte. Undefined stands for none. */
export interface FileState {
  hash: string;
  /** Absent for a link. */
  permissions?: number;
}

/** What to put at a path: bytes, or a copy of a file. */
export type Content = FileState & ({ bytes: Buffer } | { file: Buffer });

const CHUNK = Buffer.allocUnsafe(256 * 1024);

export function hashOf(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function isSameState(a: FileState | undefined, b: FileState | undefined): boolean {
  return a?.hash === b?.hash && a?.permissions === b?.permissions;
}

export function stateAt(dir: string, rawPath: string): FileState | undefined {
  const stats = statsInside(dir, rawPath);
  const file = joinRaw(dir, rawPath);
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return { hash: hashOf(readlinkSync(file, 'buffer')) };
  return { hash: hashOfFile(file), permissions: stats.mode & 0o777 };
}

export function contentAt(dir: string, rawPath: string, state: FileState): Content {
  const file = joinRaw(dir, rawPath);
  return {
    ...state,
    ...(state.permissions === undefined ? { bytes: readlinkSync(file, 'buffer') } : { file }),
  };
}

function hashOfFile(file: Buffer): string {
  const hash = createHash('sha256');
  const descriptor = openSync(file, 'r');
  try {
    for (let count = readSync(descriptor, CHUNK); count > 0; count = readSync(descriptor, CHUNK))
      hash.update(CHUNK.subarray(0, count));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex');
}

/** Git knows only whether a file is executable. The rest is as the file has it now, or as a new one would. */
export function permissionsFor(gitMode: string, now: number | undefined): number | undefined {
  if (gitMode === '120000') return undefined;
  const permissions = now ?? 0o666 & ~process.umask();
  const isExecutable = gitMode === '100755' && process.platform !== 'win32';
  if (isExecutable === Boolean(permissions & 0o100)) return permissions;
  return isExecutable ? permissions | ((permissions & 0o444) >> 2) : permissions & ~0o111;
}
