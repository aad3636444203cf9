import { createHash } from 'node:crypto';
import { closeSync, openSync, readlinkSync, readSync } from 'node:fs';
import { waitWhileInUse } from '@omk-skills/project/in-use';
import { joinRaw, statInside } from '@omk-skills/project/raw-paths';

/** A file or a link, byte for byte. Undefined stands for none. */
export interface FileState {
  hash: string;
  /** Absent for a link. */
  permissions?: number;
}

/** What to put at a path: bytes, or a copy of a file. */
export type Content = FileState & ({ bytes: Buffer } | { file: Buffer });

const CHUNK = Buffer.allocUnsafe(256 * 1024);

export function hashBytes(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function isSameState(a: FileState | undefined, b: FileState | undefined): boolean {
  return a?.hash === b?.hash && a?.permissions === b?.permissions;
}

export function readState(dir: string, rawPath: string): FileState | undefined {
  const stats = statInside(dir, rawPath);
  const file = joinRaw(dir, rawPath);
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return { hash: hashBytes(readlinkSync(file, 'buffer')) };
  return { hash: hashFile(file), permissions: stats.mode & 0o777 };
}

export function readContent(dir: string, rawPath: string, state: FileState): Content {
  const file = joinRaw(dir, rawPath);
  return {
    ...state,
    ...(state.permissions === undefined ? { bytes: readlinkSync(file, 'buffer') } : { file }),
  };
}

function hashFile(file: Buffer): string {
  const hash = createHash('sha256');
  const descriptor = waitWhileInUse(() => openSync(file, 'r'));
  try {
    for (let count = readSync(descriptor, CHUNK); count > 0; count = readSync(descriptor, CHUNK))
      hash.update(CHUNK.subarray(0, count));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex');
}
