// Our index begins as a copy of the user's, and so names objects that only their repository has. `git gc` may drop
// those, and a nested repository may be deleted, so they are copied.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { rankByKind } from '../file-kinds.ts';
import { ensureDir } from '../files.ts';
import { joinRaw, statFile } from '../raw-paths.ts';
import { measureObjects } from './contents.ts';
import { asLines, type IsolatedGit } from './isolated-git.ts';

/** For one repository. Past these, a file's object stays borrowed. */
const BUDGET = { files: 20_000, bytes: 64 * 1024 * 1024, largest: 16 * 1024 * 1024 };
const RECENT_MS = 7 * 24 * 60 * 60 * 1000;

export interface IndexedFile {
  id: string;
  rawPath: string;
}

export function keepObjects(root: string, git: IsolatedGit, top: string, files: IndexedFile[]): void {
  const ids = files.map(({ id }) => id);
  // The question costs a process, and the first time nothing has been copied.
  const own = existsSync(git.keptObjectsDir) ? measureObjects(git, ids, { ownObjectsOnly: true }) : new Map();
  if (files.every(({ id }) => own.has(id))) return;
  const wanted = chooseWithinBudget(top, files).filter((id) => !own.has(id));
  // A partial clone lacks some, and git would pack none.
  const available = [...measureObjects(git, wanted).keys()];
  if (available.length === 0) return;
  const packs = join(git.keptObjectsDir, 'pack');
  ensureDir(root, packs);
  git.run(['pack-objects', '--quiet', '--window=0', join(packs, 'pack')], { input: asLines(available) });
}

/** What was written lately comes first: it is what may be only staged, or in a commit that will be amended. */
function chooseWithinBudget(top: string, files: IndexedFile[]): string[] {
  const ranked = files
    .map(({ id, rawPath }) => {
      const { size = 0, mtimeMs = 0 } = statFile(joinRaw(top, rawPath)) ?? {};
      const isOld = Date.now() - mtimeMs > RECENT_MS;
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
