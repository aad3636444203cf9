import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** Where git keeps a checkout's things. Found by looking, since git itself may be missing or may refuse. */
export interface Repository {
  top: string;
  gitDir: string;
  /** What all its worktrees share. */
  commonDir: string;
}

export function ancestorsOf(start: string): string[] {
  const dirs = [start];
  for (let dir = start; dirname(dir) !== dir; dir = dirname(dir)) dirs.push(dirname(dir));
  return dirs;
}

/** The repository whose checkout begins at `top`. A sandbox may leave an empty `.git`, which is none. */
export function repositoryAt(top: string): Repository | undefined {
  const dotGit = join(top, '.git');
  const stats = statSync(dotGit, { throwIfNoEntry: false });
  if (!stats) return undefined;
  const gitDir = stats.isFile() ? resolve(top, textIn(dotGit).replace(/^gitdir: /, '')) : dotGit;
  if (!existsSync(join(gitDir, 'HEAD'))) return undefined;
  return { top, gitDir, commonDir: resolve(gitDir, textIn(join(gitDir, 'commondir'))) };
}

export function repositoryAround(dir: string): Repository | undefined {
  for (const top of ancestorsOf(dir)) {
    const repository = repositoryAt(top);
    if (repository) return repository;
  }
  return undefined;
}

/** Those that `git worktree add` made. */
export function linkedCheckouts({ commonDir }: Repository): Repository[] {
  const folder = join(commonDir, 'worktrees');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => join(folder, name))
    .flatMap((gitDir) => repositoryAt(dirname(resolve(gitDir, textIn(join(gitDir, 'gitdir'))))) ?? []);
}

/** Empty when there is no such file. */
export function textIn(file: string): string {
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
}
