// The one place that starts git.
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { locateProgram } from './programs.ts';

/** Inside a git hook, these would point every command at that hook's repository, whatever the folder. */
const REPOSITORY_VARIABLES = [
  'GIT_DIR',
  'GIT_WORK_TREE',
  'GIT_INDEX_FILE',
  'GIT_OBJECT_DIRECTORY',
  'GIT_COMMON_DIR',
  'GIT_PREFIX',
  'GIT_NAMESPACE',
];

const GIT_IS_MISSING = 'This needs git, which is not on the PATH. Install it, and try again.';

export interface GitOptions {
  cwd: string;
  /** By default, that of this process. The variables that name a repository are dropped from it. */
  env?: NodeJS.ProcessEnv;
  /** Variables to set on top of that. */
  variables?: NodeJS.ProcessEnv;
  input?: Buffer;
  /** Exit codes besides 0 that are an answer. */
  alsoFine?: number[];
  timeoutMs?: number;
  /** A folder for files that take the place of pipes. Some sandboxes give a child's pipes no data. */
  scratchDir?: string;
}

export interface GitResult {
  ok: boolean;
  stdout: Buffer;
  /** Git's own error output, or why it did not run. */
  message: string;
}

/** Git is missing, or could not do it. */
export class GitError extends Error {}

/** Gives git's output, or throws a `GitError` with git's own message. */
export function runGit(args: string[], options: GitOptions): Buffer {
  const { ok, stdout, message } = tryGit(args, options);
  if (ok) return stdout;
  // No failure of git's, which a caller might work around.
  if (message.includes('No space left on device'))
    throw Object.assign(new Error(message), { code: 'ENOSPC' });
  throw new GitError(message);
}

export function tryGit(args: string[], options: GitOptions): GitResult {
  const { cwd, env = process.env, variables, input, alsoFine = [], timeoutMs, scratchDir } = options;
  const spawnOptions = {
    cwd,
    env: { ...withoutRepositoryVariables(env), ...variables },
    timeout: timeoutMs,
    maxBuffer: Number.POSITIVE_INFINITY,
    windowsHide: true,
  };
  const git = locateProgram('git', env);
  // Without this, Git for Windows gives up at 260 characters, which our own folders pass in a deep project.
  const all = process.platform === 'win32' ? ['-c', 'core.longpaths=true', ...args] : args;
  const { status, signal, error, stdout, stderr } = scratchDir
    ? spawnThroughFiles(scratchDir, input, (stdio) => spawnSync(git, all, { ...spawnOptions, stdio }))
    : spawnSync(git, all, { ...spawnOptions, input });
  // A missing folder has the same code.
  const isMissing = (error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT' && existsSync(cwd);
  const failure = isMissing ? GIT_IS_MISSING : error?.message;
  return {
    ok: status === 0 || (status !== null && alsoFine.includes(status)),
    stdout: stdout ?? Buffer.alloc(0),
    message: stderr?.toString().trim() || failure || `git ended with ${signal ?? `code ${status}`}`,
  };
}

export function withoutRepositoryVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.includes(name)));
}

/** Undefined when git could not do it. */
export function unlessGitFails<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

/** The objects in the output of `cat-file --batch`, by id. One that git lacks is left out. */
export function parseObjectBatch(output: Buffer): Map<string, Buffer> {
  const objects = new Map<string, Buffer>();
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf('\n', at) + 1;
    const [id = '', , size] = output.toString('latin1', at, start).split(' ');
    at = start;
    if (size === undefined) continue;
    objects.set(id, output.subarray(start, start + Number(size)));
    at += Number(size) + 1;
  }
  return objects;
}

function spawnThroughFiles<Ended extends object>(
  dir: string,
  input: Buffer | undefined,
  spawn: (stdio: (number | 'ignore')[]) => Ended,
): Ended & { stdout: Buffer; stderr: Buffer } {
  const [inFile, outFile, errorFile] = [join(dir, 'in'), join(dir, 'out'), join(dir, 'error')];
  if (input) writeFileSync(inFile, input);
  const stdin = input ? openSync(inFile, 'r') : 'ignore';
  const stdio = [stdin, openSync(outFile, 'w'), openSync(errorFile, 'w')] as const;
  try {
    return { ...spawn([...stdio]), stdout: readFileSync(outFile), stderr: readFileSync(errorFile) };
  } finally {
    for (const descriptor of stdio) if (descriptor !== 'ignore') closeSync(descriptor);
  }
}
