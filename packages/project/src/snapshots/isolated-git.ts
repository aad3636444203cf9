import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { discard } from '../file-changes.ts';
import { ensureDir } from '../files.ts';
import { type GitOptions, runGit } from '../git.ts';
import { KEPT_OBJECTS_DIR, OBJECTS_DIR, SNAPSHOTS_DIR } from '../paths.ts';
import { randomId } from '../random-id.ts';
import type { Repository } from '../repository.ts';

const TIMEOUT_MS = 20_000;
/** All that is taken from the user's git config. None of it names a program. */
const BORROWED_SETTINGS = [
  'core.autocrlf',
  'core.eol',
  'core.filemode',
  'core.symlinks',
  'core.ignorecase',
  'core.precomposeunicode',
  'core.excludesfile',
  'core.attributesfile',
  'extensions.objectformat',
];
const FIXED_SETTINGS = [
  'core.safecrlf=false',
  'core.splitindex=false',
  'core.quotepath=false',
  'core.sharedrepository=0600',
  // Deflating is slow, and what a snapshot may store is capped.
  'core.loosecompression=0',
  'pack.compression=1',
  // Or a file whose name has only changed case would count as new, and `undo` would delete it.
  ...(process.platform === 'win32' ? ['core.ignorecase=true'] : []),
];
const INHERITED_VARIABLES = [
  'GIT_CONFIG_GLOBAL',
  'GIT_CONFIG_SYSTEM',
  'GIT_CONFIG_NOSYSTEM',
  'GIT_EXEC_PATH',
];

export interface CallOptions extends Pick<GitOptions, 'input' | 'alsoFine'> {
  index?: string;
  /** Hides the project's objects, so that git writes a copy of its own where it would have relied on theirs. */
  ownObjectsOnly?: boolean;
}

/**
 * Git with a throwaway repository of our own. It reads a project's files and objects and none of its config, so it
 * runs no filter or hook, has no quarrel with the owner, and writes only under `.omk/`.
 */
export class IsolatedGit {
  readonly dir: string;
  #idLength = 40;
  #workTree: string | undefined;
  #settings = FIXED_SETTINGS;
  readonly #env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !name.startsWith('GIT_') || INHERITED_VARIABLES.includes(name),
    ),
  );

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
      discard(git.dir);
    }
  }

  private constructor(
    private readonly root: string,
    private readonly readable: (Repository | undefined)[],
  ) {
    ensureDir(root, join(root, OBJECTS_DIR));
    this.dir = join(root, SNAPSHOTS_DIR, `${randomId()}.tmp`);
    // One by one: on a read-only disk, a recursive call reports a missing folder.
    for (const dir of [this.dir, join(this.dir, 'refs')]) mkdirSync(dir, 0o700);
    writeFileSync(join(this.dir, 'HEAD'), 'ref: refs/heads/none\n');
  }

  /** Of an object's id: 40 for SHA-1, and 64 for SHA-256. */
  get idLength(): number {
    return this.#idLength;
  }

  /** The objects that were copied from the project's repositories. */
  get keptObjectsDir(): string {
    return join(this.root, KEPT_OBJECTS_DIR, String(this.#idLength));
  }

  useIdLength(length: number): void {
    this.#idLength = length;
    if (length === 64)
      writeFileSync(
        join(this.dir, 'config'),
        '[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n',
      );
  }

  /** Has it look at the files under `top` as the user's own git would. */
  workIn(top: string): void {
    const pattern = `^(${BORROWED_SETTINGS.join('|')})$`;
    const borrowed = this.askProject(top, ['config', '-z', '--get-regexp', pattern])
      .split('\0')
      .map((entry) => entry.replace('\n', '='));
    if (borrowed.includes('extensions.objectformat=sha256')) this.useIdLength(64);
    this.#settings = [...borrowed.filter((entry) => entry.startsWith('core.')), ...FIXED_SETTINGS];
    this.#workTree = top;
  }

  /** Copies files such as `info/exclude` from a repository, where it has them. */
  borrowFiles({ commonDir }: Repository, paths: string[]): void {
    for (const path of paths.filter((one) => existsSync(join(commonDir, one)))) {
      mkdirSync(join(this.dir, path, '..'), { recursive: true });
      copyFileSync(join(commonDir, path), join(this.dir, path));
    }
  }

  /** In the project's own repository, and so only for commands that start no program. Empty if git refuses. */
  askProject(top: string, args: string[]): string {
    return this.#start(args, { cwd: top, alsoFine: [1, 128] }).toString();
  }

  run(args: string[], { index, ownObjectsOnly, ...options }: CallOptions = {}): Buffer {
    const projects = ownObjectsOnly
      ? []
      : this.readable.flatMap((one) => (one ? join(one.commonDir, 'objects') : []));
    const alternates = [...new Set([this.keptObjectsDir, ...projects])].filter((dir) => existsSync(dir));
    return this.#start([...this.#settings.flatMap((setting) => ['-c', setting]), ...args], {
      ...options,
      cwd: this.#workTree ?? this.dir,
      variables: {
        GIT_DIR: this.dir,
        GIT_WORK_TREE: this.#workTree,
        GIT_INDEX_FILE: index,
        GIT_OBJECT_DIRECTORY: join(this.root, OBJECTS_DIR),
        GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates.map((dir) => JSON.stringify(dir)).join(delimiter),
        GIT_CONFIG_GLOBAL: join(this.dir, 'none'),
        GIT_CONFIG_NOSYSTEM: '1',
        LC_ALL: 'C',
      },
    });
  }

  /** The entries of `-z` output, one character to a byte, since a file's name need not be UTF-8. */
  entries(args: string[], options?: CallOptions): string[] {
    return this.run(args, options).toString('latin1').split('\0').slice(0, -1);
  }

  lines(args: string[], options?: CallOptions): string[] {
    return this.run(args, options).toString().split('\n').slice(0, -1);
  }

  #start(args: string[], options: GitOptions): Buffer {
    return runGit(args, { ...options, env: this.#env, timeoutMs: TIMEOUT_MS, scratchDir: this.dir });
  }
}

/** For git's `--stdin`, without `-z`. */
export function asLines(ids: Iterable<string>): Buffer {
  return Buffer.from([...ids].map((id) => `${id}\n`).join(''));
}
