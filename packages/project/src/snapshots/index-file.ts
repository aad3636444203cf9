import { copyFileSync, existsSync, mkdirSync, renameSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { ensureDir, readIfFile, writeWhole } from '../files.ts';
import { listEntries } from '../folder.ts';
import { unlessGitFails } from '../git.ts';
import { shortHash } from '../hash.ts';
import { INDEXES_DIR } from '../paths.ts';
import type { Repository } from '../repository.ts';
import type { IsolatedGit } from './isolated-git.ts';
import { asInput } from './raw-paths.ts';

/**
 * Our own index of a folder. It begins as a copy of the user's, and is kept between snapshots: so a file is read only
 * when it has changed, and nothing that the user stages or commits can alter a snapshot.
 */
export class IndexFile {
  readonly #saved: string;
  readonly #working: string;

  constructor(
    private readonly root: string,
    private readonly git: IsolatedGit,
    private readonly repository: Repository | undefined,
    dir: string,
  ) {
    this.#saved = join(root, INDEXES_DIR, shortHash(`${dir}\0${repository?.gitDir}`));
    this.#working = join(git.dir, 'index');
  }

  /** Gives back the raw paths that git would pass over, and that have to be looked at all the same. */
  open(): string[] {
    for (const name of ['exclude', 'attributes']) {
      const file = this.repository && join(this.repository.commonDir, 'info', name);
      if (!file || !existsSync(file)) continue;
      mkdirSync(join(this.git.dir, 'info'), { recursive: true });
      copyFileSync(file, join(this.git.dir, 'info', name));
    }
    this.#rules = this.#rulesNow();
    this.#isNew = !existsSync(this.#saved);
    if (this.#isNew) return this.#copyUsers();
    copyWithTime(this.#saved, this.#working);
    return [];
  }

  #rules = '';
  #isNew = false;

  #usersIndex(): string | undefined {
    const file = this.repository && join(this.repository.gitDir, 'index');
    return file && existsSync(file) ? file : undefined;
  }

  #copyUsers(): string[] {
    const users = this.#usersIndex();
    if (!users || !this.repository) return [];
    const { gitDir } = this.repository;
    copyWithTime(users, this.#working);
    const shared = listEntries(gitDir).filter(({ name }) => name.startsWith('sharedindex.'));
    for (const { name } of shared) copyFileSync(join(gitDir, name), join(this.git.dir, name));
    if (shared.length > 0) this.git.run(['update-index', '--no-split-index']);
    // Submodules, conflicts, and files that git was told to assume unchanged or to skip.
    const listing = this.git.run(['ls-files', '-z', '-v', '--stage']).toString('latin1');
    const odd = [...`\0${listing}`.matchAll(/\0(?:[^H] |H 160000)[^\t]*\t([^\0]*)/g)].map(
      ([, path = '']) => path,
    );
    this.remove(odd);
    return odd;
  }

  #rulesNow(): string {
    const files = [this.#usersIndex(), this.repository && join(this.repository.commonDir, 'info/exclude')];
    return files.map((file) => file && statSync(file, { throwIfNoEntry: false })?.mtimeMs).join();
  }

  /** Drops the files that have become ignored, and gives back the ignored ones that the user has begun to track. */
  followIgnoreRules(hasGitignoreChanged: boolean): string[] {
    if (this.#isNew || (!hasGitignoreChanged && readIfFile(`${this.#saved}.rules`) === this.#rules))
      return [];
    const args = ['ls-files', '-z', '--cached', '--ignored', '--exclude-standard'];
    const index = this.#usersIndex();
    const tracked = new Set(index && unlessGitFails(() => this.git.entries(args, { index })));
    const ours = new Set(this.git.entries(args));
    this.dropped = new Set([...ours].filter((path) => !tracked.has(path)));
    this.remove([...this.dropped]);
    return [...tracked].filter((path) => !ours.has(path));
  }

  dropped = new Set<string>();

  remove(rawPaths: string[]): void {
    this.set(rawPaths.map((path) => `0 ${'0'.repeat(this.git.isSha256 ? 64 : 40)}\t${path}`));
  }

  /** Each line is `<mode> <id>\t<raw path>`. */
  set(lines: string[]): void {
    if (lines.length > 0)
      this.git.run(['update-index', '-z', '--replace', '--index-info'], { input: asInput(lines) });
  }

  save(): void {
    if (!existsSync(this.#working)) return;
    ensureDir(this.root, join(this.root, INDEXES_DIR));
    renameSync(this.#working, this.#saved);
    if (readIfFile(`${this.#saved}.rules`) !== this.#rules) writeWhole(`${this.#saved}.rules`, this.#rules);
  }
}

/** Git trusts an entry only if the file is older than the index, so a copy must not look newer than it is. */
function copyWithTime(from: string, to: string): void {
  const { mtime } = statSync(from);
  copyFileSync(from, to);
  utimesSync(to, mtime, new Date(mtime.getTime() - 1));
}
