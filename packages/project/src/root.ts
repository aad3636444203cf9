import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { CONFIG_FILE } from './paths.ts';
import { ancestorsOf, linkedCheckouts, repositoryAround } from './repository.ts';

const MARKERS = ['.git', '.omk/state', CONFIG_FILE];

/**
 * The home and temp folders, which claim nothing below them. Dotfiles may be kept in git, a run may once have
 * begun there, and Codex's sandbox leaves an empty `.git` in the temp folder.
 */
export function sharedFolders(): string[] {
  const { HOME, USERPROFILE, TMPDIR, TEMP } = process.env;
  const named = [HOME, USERPROFILE, TMPDIR, TEMP, '/tmp'].flatMap((dir) => (dir ? resolve(dir) : []));
  return named.filter((dir) => existsSync(dir)).flatMap((dir) => [dir, realpathSync.native(dir)]);
}

/**
 * The project that `cwd` lies in. A folder that already holds `ownFile(folder)`, the caller's own record,
 * wins over a nearer one, so that a `cd` into a nested repository or a worktree does not lose the run.
 */
export function findRoot(cwd: string, ownFile?: (dir: string) => string): string {
  const start = resolve(cwd);
  const dirs = ancestorsOf(start);
  const shared = sharedFolders();
  const isProject = (dir: string): boolean =>
    !shared.includes(dir) && MARKERS.some((marker) => existsSync(join(dir, marker)));
  const holding = (candidates: string[]): string | undefined =>
    ownFile && candidates.find((dir) => existsSync(ownFile(dir)));
  return holding(dirs) ?? (ownFile && holding(inOtherCheckouts(start))) ?? dirs.find(isProject) ?? start;
}

/** From a linked worktree: the same folder, and those above it, in each checkout of its repository. */
function inOtherCheckouts(dir: string): string[] {
  const repository = repositoryAround(dir);
  if (!repository || repository.gitDir === repository.commonDir) return [];
  const tops = [dirname(repository.commonDir), ...linkedCheckouts(repository).map(({ top }) => top)];
  return tops.flatMap((top) =>
    ancestorsOf(join(top, relative(repository.top, dir))).filter(({ length }) => length >= top.length),
  );
}
