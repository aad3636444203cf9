import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ensureDir } from '../files.ts';
import { runGit } from '../git.ts';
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

export interface CallOptions {
  input?: Buffer;
  index?: string;
  /** Exit codes besides 0 that are an answer. */
  alsoFine?: number[];
}

/**
 * Git with a throwaway repository of our own. It reads a project's files and objects and none of its config, so it
 * runs no filter or hook, has no quarrel with the owner, and writes only under `.omk/`.
 */
export class IsolatedGit {
  readonly dir: string;
  readonly #env: NodeJS.ProcessEnv;
  readonly #userEnv: NodeJS.ProcessEnv;
  #cwd: string;
  #settings = FIXED;

  /** Gives `use` a repository that can read the objects of those given, and removes it afterwards. */
  static with<Result>(
    root: string,
    readable: (Repository | undefined)[],
    use: (git: IsolatedGit) => Result,
  ): Result {
    const git = new IsolatedGit(root, readable);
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
    const listed = this.#spawn(args, top, {}, { alsoFine: [1, 128] }).toString();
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

  run(args: string[], options: CallOptions = {}): Buffer {
    const env = options.index ? { ...this.#env, GIT_INDEX_FILE: options.index } : this.#env;
    return this.#spawn(
      [...this.#settings.flatMap((setting) => ['-c', setting]), ...args],
      this.#cwd,
      env,
      options,
    );
  }

  /** The entries of `-z` output, one character to a byte, since a file's name need not be UTF-8. */
  entries(args: string[], options?: CallOptions): string[] {
    return this.run(args, options).toString('latin1').split('\0').slice(0, -1);
  }

  #spawn(
    args: string[],
    cwd: string,
    variables: NodeJS.ProcessEnv,
    { input, alsoFine }: CallOptions,
  ): Buffer {
    const env = this.#userEnv;
    return runGit(args, {
      cwd,
      env,
      variables,
      input,
      alsoFine,
      timeoutMs: TIMEOUT_MS,
      scratchDir: this.dir,
    });
  }
}
