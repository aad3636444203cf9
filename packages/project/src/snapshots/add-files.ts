import { accessSync, constants, type Stats } from 'node:fs';
import type { IndexFile } from './index-file.ts';
import type { IsolatedGit } from './isolated-git.ts';
import { asInput, joinRaw, makeStamp, statFile, toGitMode } from './raw-paths.ts';

const MB = 1024 * 1024;
const LARGEST_STORED = MB;
/** For one snapshot. Past these, a file counts by its size and time. */
const BUDGET = { storedBytes: 16 * MB, hashedBytes: 32 * MB, files: 5000 };

/** A raw path that may have changed, with `<mode> <id>` if the index has it. */
export type Candidates = Map<string, string | undefined>;

/** Brings the index up to date: a file is stored, or only hashed, or only stamped, as the budget allows. */
export function addFiles(git: IsolatedGit, index: IndexFile, top: string, candidates: Candidates): void {
  const gone: string[] = [];
  const present: { path: string; stats: Stats; stamp: string; isKnown: boolean }[] = [];
  for (const [path, entry] of candidates) {
    const stats = statFile(joinRaw(top, path));
    const stamp = stats && `${toGitMode(stats)} ${makeStamp(stats, git.isSha256 ? 64 : 40)}`;
    if (!stats || !stamp) gone.push(...(entry ? [path] : []));
    else if (stamp !== entry) present.push({ path, stats, stamp, isKnown: entry !== undefined });
  }
  present.sort((a, b) => Number(b.isKnown) - Number(a.isKnown) || a.stats.size - b.stats.size);

  const left = { ...BUDGET };
  const [stored, hashed, stamped]: [string[], string[], string[]] = [[], [], []];
  for (const { path, stats, stamp } of present) {
    const { size } = stats;
    const canStore = size <= Math.min(LARGEST_STORED, left.storedBytes);
    const canRead =
      left.files > 0 && (canStore || size <= left.hashedBytes) && isReadable(joinRaw(top, path), stats);
    if (!canRead) {
      stamped.push(`${stamp}\t${path}`);
      continue;
    }
    left.files--;
    left[canStore ? 'storedBytes' : 'hashedBytes'] -= size;
    (canStore ? stored : hashed).push(path);
  }

  index.remove(gone);
  index.set(stamped);
  const update = ['update-index', '-z', '--add', '--remove', '--replace'];
  if (stored.length > 0) git.run([...update, '--stdin'], { input: asInput(stored) });
  if (hashed.length > 0) git.run([...update, '--info-only', '--stdin'], { input: asInput(hashed) });
}

function isReadable(file: Buffer, stats: Stats): boolean {
  try {
    if (stats.isFile()) accessSync(file, constants.R_OK);
    return true;
  } catch {
    // Git would give up on the whole snapshot for it.
    return false;
  }
}
