// The user's own repository, with their config and filters. Paths are raw, and from its top.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findRepository, GitError, runGit } from '@omk-skills/project/git';
import { asInput } from '@omk-skills/project/raw-paths';
import type { Change } from '@omk-skills/project/snapshots';

/** A file as git has it. Undefined where there is none. */
export type Version = Change['before'];
export type Files = Map<string, Version>;

/** While one of these exists, a commit would conclude what the user has begun. */
const UNFINISHED = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply'];

export function isSameVersion(a: Version, b: Version): boolean {
  return a?.id === b?.id && a?.mode === b?.mode;
}

export class Checkout {
  readonly #trees = new Map<string, Files>();

  private constructor(
    readonly top: string,
    readonly gitDir: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  static find(dir: string, env: NodeJS.ProcessEnv): Checkout | undefined {
    const repository = findRepository(dir);
    return repository && new Checkout(repository.top, repository.gitDir, env);
  }

  /** On the user's index, unless another is given. Throws a `GitError`. */
  git(args: string[], options: { index?: string; input?: Buffer; alsoFine?: number[] } = {}): Buffer {
    const { index, ...rest } = options;
    return runGit(args, {
      ...rest,
      cwd: this.top,
      env: this.env,
      variables: index ? { GIT_INDEX_FILE: index } : {},
    });
  }

  /** The entries of a command's `-z` output. */
  list(args: string[], index?: string): string[] {
    return this.git(args, { index }).toString('latin1').split('\0').slice(0, -1);
  }

  /** Undefined where there is no such commit, as before the first. */
  resolve(name: string): string | undefined {
    return (
      this.git(['rev-parse', '--quiet', '--verify', name], { alsoFine: [1] })
        .toString()
        .trim() || undefined
    );
  }

  isMidMerge(): boolean {
    return UNFINISHED.some((name) => existsSync(join(this.gitDir, name)));
  }

  readTree(commit: string | undefined): Files {
    if (!commit) return new Map();
    const files = this.#trees.get(commit) ?? parseEntries(this.list(['ls-tree', '-r', '-z', commit]), 2);
    this.#trees.set(commit, files);
    return files;
  }

  /** Empty for a commit that is gone, as after an amend and a prune. */
  readTreeIfAny(commit: string | undefined): Files {
    try {
      return this.readTree(commit);
    } catch (error) {
      if (error instanceof GitError) return new Map();
      throw error;
    }
  }

  readIndex(index?: string): Files {
    return parseEntries(this.list(['ls-files', '--stage', '-z'], index), 1);
  }

  setEntries(files: Files, index?: string): void {
    const idLength = this.git(['rev-parse', '--show-object-format']).includes('sha256') ? 64 : 40;
    const lines = [...files].map(([path, version]) =>
      version ? `${version.mode} ${version.id}\t${path}` : `0 ${'0'.repeat(idLength)}\t${path}`,
    );
    this.git(['update-index', '-z', '--index-info'], { index, input: asInput(lines) });
  }

  /** The files in which the index differs from HEAD. */
  listStaged(): string[] {
    return listDiffering(this.readTree(this.resolve('HEAD')), this.readIndex());
  }

  store(bytes: Buffer): string {
    return this.git(['hash-object', '-w', '--no-filters', '--stdin'], { input: bytes }).toString().trim();
  }
}

export function listDiffering(a: Files, b: Files): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((path) => !isSameVersion(a.get(path), b.get(path)));
}

/** Each entry is words, a tab and a path. The mode is the first word, and the id the one at `idAt`. */
function parseEntries(entries: string[], idAt: number): Files {
  return new Map(
    entries.map((entry) => {
      const tab = entry.indexOf('\t');
      const words = entry.slice(0, tab).split(' ');
      return [entry.slice(tab + 1), { mode: words[0] ?? '', id: words[idAt] ?? '' }];
    }),
  );
}
