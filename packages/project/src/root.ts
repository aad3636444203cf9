// The one search for the folder that a piece of work belongs to.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { isInside, isSamePath } from './folder.ts';
import { CONFIG_FILE, STATE_DIR } from './paths.ts';
import { findRepository, isRepositoryRoot, listAncestors, listLinkedCheckouts } from './repository.ts';

/**
 * The project that `cwd` lies in. A folder that already holds `ownFile(folder)`, the caller's own record,
 * wins over a nearer one, so that a `cd` into a nested repository or a worktree does not lose the run.
 */
export function findRoot(cwd: string, ownFile?: (dir: string) => string): string {
  const start = resolve(cwd);
  if (ownFile) {
    const holdsOwnFile = (dir: string): boolean => existsSync(ownFile(dir));
    const holder = listAncestors(start).find(holdsOwnFile) ?? listTwinFolders(start).find(holdsOwnFile);
    if (holder) return holder;
  }
  return findUpwards(start, isProjectRoot) ?? start;
}

/** The top of the repository that a folder belongs to. One that holds the whole home folder does not count. */
export function findRepositoryRoot(dir: string): string | undefined {
  return findUpwards(dir, isRepositoryRoot);
}

/**
 * The nearest wanted folder, from `start` upwards. The home and temp folders claim nothing below them: dotfiles
 * may be kept in git, and a run may once have begun there.
 */
export function findUpwards(start: string, isWanted: (dir: string) => boolean): string | undefined {
  const { HOME, USERPROFILE, TMPDIR, TEMP } = process.env;
  const shared = listSpellings([HOME, USERPROFILE, TMPDIR, TEMP, '/tmp']);
  const dirs = listAncestors(resolve(start));
  const end = dirs.findIndex((dir) => shared.some((one) => isSamePath(one, dir)));
  return (end === -1 ? dirs : dirs.slice(0, Math.max(end, 1))).find(isWanted);
}

/** Whether the folder is the user's home, or one above it. */
export function holdsHome(dir: string): boolean {
  const homes = listSpellings([process.env.HOME, process.env.USERPROFILE]);
  return listSpellings([dir]).some((spelling) => homes.some((home) => isInside(spelling, home)));
}

function isProjectRoot(dir: string): boolean {
  return isRepositoryRoot(dir) || [STATE_DIR, CONFIG_FILE].some((marker) => existsSync(join(dir, marker)));
}

/** Those of the folders that exist, as given and with their links resolved. */
function listSpellings(dirs: (string | undefined)[]): string[] {
  return dirs.flatMap((dir) => (dir && existsSync(dir) ? [resolve(dir), realpathSync.native(dir)] : []));
}

/** From a linked worktree: the same folder, and those above it, in each checkout of its repository. */
function listTwinFolders(dir: string): string[] {
  const repository = findRepository(dir);
  if (!repository || repository.gitDir === repository.commonDir) return [];
  const tops = [dirname(repository.commonDir), ...listLinkedCheckouts(repository).map(({ top }) => top)];
  return tops.flatMap((top) =>
    listAncestors(join(top, relative(repository.top, dir))).filter(({ length }) => length >= top.length),
  );
}
