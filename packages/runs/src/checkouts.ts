import { existsSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { findRoot, isSamePath } from '@omk-skills/project';
import { findRepository, isOwnWorktree, listLinkedCheckouts } from '@omk-skills/project/git';
import { runFile } from '@omk-skills/project/paths';
import { type RunListing, Store } from './store/store.ts';

// A terminal may be in another checkout of the repository than the one that keeps the run.

function listOtherCheckouts(root: string): string[] {
  const repository = findRepository(root);
  if (!repository) return [];
  const { commonDir, top } = repository;
  const main = basename(commonDir) === '.git' ? [dirname(commonDir)] : [];
  return [...main, ...listLinkedCheckouts(repository).map((checkout) => checkout.top)]
    .map((other) => join(other, relative(top, root)))
    .filter((dir) => !isSamePath(dir, root));
}

/** Those that `run --worktree` made from this checkout. Each keeps its runs itself, and they count as this one's. */
export function ownWorktrees(root: string): string[] {
  return listOtherCheckouts(root).filter((dir) => isOwnWorktree(root, dir));
}

/** The project that has that file, or else the one that `cwd` lies in. */
export function findRootHolding(cwd: string, fileIn: (root: string) => string): string {
  const root = findRoot(cwd, fileIn);
  return [root, ...listOtherCheckouts(root)].find((dir) => existsSync(fileIn(dir))) ?? root;
}

/** The project of that run. Without an id, that of this checkout's latest wanted run, or else of another's. */
export function findRootOfRun(
  cwd: string,
  runId: string | undefined,
  isWanted: (run: RunListing) => boolean = () => true,
): string {
  if (runId !== undefined) return findRootHolding(cwd, (dir) => runFile(dir, runId));
  const root = findRoot(cwd);
  const findLastChange = (dir: string): string => new Store(dir).list().find(isWanted)?.updated_at ?? '';
  const pickLatest = (dirs: string[]): string =>
    dirs.reduce((best, dir) => (findLastChange(dir) > findLastChange(best) ? dir : best), root);
  const own = pickLatest(ownWorktrees(root));
  return findLastChange(own) ? own : pickLatest(listOtherCheckouts(root));
}
