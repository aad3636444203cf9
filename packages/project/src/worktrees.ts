import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { type Folder, isSamePath, openFolder, routeTo } from './folder.ts';
import { findRepository, listLinkedCheckouts, readGitFile } from './repository.ts';

/** The project's folder in another worktree of its repository. */
export interface Worktree {
  /** From the project's root. */
  path: string;
  folder: Folder;
  /** The commit that it was made from and the one that it is on, where git keeps a log of them. */
  firstCommit?: string;
  lastCommit?: string;
}

export function listWorktrees(root: string): Worktree[] {
  const repository = findRepository(root);
  const checkouts = repository ? listLinkedCheckouts(repository) : [];
  if (!repository || checkouts.length === 0) return [];
  const home = realpathSync.native(root);
  return checkouts.flatMap(({ top, gitDir }) => {
    const dir = join(realpathSync.native(top), routeTo(repository.top, root));
    if (isSamePath(dir, home) || !existsSync(dir)) return [];
    const commits = readGitFile(join(gitDir, 'logs/HEAD')).match(/(?<=^[0-9a-f]+ )(?!0+ )[0-9a-f]+/gm) ?? [];
    return {
      path: routeTo(home, dir),
      folder: openFolder(dir),
      firstCommit: commits[0],
      lastCommit: commits.at(-1),
    };
  });
}

/** Git names a worktree by its real path, and a shell may have come to it through a link. */
export function realFolder(dir: string): string {
  return existsSync(dir) ? realpathSync.native(dir) : dir;
}
