// Whose change is it? A changed file is the run's if it changed in one of the run's turns, and git did not bring it
// in. Where that cannot be told its owner is unknown. Any other is somebody else's, and is not listed here.
import type { TurnPoint } from '@omk-skills/schema';
import type { Span } from '@omk-skills/workflow';
import { statInside } from '../raw-paths.ts';
import { type Change, compareByPath, isSameEntry } from '../snapshots/compare.ts';
import type { SnapshotReader } from '../snapshots/snapshots.ts';
import { findIncoming, type Incoming, listJourneys } from './incoming.ts';

export interface RunChange extends Change {
  /** The start of the turn that first changed it. */
  base: TurnPoint;
  /** The snapshot that has `after`. */
  end: string;
  /** `before` is not from `base`, but as a commit brought it. */
  isPulled?: boolean;
  /** Somebody else's edit is part of it. */
  isShared?: boolean;
  /** Why its owner is unknown. Without this, it is the run's. */
  unknown?: 'turn-end' | 'commit';
}

export interface RunChanges {
  files: RunChange[];
  /** They look deleted, but have only become ignored. */
  ignored: RunChange[];
}

/** What changed in those spans. Undefined when a snapshot was never taken, or is gone. */
export function attributeChanges(
  reader: SnapshotReader,
  spans: Span[],
  { isOnDisk = true } = {},
): RunChanges | undefined {
  const ledger = new Ledger(reader, spans, isOnDisk);
  return ledger.readSpans() ? ledger.list() : undefined;
}

/** The same files, each up to what it is now. That is what a gate or a reviewer has to judge. */
export function listChangesToJudge(reader: SnapshotReader, spans: Span[]): RunChange[] | undefined {
  return reader.remember(`to judge ${reader.current()} ${JSON.stringify(spans)}`, () => {
    const ledger = new Ledger(reader, joinAdjacent(spans), true);
    return ledger.readSpans() && ledger.readLaterEdits() ? ledger.list().files : undefined;
  });
}

/** The repositories, by folder, in which git brought in commits since that point. */
export function listMovedHeads(
  reader: SnapshotReader,
  from: TurnPoint,
  to: string,
): { path: string; from?: string; to: string }[] {
  return listJourneys(reader, from, to, []).map((journey) => ({
    path: journey.prefix.slice(0, -1) || '.',
    from: journey.from.commit,
    to: journey.to.commit,
  }));
}

/** Each comparison is a process, and mostly nothing happens between two turns. */
function joinAdjacent(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (last && last.to?.tree === span.from.tree && !last.except && !span.except) last.to = span.to;
    else joined.push({ ...span });
  }
  return joined;
}

/** Follows each file through the spans. */
class Ledger {
  readonly #files = new Map<string, RunChange>();
  readonly #ignored: RunChange[] = [];

  constructor(
    private readonly reader: SnapshotReader,
    private readonly spans: Span[],
    /** False for a worktree that has been removed. */
    private readonly isOnDisk: boolean,
  ) {}

  readSpans(): boolean {
    const { reader } = this;
    for (const { from: base, to, except, unsure, isUnsure } of this.spans) {
      const end = to?.tree ?? reader.current();
      const changes = base.tree && reader.exists(base.tree) ? reader.compare(base.tree, end) : undefined;
      if (!changes) return false;
      const [excepted, doubted] = [new Set(except), new Set(unsure)];
      for (const change of changes.filter(({ path }) => !excepted.has(path))) {
        const unknown = isUnsure || doubted.has(change.path) ? 'turn-end' : undefined;
        if (this.#isOnlyIgnored(change)) this.#ignored.push({ ...change, base, end });
        else this.#add({ ...change, base, end, unknown });
      }
    }
    return true;
  }

  readLaterEdits(): boolean {
    const current = this.reader.current();
    for (const end of new Set([...this.#files.values()].map((file) => file.end))) {
      const changes = this.reader.compare(end, current);
      if (!changes) return false;
      for (const change of changes) {
        const file = this.#files.get(change.rawPath);
        if (file?.end === end && !this.#isOnlyIgnored(change))
          this.#files.set(file.rawPath, { ...file, after: change.after, end: current, isShared: true });
      }
    }
    return true;
  }

  list(): RunChanges {
    const files = [...this.#files.values()]
      .flatMap((file) => this.#withoutIncoming(file) ?? [])
      .filter(({ before, after }) => !isSameEntry(before, after));
    return { files: files.sort(compareByPath), ignored: this.#ignored };
  }

  #add(change: RunChange): void {
    const earlier = this.#files.get(change.rawPath);
    // Somebody may have put the file back meanwhile.
    const file =
      !earlier || isSameEntry(earlier.before, change.before)
        ? change
        : {
            ...earlier,
            after: change.after,
            end: change.end,
            isShared: earlier.isShared || !isSameEntry(earlier.after, change.before),
            unknown: earlier.unknown ?? change.unknown,
          };
    if (this.#withoutIncoming(file)) this.#files.set(file.rawPath, file);
    else this.#files.delete(file.rawPath);
  }

  #withoutIncoming(file: RunChange): RunChange | undefined {
    const incoming = findIncoming(this.reader, file.base, file.end, this.spans)(file.rawPath);
    return incoming ? countFromPulled(file, incoming) : file;
  }

  /** A file that has become ignored leaves the snapshots, but not the disk. */
  #isOnlyIgnored({ after, path, rawPath }: Change): boolean {
    const { reader } = this;
    return (
      this.isOnDisk &&
      !after &&
      statInside(reader.dir, rawPath) !== undefined &&
      !reader.files(reader.current())?.has(path)
    );
  }
}

/** Undefined when all of the change is git's. */
function countFromPulled(file: RunChange, incoming: Incoming): RunChange | undefined {
  if (incoming === 'cannot-tell') return { ...file, unknown: 'commit' };
  const { original, pulled, isAuthored } = incoming;
  const hadOtherEdits = !isSameEntry(file.before, original);
  if (!isSameEntry(file.after, pulled))
    return { ...file, before: pulled, isPulled: true, isShared: file.isShared || hadOtherEdits };
  // The pulled commit is built on the run's own, so the two cannot be parted.
  if (isAuthored) return { ...file, isShared: true };
  return hadOtherEdits ? { ...file, unknown: 'commit' } : undefined;
}
