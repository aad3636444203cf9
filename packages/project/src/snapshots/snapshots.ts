import { constants, copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureDir } from '../files.ts';
import { listEntries, routeTo } from '../folder.ts';
import { unlessGitFails } from '../git.ts';
import { INDEXES_DIR, keptIndexesDir, SNAPSHOTS_DIR } from '../paths.ts';
import { findRepository } from '../repository.ts';
import { type Change, changesBetween, type Entry, filesOf, type WithGit } from './compare.ts';
import { idsOf, patchOf, readObjects } from './contents.ts';
import { IsolatedGit } from './isolated-git.ts';
import { type Manifest, readManifest, saveManifest } from './manifest.ts';
import { fromRaw, joinRaw, statFile } from './raw-paths.ts';
import { takeTrees } from './take.ts';
import { listByWalking } from './walk.ts';

/** The snapshots under a project's `.omk/`. */
export class Snapshots {
  readonly #readers = new Map<string, SnapshotReader>();

  constructor(private readonly root: string) {}

  /** For the project in `dir`, which may be a worktree. The `named` folders count even if they are ignored. */
  of(dir: string, named: string[]): SnapshotReader {
    const key = JSON.stringify([dir, named]);
    const reader = this.#readers.get(key) ?? new SnapshotReader(this.root, dir, named);
    this.#readers.set(key, reader);
    return reader;
  }

  /** Has the next snapshot begin from the user's index, where all that they have committed is stored already. */
  forgetIndexes(): void {
    ensureDir(this.root, join(this.root, SNAPSHOTS_DIR));
    rmSync(join(this.root, INDEXES_DIR), { recursive: true, force: true });
  }

  /** A tree has a file as git stores it. An index has its size on disk, from which `undo` tells its line endings. */
  keepIndexes(snapshot: string): void {
    const [from, to] = [join(this.root, INDEXES_DIR), keptIndexesDir(this.root, snapshot)];
    ensureDir(this.root, to);
    for (const { name } of listEntries(from).filter((entry) => /^\w+$/.test(entry.name))) {
      try {
        rmSync(join(to, name), { force: true });
        copyFileSync(join(from, name), join(to, name), constants.COPYFILE_EXCL);
      } catch {
        // Another run is starting, and `undo` can do without.
      }
    }
  }
}

/** Takes one snapshot of a folder, and compares snapshots. An answer is undefined where one of them is gone. */
export class SnapshotReader {
  #current: string | undefined;
  readonly #answers = new Map<string, unknown>();

  constructor(
    private readonly root: string,
    readonly dir: string,
    private readonly named: string[],
  ) {}

  current(): string {
    this.#current ??= saveManifest(this.root, this.#take());
    return this.#current;
  }

  #take(): Manifest {
    const take = (): Manifest | undefined =>
      unlessGitFails(() => ({ trees: takeTrees(this.root, this.dir, this.named) }));
    const taken = take();
    if (taken) return taken;
    // A file may have shrunk under git, or our index be damaged.
    rmSync(join(this.root, INDEXES_DIR), { recursive: true, force: true });
    return take() ?? { files: listByWalking(this.dir, this.named) };
  }

  /** The snapshot of this folder as a commit has it. */
  ofCommit(commit: string): string {
    const top = findRepository(this.dir)?.top ?? this.dir;
    return saveManifest(this.root, { trees: { '': `${commit}:${routeTo(top, this.dir)}` } });
  }

  exists(id: string): boolean {
    return this.#manifest(id) !== undefined;
  }

  /** Whether there can be a diff from that snapshot to the present, and not only a list of files. */
  hasContents(id: string): boolean {
    return [id, this.current()].every((one) => this.#manifest(one)?.trees);
  }

  compare(from: string, to: string): Change[] | undefined {
    return this.#remember(`compare ${from} ${to}`, () => {
      if (from === to) return [];
      const [earlier, later] = [this.#manifest(from), this.#manifest(to)];
      return earlier && later && unlessGitFails(() => changesBetween(earlier, later, this.#withGit));
    });
  }

  /** Up to the present. A file that is still there has not been deleted, only ignored. */
  since(id: string): Change[] | undefined {
    return this.#remember(`since ${id}`, () =>
      this.compare(id, this.current())?.filter(
        ({ after, rawPath }) => after || !statFile(joinRaw(this.dir, rawPath)),
      ),
    );
  }

  files(id: string): Map<string, Entry> | undefined {
    return this.#remember(`files ${id}`, () => {
      const manifest = this.#manifest(id);
      const files = manifest && unlessGitFails(() => filesOf(manifest, this.#withGit));
      return files && new Map([...files].map(([path, entry]) => [fromRaw(path), entry]));
    });
  }

  /** Both sides of the changes, by id, as far as they are stored. */
  contents(changes: Change[]): Map<string, Buffer> {
    return new Map(this.#inEachRepository(changes, (git, some) => [...readObjects(git, idsOf(some))]).flat());
  }

  patch(changes: Change[], flags: string[] = []): { patch: Buffer; unstored: string[] } {
    const parts = this.#inEachRepository(changes, (git, some) => patchOf(git, some, flags));
    return {
      patch: Buffer.concat(parts.map(({ patch }) => patch)),
      unstored: parts.flatMap(({ unstored }) => unstored),
    };
  }

  #inEachRepository<Result>(
    changes: Change[],
    use: (git: IsolatedGit, changes: Change[]) => Result,
  ): Result[] {
    const prefixes = Object.keys(this.#manifest(this.current())?.trees ?? {}).sort();
    const home = ({ path }: Change): string | undefined =>
      prefixes.findLast((prefix) => path.startsWith(prefix));
    return prefixes.flatMap((prefix) => {
      const some = changes.filter((change) => home(change) === prefix);
      const [sample] = idsOf(some.slice(0, 1));
      return sample ? [this.#withGit(prefix, sample, (git) => use(git, some))] : [];
    });
  }

  readonly #withGit: WithGit = (prefix, sampleId, use) =>
    IsolatedGit.with(
      this.root,
      [findRepository(join(this.dir, prefix)), findRepository(this.root)],
      (git) => {
        if (/^\w{64}/.test(sampleId)) git.useSha256();
        return use(git);
      },
    );

  #manifest(id: string): Manifest | undefined {
    return this.#remember(`manifest ${id}`, () => readManifest(this.root, id));
  }

  #remember<Answer>(question: string, find: () => Answer): Answer {
    if (!this.#answers.has(question)) this.#answers.set(question, find());
    return this.#answers.get(question) as Answer;
  }
}
