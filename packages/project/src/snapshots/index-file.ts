import { chmodSync, copyFileSync, existsSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { moveFile } from '../file-changes.ts';
import { ensureDir, readIfFile, writeWhole } from '../files.ts';
import { listEntries } from '../folder.ts';
import { unlessGitFails } from '../git.ts';
import { shortHash } from '../hash.ts';
import { waitWhileInUse } from '../in-use.ts';
import { INDEXES_DIR } from '../paths.ts';
import { asInput, toRaw } from '../raw-paths.ts';
import type { Repository } from '../repository.ts';
import type { IsolatedGit } from './isolated-git.ts';
import { keepObjects } from './keep-objects.ts';

/**
 * Our own index of a folder. It begins as a copy of the user's, and is kept between snapshots: so a file is read only
 * when it has changed, and nothing that the user stages or commits can alter a snapshot.
 */
export class IndexFile {
  readonly #saved: string;
  readonly #working: string;
  readonly #isNew: boolean;
  /** Changes when the user's index or `info/exclude` does. */
  readonly #rules: string;

  constructor(
    private readonly root: string,
    private readonly git: IsolatedGit,
    private readonly repository: Repository | undefined,
    dir: string,
  ) {
    this.#saved = join(root, INDEXES_DIR, shortHash(`${dir}\0${repository?.gitDir}`));
    this.#working = join(git.dir, 'index');
    this.#isNew = !existsSync(this.#saved);
    this.#rules = this.#readRules();
  }

  /** Gives back the raw paths that git would pass over, and that have to be looked at all the same. */
  open(prefix: string): string[] {
    if (this.#isNew) return this.#copyUsers(prefix);
    copyWithTime(this.#saved, this.#working);
    return [];
  }

  /** After `save`, for files that are to be in one snapshot and not in the saved index, which other runs share. */
  reopen(): void {
    if (existsSync(this.#saved)) copyWithTime(this.#saved, this.#working);
  }

  #findUsersIndex(): string | undefined {
    const file = this.repository && join(this.repository.gitDir, 'index');
    return file && existsSync(file) ? file : undefined;
  }

  #copyUsers(prefix: string): string[] {
    const { repository } = this;
    const users = this.#findUsersIndex();
    if (!users || !repository) return [];
    const { gitDir } = repository;
    copyWithTime(users, this.#working);
    const shared = listEntries(gitDir).filter(({ name }) => name.startsWith('sharedindex.'));
    for (const { name } of shared) copyFileSync(join(gitDir, name), join(this.git.dir, name));
    if (shared.length > 0) this.git.run(['update-index', '--no-split-index']);
    const files = this.git.entries(['ls-files', '-z', '-v', '--stage']).map((line) => {
      const tab = line.indexOf('\t');
      const [tag, mode, id = ''] = line.slice(0, tab).split(' ');
      // Submodules, conflicts, and files that git was told to assume unchanged or to skip.
      return { id, rawPath: line.slice(tab + 1), isOdd: tag !== 'H' || mode === '160000' };
    });
    const odd = files.filter(({ isOdd }) => isOdd).map(({ rawPath }) => rawPath);
    this.remove(odd);
    const rawPrefix = toRaw(prefix);
    const plain = files.filter(({ isOdd, rawPath }) => !isOdd && rawPath.startsWith(rawPrefix));
    // Without the copies, a snapshot still holds for as long as the repository has the objects.
    unlessGitFails(() => keepObjects(this.root, this.git, repository, plain));
    return odd;
  }

  #readRules(): string {
    const files = [
      this.#findUsersIndex(),
      this.repository && join(this.repository.commonDir, 'info/exclude'),
    ];
    return files.map((file) => file && statSync(file, { throwIfNoEntry: false })?.mtimeMs).join();
  }

  /** Drops the files that have become ignored, and gives back the ignored ones that the user has begun to track. */
  followIgnoreRules(hasGitignoreChanged: boolean): { dropped: string[]; tracked: string[] } {
    if (this.#isNew || (!hasGitignoreChanged && readIfFile(`${this.#saved}.rules`) === this.#rules))
      return { dropped: [], tracked: [] };
    const args = ['ls-files', '-z', '--cached', '--ignored', '--exclude-standard'];
    const index = this.#findUsersIndex();
    const tracked = new Set(index && unlessGitFails(() => this.git.entries(args, { index })));
    const ours = new Set(this.git.entries(args));
    const dropped = [...ours].filter((path) => !tracked.has(path));
    this.remove(dropped);
    return { dropped, tracked: [...tracked].filter((path) => !ours.has(path)) };
  }

  /** As they were last found. Undefined if they have not been looked for. */
  readIgnoredRepositories(): string[] | undefined {
    return readIfFile(`${this.#saved}.repositories`)?.split('\0').filter(Boolean);
  }

  remove(rawPaths: string[]): void {
    this.set(rawPaths.map((path) => `0 ${'0'.repeat(this.git.idLength)}\t${path}`));
  }

  /** Each line is `<mode> <id>\t<raw path>`. */
  set(lines: string[]): void {
    if (lines.length > 0)
      this.git.run(['update-index', '-z', '--replace', '--index-info'], { input: asInput(lines) });
  }

  save(ignoredRepositories: string[]): void {
    ensureDir(this.root, join(this.root, INDEXES_DIR));
    if (existsSync(this.#working)) moveFile(this.#working, this.#saved);
    const notes = { rules: this.#rules, repositories: ignoredRepositories.join('\0') };
    for (const [name, text] of Object.entries(notes))
      if (readIfFile(`${this.#saved}.${name}`) !== text) writeWhole(`${this.#saved}.${name}`, text);
  }
}

/** Git trusts an entry only if the file is older than the index, so a copy must not look newer than it is. */
function copyWithTime(from: string, to: string): void {
  const { mtime } = statSync(from);
  waitWhileInUse(() => copyFileSync(from, to));
  chmodSync(to, 0o600);
  utimesSync(to, mtime, new Date(mtime.getTime() - 1));
}
