import type { Change, Entry } from '@omk-skills/project/snapshots';
import type { Run } from '@omk-skills/schema';
import { listNotes } from '@omk-skills/workflow';
import { statsInside } from './disk.ts';
import { ignoredIn } from './ignored.ts';
import type { Place } from './place.ts';
import type { Span } from './spans.ts';

export interface RunChange extends Change {
  /** The snapshots that have `before` and `after`. */
  base: string;
  end: string;
  /** Somebody else edited it between two of the run's edits. */
  isShared?: boolean;
}

export interface Changes {
  files: RunChange[];
  /** They look added or changed, but may have been there all along, unseen by the first snapshot. */
  unseen: Change[];
  /** They look deleted, but have only become ignored. */
  ignored: RunChange[];
  /** The snapshot at the end. */
  end: string;
}

function isSameEntry(a: Entry | undefined, b: Entry | undefined): boolean {
  return a?.id === b?.id && a?.mode === b?.mode;
}

/** What was changed in those spans. Undefined when a snapshot was never taken, or is gone. */
export function changesIn(place: Place, spans: Span[], runs: Run[]): Changes | undefined {
  const { reader } = place;
  const notes = runs.flatMap(listNotes);
  const files = new Map<string, RunChange>();
  const unseen = new Map<string, Change>();
  const ignored: RunChange[] = [];
  let end: string | undefined;
  for (const { from, to, except = [] } of spans) {
    // Work in another folder, or from before there were snapshots.
    if (to && !to.snapshot) continue;
    end = to?.snapshot ?? (place.worktree?.isGone ? undefined : reader.current());
    const base = from.snapshot;
    const changes = base && end && reader.exists(base) && reader.compare(base, end);
    if (!changes || !end) return undefined;
    const wasUnseen = unseenIn(place, base, from.at, changes);
    for (const change of changes) {
      const { path, rawPath, before, after } = change;
      if (except.includes(path) || notes.includes(path)) continue;
      const earlier = files.get(rawPath);
      if (isOnlyIgnored(place, change)) ignored.push({ ...change, base, end });
      else if (!earlier && (unseen.has(rawPath) || wasUnseen(change))) unseen.set(rawPath, change);
      else if (!earlier || isSameEntry(earlier.before, before)) files.set(rawPath, { ...change, base, end });
      else {
        const isShared = earlier.isShared || !isSameEntry(earlier.after, before);
        files.set(rawPath, { ...earlier, after, end, isShared });
      }
    }
  }
  const changed = [...files.values()]
    .filter(({ before, after }) => !isSameEntry(before, after))
    .sort((a, b) => (a.rawPath < b.rawPath ? -1 : 1));
  return end === undefined ? undefined : { files: changed, unseen: [...unseen.values()], ignored, end };
}

/** A file that has become ignored leaves the snapshots, but not the disk. */
function isOnlyIgnored({ dir, reader, worktree }: Place, { after, path, rawPath }: Change): boolean {
  if (after || worktree?.isGone || !statsInside(dir, rawPath)) return false;
  return !reader.files(reader.current())?.has(path);
}

function unseenIn(place: Place, base: string, at: string, changes: Change[]): (change: Change) => boolean {
  const { dir, worktree } = place;
  const known = new Set(changes.map(({ before }) => before?.id));
  let isIgnored: ((path: string) => boolean) | undefined;
  return ({ path, rawPath, before, after }) => {
    if (!after || (before && !worktree?.isOlder)) return false;
    const stats = worktree?.isGone ? undefined : statsInside(dir, rawPath);
    // A file that was renamed is old too, but its contents were seen.
    const isOld =
      stats && Math.max(stats.mtimeMs, stats.birthtimeMs) < Date.parse(at) && !known.has(after.id);
    if (isOld || before) return isOld === true;
    isIgnored ??= ignoredIn(place, base);
    return isIgnored(path);
  };
}
