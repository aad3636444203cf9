import { join } from 'node:path';
import { type OutputFile, sha256 } from '@omk-skills/compiler';
import type { Change, FileState } from '../disk/change.ts';
import { isLink, readState } from '../disk/read.ts';

export interface FilesPlan {
  changes: Change[];
  /** The receipt's `files` afterwards. */
  hashes: Record<string, string>;
  /** Edited by the user, and left as they are. */
  kept: string[];
}

interface FilesRequest {
  base: string;
  /** With paths from `base`. */
  wanted: OutputFile[];
  recorded: Record<string, string>;
  /** Paths of packs that stay installed as they are, edits and all. */
  carried: Set<string>;
  force: boolean;
}

export function stateOf({ contents, executable }: Omit<OutputFile, 'path'>): FileState {
  return { contents: Buffer.from(contents), mode: executable ? 0o755 : 0o644 };
}

/** Git may have checked a project's files out with other line endings, which is no edit. */
export function hasHash({ contents }: FileState, hash: string | undefined): boolean {
  return sha256(contents) === hash || sha256(contents.toString().replaceAll('\r\n', '\n')) === hash;
}

/** Compares three versions of each file: what we wrote, what is there, and what is wanted. */
export function planFiles({ base, wanted, recorded, carried, force }: FilesRequest): FilesPlan {
  const plan: FilesPlan = { changes: [], hashes: {}, kept: [] };
  const wantedAt = new Map(wanted.map((file) => [file.path, stateOf(file)]));
  const conflicts: string[] = [];

  for (const path of [...new Set([...wantedAt.keys(), ...Object.keys(recorded)])].sort()) {
    const file = join(base, path);
    const [written, before, after] = [recorded[path], readState(file), wantedAt.get(path)];
    const hash = carried.has(path) && written ? written : after && sha256(after.contents);
    if (hash) plan.hashes[path] = hash;
    if (carried.has(path) || (before ? after && isCurrent(before, after) : !after)) continue;

    if (force || !before || (hasHash(before, written) && !isLink(file)))
      plan.changes.push({ file, before, after });
    else if (written && (!after || hash === written)) {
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
  return hasHash(before, sha256(after.contents)) && !lacksExecute;
}
