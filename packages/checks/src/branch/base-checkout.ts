// The base in a worktree of its own, outside the project, with what its checks need to run.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { type Environment, openFolder, type Project } from '@omk-skills/project';
import { copyTree, discard, removeTree } from '@omk-skills/project/file-changes';
import {
  checkOutSubmodules,
  copyIncludedFiles,
  findRepository,
  GitError,
  leaveVirtualEnvironment,
  runGit,
  tryGit,
} from '@omk-skills/project/git';
import { joinCommandLines } from '@omk-skills/project/programs';
import { listEntries } from '@omk-skills/project/storage';
import { LENDING, LOCK_FILES } from '../ecosystems/index.ts';
import { findInstallCommands } from '../install-commands.ts';
import { mayBeTestSide } from '../tracking/test-side.ts';
import { findLanguage } from '../weakening/languages.ts';
import { refuseBranch } from './base.ts';
import { isRegularFile } from './changes.ts';

export interface BaseCheckout {
  /** The project's folder in it. */
  root: string;
  env: Environment;
}

export interface CheckoutRequest {
  project: Project;
  commit: string;
  changedPaths: string[];
  scratch: string;
  env: Environment;
  onCommand(command: string): void;
}

const FOLDER = 'base';

export function checkOutBase(request: CheckoutRequest): BaseCheckout {
  const { project, commit, scratch, env } = request;
  const from = realpathSync(findRepository(project.root)?.top ?? project.root);
  const to = join(scratch, FOLDER);
  const root = join(to, relative(from, realpathSync(project.root)));
  try {
    // A hook of the project's could install into the user's own checkout.
    const noHooks = ['-c', `core.hooksPath=${join(scratch, 'no-hooks')}`];
    runGit([...noHooks, 'worktree', 'add', '--quiet', '--detach', to, commit], { cwd: from, env });
    checkOutSubmodules(from, to, env);
    copyIncludedFiles(from, to, env);
  } catch (error) {
    if (error instanceof GitError) refuseBranch({ kind: 'replay-failed', detail: error.message });
    throw error;
  }
  const setUp = chooseSetUp(request, root);
  return { root, env: setUp ? install(setUp, root, request) : borrowDependencies(from, to, env) };
}

/** Also takes git's record of it out of the user's repository. */
export function removeBaseCheckout(root: string, scratch: string): void {
  const top = join(scratch, FOLDER);
  if (!existsSync(top)) return;
  // Git for Windows may follow a junction, and so empty the packages that were lent by the user's checkout.
  for (const { name } of listEntries(top)) if (name !== '.git') discard(join(top, name));
  tryGit(['worktree', 'remove', '--force', '--force', top], { cwd: root });
}

/** With the branch's dependencies, a failure that an upgrade brought would look old. */
function chooseSetUp({ project, changedPaths }: CheckoutRequest, root: string): string[] | undefined {
  const hasOtherDependencies = LOCK_FILES.flatMap(Object.keys).some((file) => changedPaths.includes(file));
  const commands = hasOtherDependencies ? findInstallCommands(openFolder(root)) : [];
  return project.config().worktree?.setup ?? (commands.length > 0 ? commands : undefined);
}

function install(commands: string[], root: string, request: CheckoutRequest): Environment {
  const env = leaveVirtualEnvironment(request.env);
  for (const command of commands) {
    request.onCommand(command);
    // Our standard output is for the report alone.
    const { status } = spawnSync(joinCommandLines(command), {
      shell: true,
      cwd: root,
      env,
      stdio: ['ignore', 2, 2],
    });
    if (status !== 0) refuseBranch({ kind: 'replay-failed', detail: command });
  }
  return env;
}

function borrowDependencies(from: string, to: string, env: Environment): Environment {
  const untracked = runGit(['ls-files', '-z', '--others', '--directory'], { cwd: from, env })
    .toString()
    .split('\0')
    .filter((path) => path.endsWith('/'))
    .map((path) => path.slice(0, -1))
    .filter((path) => existsSync(join(to, dirname(path))) && !existsSync(join(to, path)));
  return Object.assign({}, env, ...LENDING.map((lend) => lend({ from, to, untracked })));
}

/** Puts the branch's tests, with their data and helpers, in place of the base's. */
export function copyTestsToBase(changedPaths: string[], root: string, baseRoot: string): void {
  for (const path of changedPaths.filter(holdsOnlyTests)) {
    const [source, destination] = [join(root, path), join(baseRoot, path)];
    removeTree(destination);
    if (isRegularFile(source)) copyTree(source, destination);
  }
}

/** A Rust file may hold both the code and its tests, and so cannot be taken over. */
function holdsOnlyTests(path: string): boolean {
  const language = findLanguage(path);
  if (language && !language.testFiles) return language.testFolders?.test(path) ?? false;
  return mayBeTestSide(path);
}
