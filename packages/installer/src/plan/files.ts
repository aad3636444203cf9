import { statSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '@omk-skills/adapter-kit/build';
import type { Change, FileState } from '../disk/change.ts';
import { filesUnder, isFolder, isLink, MAX_TEXT_BYTES, readState } from '../disk/read.ts';

export interface FilesPlan {
  changes: Change[];
  /** The receipt's `files` afterwards. */
  hashes: Record<string, string>;
  /** Edited by the user, and left as they are. */
  kept: string[];
}

interface FilesRequest {
  base: string;
  /** By path from `base`. */
  wanted: Map<string, FileState>;
  recorded: Record<string, string>;
  /** Paths of packs that stay installed as they are, edits and all. */
  carried: Set<string>;
  force: boolean;
}

/** Git may have checked a project's files out with other line endings, which is no edit. */
export function hasHash(state: FileState, hash: string | undefined): boolean {
  if (state.hash === hash) return true;
  if (state.source && statSync(state.source).size > MAX_TEXT_BYTES) return false;
  const { contents } = state;
  return contents.includes('\r\n') && sha256(contents.toString().replaceAll('\r\n', '\n')) === hash;
}

/** Compares three versions of each file: what we wrote, what is there, and what is wanted. */
export function planFiles({ base, wanted, recorded, carried, force }: FilesRequest): FilesPlan {
  const plan: FilesPlan = { changes: [], hashes: {}, kept: [] };
  const conflicts: string[] = [];
  const removed = new Set<string>();
  // Removals go first, so that a file and a folder can take each other's place.
  const dropped = Object.keys(recorded).filter((path) => !wanted.has(path));

  for (const path of [...dropped.sort(), ...[...wanted.keys()].sort()]) {
    const file = join(base, path);
    const isEmptied = isFolder(file) && !isLink(file) && filesUnder(file).every((one) => removed.has(one));
    const [written, after] = [recorded[path], wanted.get(path)];
    const before = isEmptied ? undefined : readState(file);
    const hash = carried.has(path) && written ? written : after?.hash;
    if (hash) plan.hashes[path] = hash;
    if (carried.has(path) || (before ? after && isCurrent(before, after) : !after)) continue;

    if (force || !before || (hasHash(before, written) && !isLink(file))) {
      plan.changes.push({ file, before, after });
      if (!after) removed.add(file);
    } else if (written && (!after || hash === written)) {
      plan.hashes[path] = written;
      plan.kept.push(file);
    } else conflicts.push(`  ${file} (${written ? 'you edited it' : 'omk-skills did not write it'})`);
  }
  if (conflicts.length === 0) return plan;
  throw new Error(
    `These files would be overwritten, so nothing was changed:\n${conflicts.join('\n')}\nMove them away, or pass --force.`,
  );
}

function isCurrent(before: FileState, after: FileState): boolean {
  const lacksExecute = process.platform !== 'win32' && (after.mode & ~before.mode & 0o100) !== 0;
  return hasHash(before, after.hash) && !lacksExecute;
}
