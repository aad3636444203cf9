// A new worktree has only what is committed. This gives it what the checks need besides.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findInstallCommands } from '@omk-skills/checks';
import { runPhrases } from '@omk-skills/messages';
import { type Environment, isInside, openFolder, openProject } from '@omk-skills/project';
import { GitError, runGit, tryGit } from '@omk-skills/project/git';
import type { Display } from '../display.ts';
import { CannotRun, type Request } from '../request.ts';
import type { Worktree } from './worktree.ts';

const INCLUDE_FILE = '.worktreeinclude';

export function setUpWorktree(
  { place, language }: Request,
  home: string,
  worktree: Worktree,
  display: Display,
): void {
  const phrases = runPhrases(language);
  const configured = openProject(home).config().worktree?.setup;
  try {
    if (existsSync(join(worktree.top, '.gitmodules')))
      display.say(phrases.settingUp('git submodule update --init'));
    checkOutSubmodules(place.project, worktree.top, place.env);
    const copied = copyIncludedFiles(place.project, worktree.top, place.env);
    if (copied > 0) display.say(phrases.copiedIncluded(copied));
  } catch (error) {
    throw error instanceof GitError ? new CannotRun(phrases.worktreeFailed(error.message)) : error;
  }
  const commands = configured ?? findInstallCommands(openFolder(worktree.root));
  const env = configured ? place.env : leaveVirtualEnvironment(place.env);
  for (const command of commands) {
    display.say(phrases.settingUp(command));
    // Our standard output is for the result alone.
    const { status } = spawnSync(command, { shell: true, cwd: worktree.root, env, stdio: ['ignore', 2, 2] });
    if (status !== 0) throw new CannotRun(phrases.setUpFailed(command));
  }
}

/** From the checkout's own clones where it has them, which needs no network and has the commits that were never pushed. */
function checkOutSubmodules(checkout: string, worktree: string, env: Environment): void {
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
function copyIncludedFiles(checkout: string, worktree: string, env: Environment): number {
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
  for (const path of paths)
    cpSync(join(checkout, path), join(worktree, path), { recursive: true, verbatimSymlinks: true });
  return paths.length;
}

/** An install into the user's active environment would point their own checkout's imports at the worktree. */
function leaveVirtualEnvironment({ VIRTUAL_ENV, ...env }: Environment): Environment {
  if (!VIRTUAL_ENV || !env.PATH) return env;
  const folders = env.PATH.split(delimiter).filter((folder) => !isInside(VIRTUAL_ENV, folder));
  return { ...env, PATH: folders.join(delimiter) };
}
