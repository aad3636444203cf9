import { join } from 'node:path';
import { removeTree } from '../file-changes.ts';
import { ensureDir } from '../files.ts';
import { routeTo } from '../folder.ts';
import { unlessGitFails } from '../git.ts';
import { INDEXES_DIR, SNAPSHOTS_DIR } from '../paths.ts';
import { fromRaw, joinRaw, statFile } from '../raw-paths.ts';
import { findRepository } from '../repository.ts';
import { type Change, compareManifests, type Entry, listFiles, type WithGit } from './compare.ts';
import { formatPatch, listObjectIds, type Patch, readObjects } from './contents.ts';
import { IsolatedGit } from './isolated-git.ts';
import { type Manifest, readManifest, saveRecord } from './manifest.ts';
import { readSurvey, type Survey, saveSurvey } from './survey.ts';
import { type Taken, takeTrees } from './take.ts';
import { listByWalking } from './walk.ts';

/** The snapshots under a project's `.omk/`. */
export class Snapshots {
  readonly #readers = new Map<string, SnapshotReader>();

  constructor(private readonly root: string) {}

  /** For the project in `dir`, which may be a worktree. The `named` paths count even if they are ignored. */
  of(dir: string, named: string[]): SnapshotReader {
    const key = JSON.stringify([dir, named]);
    const reader = this.#readers.get(key) ?? new SnapshotReader(this.root, dir, named);
    this.#readers.set(key, reader);
    return reader;
  }

  /** Has the next snapshot begin from the user's index, where all that they have committed is stored already. */
  forgetIndexes(): void {
    ensureDir(this.root, join(this.root, SNAPSHOTS_DIR));
    removeTree(join(this.root, INDEXES_DIR));
  }
}

/** A snapshot at the start of a turn. */
export interface Surveyed {
  tree: string;
  survey: string;
  /** The files whose contents could not be stored. */
  unstored: string[];
}

/** Takes one snapshot of a folder, and compares snapshots. An answer is undefined where one of them is gone. */
export class SnapshotReader {
  #current: string | undefined;
  readonly #answers = new Map<string, unknown>();
  /** The folders with a tree of their own, in any snapshot that has been read. */
  readonly #prefixes = new Set<string>();

  constructor(
    readonly root: string,
    readonly dir: string,
    private readonly named: string[],
  ) {}

  current(): string {
    this.#current ??= saveRecord(this.root, this.#take(false).manifest);
    return this.#current;
  }

