import { openFolder } from '@omk-skills/project';
import type { Change, SnapshotReader } from '@omk-skills/project/snapshots';
import type { Check } from '@omk-skills/schema';
import { canWeaken, findWeakening } from './weakening/index.ts';

export type Weakened = ReturnType<typeof findWeakening>;

const found = new WeakMap<Change[], Weakened>();

/** What makes the checks prove less than at a snapshot; undefined when there is no diff to read. */
export function weakeningSince(reader: SnapshotReader, start: string, checks: Check[]): Weakened | undefined {
  const changes = reader.hasContents(start) ? reader.since(start) : undefined;
  if (!changes) return undefined;
  const weakened = found.get(changes) ?? weakeningIn(reader, changes, checks);
  found.set(changes, weakened);
  return weakened;
}

export function weakeningIn(reader: SnapshotReader, changes: Change[], checks: Check[]): Weakened {
  const wanted = changes.filter(({ path }) => canWeaken(path, checks));
  const contents = reader.contents(wanted);
  const files = wanted.flatMap(({ path, before, after }) => {
    const [old, now] = [before, after].map((entry) => entry && contents.get(entry.id)?.toString());
    // A side that was too large to store would read as an addition or a deletion.
    const isWhole = (!before || old !== undefined) && (!after || now !== undefined);
    return isWhole ? [{ path, before: old, after: now }] : [];
  });
  return files.length > 0
    ? findWeakening(files, checks, openFolder(reader.dir))
    : { doubts: [], changedExpectations: [] };
}
