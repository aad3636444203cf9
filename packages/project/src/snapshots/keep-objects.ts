// Our index begins as a copy of the user's, and so names objects that only their repository has. `git gc` may drop
// those, and a nested repository may be deleted, so they are copied.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { rankByKind } from '../file-kinds.ts';
import { ensureDir } from '../files.ts';
import { listEntries } from '../folder.ts';
import { joinRaw, statFile } from '../raw-paths.ts';
import type { Repository } from '../repository.ts';
import { measureObjects } from './contents.ts';
import { asLines, type IsolatedGit } from './isolated-git.ts';

/** For one repository. Past these, a file's object stays borrowed. */
const BUDGET = { files: 20_000, bytes: 64 * 1024 * 1024, largest: 16 * 1024 * 1024 };
const RECENT_MS = 7 * 24 * 60 * 60 * 1000;

export interface IndexedFile {
  id: string;
  rawPath: string;
}

export function keepObjects(
  root: string,
  git: IsolatedGit,
  repository: Repository,
  files: IndexedFile[],
): void {
  const chosen = chooseWithinBudget(repository.top, files);
  // The question costs a process, and the first time nothing has been copied.
  const own = existsSync(git.keptObjectsDir)
    ? measureObjects(git, chosen, { ownObjectsOnly: true })
    : new Map();
  const wanted = chosen.filter((id) => !own.has(id));
  const copy = (some: string[]): void => {
    if (some.length === 0) return;
    const packs = join(git.keptObjectsDir, 'pack');
    ensureDir(root, packs);
    git.run(['pack-objects', '--quiet', '--window=0', join(packs, 'pack')], { input: asLines(some) });
  };
  // A partial clone lacks some, and git would pack none. Asking which costs a third as much as the copy.
  copy(isPartialClone(repository) ? [...measureObjects(git, wanted).keys()] : wanted);
}

function isPartialClone({ commonDir }: Repository): boolean {
  return listEntries(join(commonDir, 'objects/pack')).some(({ name }) => name.endsWith('.promisor'));
}

/** What was written lately comes first: it is what may be only staged, or in a commit that will be amended. */
function chooseWithinBudget(top: string, files: IndexedFile[]): string[] {
  const recentSince = Date.now() - RECENT_MS;
  const ranked = files
    .map(({ id, rawPath }) => {
      const { size = 0, mtimeMs = 0 } = statFile(joinRaw(top, rawPath)) ?? {};
      const isOld = mtimeMs < recentSince;
      return { id, size, isOld, rank: rankByKind(rawPath) };
    })
    .filter(({ size }) => size <= BUDGET.largest)
    .sort((a, b) => Number(a.isOld) - Number(b.isOld) || a.rank - b.rank || a.size - b.size);
  const chosen: string[] = [];
  let bytes = 0;
  for (const { id, size } of ranked.slice(0, BUDGET.files)) {
    bytes += size;
    if (bytes <= BUDGET.bytes) chosen.push(id);
  }
  return chosen;
}
