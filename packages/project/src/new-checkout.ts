// A new worktree has only what is committed. These give it what lies beside that in the user's checkout.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { copyTree } from './file-changes.ts';
import { isInside, openFolder } from './folder.ts';
import { runGit, tryGit } from './git.ts';
import { spellVariable } from './programs.ts';
import type { Environment } from './user-state.ts';

const INCLUDE_FILE = '.worktreeinclude';

/** From the checkout's own clones where it has them, which needs no network and has the commits that were never pushed. */
export function checkOutSubmodules(checkout: string, worktree: string, env: Environment): void {
  const listing = tryGit(
    ['config', '-z', '--file', '.gitmodules', '--get-regexp', '^submodule\\..*\\.path$'],
    { cwd: worktree, env },
  );
  for (const entry of listing.stdout.toString().split('\0').slice(0, -1)) {
    const [key = '', path = ''] = entry.split('\n');
    // .gitmodules may still list one that was removed.
    if (!existsSync(join(worktree, path))) continue;
    const clone = join(checkout, path);
    const fromClone = ['-c', `${key.replace(/path$/, 'url')}=${clone}`, '-c', 'protocol.file.allow=always'];
    const settings = existsSync(join(clone, '.git')) ? fromClone : [];
    runGit([...settings, 'submodule', '--quiet', 'update', '--init', '--', path], { cwd: worktree, env });
    checkOutSubmodules(clone, join(worktree, path), env);
  }
}

/** The files that git ignores and that match its patterns. Gives back their number. */
export function copyIncludedFiles(checkout: string, worktree: string, env: Environment): number {
  const lines = openFolder(checkout).read(INCLUDE_FILE)?.split('\n') ?? [];
  const patterns = lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'));
  if (patterns.length === 0) return 0;
  const options = { cwd: checkout, env };
  const input = runGit(
    ['ls-files', '-z', '--others', '--ignored', ...patterns.map((one) => `--exclude=${one}`)],
    options,
  );
  const ignored = runGit(['check-ignore', '-z', '--stdin'], { ...options, input, alsoFine: [1] });
  const paths = ignored
    .toString()
    .split('\0')
    .filter((path) => path !== '' && !path.split('/').includes('.omk'));
  for (const path of paths) copyTree(join(checkout, path), join(worktree, path));
  return paths.length;
}

/** An install into the user's active environment would point their own checkout's imports at the worktree. */
export function leaveVirtualEnvironment({ VIRTUAL_ENV, ...env }: Environment): Environment {
  const name = spellVariable(env, 'PATH');
  const path = env[name];
  if (!VIRTUAL_ENV || !path) return env;
  const folders = path.split(delimiter).filter((folder) => !isInside(VIRTUAL_ENV, folder));
  return { ...env, [name]: folders.join(delimiter) };
}
