// Where `run --worktree` keeps a project's worktrees. They lie outside the project, since Node would find the
// checkout's modules from inside it, and the project's test runners and linters would find the worktree's files.
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, sep } from 'node:path';
import { isInside } from './folder.ts';
import { shortHash } from './hash.ts';
import { type Environment, findHome } from './user-state.ts';

/** Projects of one name get a folder each. */
function nameFolder(root: string): string {
  // On Windows one folder has many spellings.
  const path = process.platform === 'win32' && existsSync(root) ? realpathSync.native(root) : root;
  return `${basename(path)}-${shortHash(path).slice(0, 8)}`;
}

export function locateWorktrees(root: string, env: Environment): string {
  const dataHome = env.XDG_DATA_HOME || join(findHome(env) || homedir(), '.local', 'share');
  return join(dataHome, 'omk-skills', 'worktrees', nameFolder(root));
}

/** An earlier release made them in the project's `.omk/`. */
export function isOwnWorktree(root: string, dir: string): boolean {
  return isInside(join(root, '.omk'), dir) || dir.split(sep).includes(nameFolder(root));
}
