import { closeSync, openSync, type Stats } from 'node:fs';
import { rankByKind } from '../file-kinds.ts';
import { SNAPSHOT_PATIENCE_MS, waitWhileInUse } from '../in-use.ts';
import { asInput, joinRaw, makeStamp, statFile, toGitMode } from '../raw-paths.ts';
import type { IndexFile } from './index-file.ts';
import type { IsolatedGit } from './isolated-git.ts';

const MB = 1024 * 1024;
const LARGEST_STORED = MB;
/** For one snapshot. Past these, a file counts by its size and time. */
const BUDGET = { storedBytes: 16 * MB, hashedBytes: 32 * MB, files: 5000 };

/** A raw path that may have changed, with `<mode> <id>` if the index has it. */
export type Candidates = Map<string, string | undefined>;

/**
 * Brings the index up to date: a file is stored, or only hashed, or only stamped, as the budget allows. Gives back
 * the raw paths of those that are not stored.
 */
export function addFiles(git: IsolatedGit, index: IndexFile, top: string, candidates: Candidates): string[] {
  const gone: string[] = [];
  const stillStamped: string[] = [];
  const present: { path: string; stats: Stats; stamp: string; rank: number; isNew: boolean }[] = [];
  for (const [path, entry] of candidates) {
    const stats = statFile(joinRaw(top, path));
    if (!stats) {
      if (entry) gone.push(path);
      continue;
    }
    const stamp = `${toGitMode(stats)} ${makeStamp(stats, git.idLength)}`;
    if (stamp === entry) stillStamped.push(path);
    else present.push({ path, stats, stamp, rank: rankByKind(path), isNew: entry === undefined });
  }
  present.sort((a, b) => Number(a.isNew) - Number(b.isNew) || a.rank - b.rank || a.stats.size - b.stats.size);

  const left = { ...BUDGET };
  const [stored, hashed]: [string[], string[]] = [[], []];
  const stamps = new Map<string, string>();
  for (const { path, stats, stamp } of present) {
    const { size } = stats;
    const canStore = size <= Math.min(LARGEST_STORED, left.storedBytes);
    const canRead =
      left.files > 0 && (canStore || size <= left.hashedBytes) && isReadable(joinRaw(top, path), stats);
    if (!canRead) {
      stamps.set(path, stamp);
      continue;
    }
    left.files--;
    left[canStore ? 'storedBytes' : 'hashedBytes'] -= size;
    (canStore ? stored : hashed).push(path);
  }

  index.remove(gone);
  index.set([...stamps].map(([path, stamp]) => `${stamp}\t${path}`));
  const update = ['update-index', '-z', '--add', '--remove', '--replace'];
  if (stored.length > 0) git.run([...update, '--stdin'], { input: asInput(stored), ownObjectsOnly: true });
  if (hashed.length > 0) git.run([...update, '--info-only', '--stdin'], { input: asInput(hashed) });
  return [...hashed, ...stamps.keys(), ...stillStamped];
}

function isReadable(file: Buffer, stats: Stats): boolean {
  try {
    // On Windows, only opening a file shows that another program has locked it.
    if (stats.isFile()) closeSync(waitWhileInUse(() => openSync(file, 'r'), SNAPSHOT_PATIENCE_MS));
    return true;
  } catch {
    // Git would give up on the whole snapshot for it.
    return false;
  }
}
