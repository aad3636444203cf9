import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** Where git keeps a checkout's things. Found by looking, since git itself may be missing or may refuse. */
export interface Repository {
  top: string;
  gitDir: string;
  /** What all its worktrees share. */
  commonDir: string;
}

export function listAncestors(start: string): string[] {
  const dirs = [start];
  for (let dir = start; dirname(dir) !== dir; dir = dirname(dir)) dirs.push(dirname(dir));
  return dirs;
}

/** The repository whose checkout begins at `top`. A sandbox may leave an empty `.git`, which is none. */
export function openRepository(top: string): Repository | undefined {
  const dotGit = join(top, '.git');
  if (!existsSync(dotGit)) return undefined;
  const gitDir = statSync(dotGit).isFile()
    ? resolve(top, readGitFile(dotGit).replace(/^gitdir: /, ''))
    : dotGit;
  if (!existsSync(join(gitDir, 'HEAD'))) return undefined;
  return { top, gitDir, commonDir: resolve(gitDir, readGitFile(join(gitDir, 'commondir'))) };
}

export function isRepositoryRoot(dir: string): boolean {
  return openRepository(dir) !== undefined;
}

/** The repository that git would use in that folder. */
export function findRepository(dir: string): Repository | undefined {
  for (const top of listAncestors(dir)) {
    const repository = openRepository(top);
    if (repository) return repository;
  }
  return undefined;
}

/** Those that `git worktree add` made. */
export function listLinkedCheckouts({ commonDir }: Repository): Repository[] {
  const folder = join(commonDir, 'worktrees');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => join(folder, name))
    .flatMap((gitDir) => openRepository(dirname(resolve(gitDir, readGitFile(join(gitDir, 'gitdir'))))) ?? []);
}

/** Empty when there is no such file. */
export function readGitFile(file: string): string {
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
}
