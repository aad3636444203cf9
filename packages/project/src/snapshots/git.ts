import { spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ensureDir } from '../files.ts';
import { SNAPSHOTS_DIR } from '../paths.ts';
import { randomId } from '../random-id.ts';
import type { Repository } from '../repository.ts';

const TIMEOUT_MS = 20_000;
/** All that is taken from the user's git config. None of it names a program. */
const BORROWED =
  '^(core\\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|longpaths|excludesfile|attributesfile)|extensions\\.objectformat)$';
const FIXED = [
  'core.safecrlf=false',
  'core.splitindex=false',
  'core.quotepath=false',
  // Deflating is slow, and what a snapshot may store is capped.
  'core.loosecompression=0',
];

/** Git is missing, or could not do it. */
class GitFailure extends Error {}

export interface GitOptions {
  input?: Buffer;
  index?: string;
  /** Exit codes besides 0 that are an answer. */
  alsoFine?: number[];
}

/**
 * Git with a throwaway repository of our own. It reads a project's files and objects and none of its config, so it
 * runs no filter or hook, has no quarrel with the owner, and writes only under `.omk/`.
 */
export class Git {
  readonly dir: string;
  readonly #env: NodeJS.ProcessEnv;
  readonly #userEnv: NodeJS.ProcessEnv;
  #cwd: string;
  #settings = FIXED;

  /** Gives `use` a repository that can read the objects of those given, and removes it afterwards. */
  static with<Result>(root: string, readable: (Repository | undefined)[], use: (git: Git) => Result): Result {
    const git = new Git(root, readable);
    try {
      return use(git);
    } finally {
      rmSync(git.dir, { recursive: true, force: true });
    }
  }

  private constructor(root: string, readable: (Repository | undefined)[]) {
    const objects = join(root, SNAPSHOTS_DIR, 'objects');
    ensureDir(root, objects);
    this.dir = join(root, SNAPSHOTS_DIR, `${randomId()}.tmp`);
    this.#cwd = this.dir;
    // One by one: on a read-only disk, a recursive call reports a missing folder.
    for (const dir of [this.dir, join(this.dir, 'refs')]) mkdirSync(dir);
    writeFileSync(join(this.dir, 'HEAD'), 'ref: refs/heads/none\n');
    const alternates = readable.flatMap((one) => (one ? JSON.stringify(join(one.commonDir, 'objects')) : []));
    this.#userEnv = Object.fromEntries(
      Object.entries(process.env).filter(
        ([name]) => !/^GIT_(?!CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM)|EXEC_PATH)/.test(name),
      ),
    );
    this.#env = {
      ...this.#userEnv,
      GIT_DIR: this.dir,
      GIT_OBJECT_DIRECTORY: objects,
      GIT_ALTERNATE_OBJECT_DIRECTORIES: [...new Set(alternates)].join(delimiter),
      GIT_CONFIG_GLOBAL: join(this.dir, 'none'),
      GIT_CONFIG_NOSYSTEM: '1',
    };
  }

  /** Has it look at the files under `top` as the user's own git would. */
  workIn(top: string): void {
    const args = ['config', '-z', '--get-regexp', BORROWED];
    const listed = this.#spawn(args, top, this.#userEnv, { alsoFine: [1, 128] }).toString();
    const borrowed = listed
      .split('\0')
      .slice(0, -1)
      .map((entry) => entry.replace('\n', '='));
    if (borrowed.includes('extensions.objectformat=sha256')) this.useSha256();
    this.#settings = [...borrowed.filter((entry) => entry.startsWith('core.')), ...FIXED];
    this.#env.GIT_WORK_TREE = top;
    this.#cwd = top;
  }

  isSha256 = false;

  useSha256(): void {
    this.isSha256 = true;
    writeFileSync(
      join(this.dir, 'config'),
      '[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n',
    );
  }

  run(args: string[], options: GitOptions = {}): Buffer {
    const env = options.index ? { ...this.#env, GIT_INDEX_FILE: options.index } : this.#env;
    return this.#spawn(
      [...this.#settings.flatMap((setting) => ['-c', setting]), ...args],
      this.#cwd,
      env,
      options,
    );
  }

  /** The entries of `-z` output, one character to a byte, since a file's name need not be UTF-8. */
  entries(args: string[], options?: GitOptions): string[] {
    return this.run(args, options).toString('latin1').split('\0').slice(0, -1);
  }

  /** Through files, because some sandboxes give a child's pipes no data. */
  #spawn(args: string[], cwd: string, env: NodeJS.ProcessEnv, { input, alsoFine = [] }: GitOptions): Buffer {
    const [inFile, outFile] = [join(this.dir, 'in'), join(this.dir, 'out')];
    if (input) writeFileSync(inFile, input);
    const [stdin, stdout] = [input && openSync(inFile, 'r'), openSync(outFile, 'w')];
    try {
      const { status } = spawnSync('git', args, {
        cwd,
        env,
        stdio: [stdin ?? 'ignore', stdout, 'ignore'],
        timeout: TIMEOUT_MS,
        windowsHide: true,
      });
      if (status !== 0 && !alsoFine.includes(status ?? -1))
        throw new GitFailure(`git ${args.join(' ')}: ${status}`);
    } finally {
      if (stdin !== undefined) closeSync(stdin);
      closeSync(stdout);
    }
    return readFileSync(outFile);
  }
}

/** Undefined when git could not do it. */
export function unlessGitFails<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof GitFailure) return undefined;
    throw error;
  }
}