  /** Takes the current snapshot with a look at what git passes over: ignored files, permissions and sizes. */
  survey(): Surveyed {
    return this.remember('survey', () => {
      const { manifest, ignored, unstored } = this.#take(true);
      const tree = saveRecord(this.root, manifest);
      this.#current = tree;
      return { tree, unstored, survey: saveSurvey(this.root, this.dir, this.#listRawPaths(tree), ignored) };
    });
  }

  readSurvey({ tree, survey }: { tree?: string; survey?: string }): Survey | undefined {
    if (!tree || !survey) return undefined;
    return this.remember(`survey ${tree} ${survey}`, () =>
      readSurvey(this.root, survey, this.#listRawPaths(tree)),
    );
  }

  #take(listsIgnored: boolean): Taken {
    const take = (): Taken | undefined =>
      unlessGitFails(() => takeTrees(this.root, this.dir, { named: this.named, listsIgnored }));
    const taken = take();
    if (taken) return taken;
    // A file may have shrunk under git, or our index be damaged.
    removeTree(join(this.root, INDEXES_DIR));
    return take() ?? { manifest: { files: listByWalking(this.dir, this.named) }, ignored: [], unstored: [] };
  }

  /** The snapshot of this folder as a commit has it. */
  ofCommit(commit: string): string {
    return saveRecord(this.root, { trees: { '': this.#nameTree(commit) }, heads: { '': { commit } } });
  }

  /** The same with the folders that the commit does not hold: a repository at its HEAD, and any other as it is. */
  ofCheckout(commit: string): string {
    const { trees = {}, heads = {} } = this.manifest(this.current()) ?? {};
    const inner = Object.entries(trees).map(([prefix, tree]) => {
      const head = heads[prefix]?.commit;
      return [prefix, head ? `${head}:` : tree];
    });
    return saveRecord(this.root, {
      trees: { ...Object.fromEntries(inner), '': this.#nameTree(commit) },
      heads: { ...heads, '': { commit } },
    });
  }

  #nameTree(commit: string): string {
    return `${commit}:${routeTo(findRepository(this.dir)?.top ?? this.dir, this.dir)}`;
  }

  exists(id: string): boolean {
    return this.manifest(id) !== undefined;
  }

  /** Whether a snapshot has the files' contents, which it lacks where git could not be used. */
  hasTrees(id: string): boolean {
    return this.manifest(id)?.trees !== undefined;
  }

  /** Whether there can be a diff from that snapshot to the present, and not only a list of files. */
  hasContents(id: string): boolean {
    return this.hasTrees(id) && this.hasTrees(this.current());
  }

  compare(from: string, to: string): Change[] | undefined {
    return this.remember(`compare ${from} ${to}`, () => {
      if (from === to) return [];
      const [earlier, later] = [this.manifest(from), this.manifest(to)];
      return earlier && later && unlessGitFails(() => compareManifests(earlier, later, this.#withGit));
    });
  }

  /** Up to the present. A file that is still there has not been deleted, only ignored. */
  since(id: string): Change[] | undefined {
    const current = this.current();
    return this.remember(`since ${id} ${current}`, () =>
      this.compare(id, current)?.filter(
        ({ after, rawPath }) => after || !statFile(joinRaw(this.dir, rawPath)),
      ),
    );
  }

  files(id: string): Map<string, Entry> | undefined {
    return this.remember(`files ${id}`, () => {
      const files = this.#listRawFiles(id);
      return files && new Map([...files].map(([path, entry]) => [fromRaw(path), entry]));
    });
  }

  /** Both sides of the changes, by id, as far as they are stored and no larger than `largest`, or else 1 MB. */
  contents(changes: Change[], largest?: number): Map<string, Buffer> {
    const read = (git: IsolatedGit, some: Change[]): Map<string, Buffer> =>
      readObjects(git, listObjectIds(some), largest);
    return new Map(
      unlessGitFails(() => this.#perHashKind(changes, read))?.flatMap((objects) => [...objects]),
    );
  }

  patch(changes: Change[], flags: string[] = []): Patch {
    const parts = this.#perHashKind(changes, (git, some) => formatPatch(git, some, flags));
    return {
      patch: Buffer.concat(parts.map(({ patch }) => patch)),
      unstored: parts.flatMap(({ unstored }) => unstored),
    };
  }

  manifest(id: string): Manifest | undefined {
    return this.remember(`manifest ${id}`, () => {
      const manifest = readManifest(this.root, id);
      for (const prefix of Object.keys(manifest?.trees ?? {})) this.#prefixes.add(prefix);
      return manifest;
    });
  }

  /** Asks each question once, since the project is looked at as of one moment. */
  remember<Answer>(question: string, find: () => Answer): Answer {
    if (!this.#answers.has(question)) this.#answers.set(question, find());
    return this.#answers.get(question) as Answer;
  }

  #listRawFiles(id: string): Map<string, Entry> | undefined {
    return this.remember(`raw files ${id}`, () => {
      const manifest = this.manifest(id);
      return manifest && unlessGitFails(() => listFiles(manifest, this.#withGit));
    });
  }

  #listRawPaths(id: string): string[] {
    return [...(this.#listRawFiles(id)?.keys() ?? [])];
  }

  /** One git cannot read both SHA-1 and SHA-256, and nested repositories may differ in that. */
  #perHashKind<Result>(changes: Change[], use: (git: IsolatedGit, changes: Change[]) => Result): Result[] {
    return [40, 64].flatMap((length) => {
      const some = changes.filter(({ before, after }) => (before ?? after)?.id.length === length);
      return some.length > 0 ? [this.#withGit(length, (git) => use(git, some))] : [];
    });
  }

  readonly #withGit: WithGit = (idLength, use) => {
    const dirs = [this.root, this.dir, ...[...this.#prefixes].map((prefix) => join(this.dir, prefix))];
    return IsolatedGit.with(this.root, dirs.map(findRepository), (git) => {
      git.useIdLength(idLength);
      return use(git);
    });
  };
}
