import { openFolder } from '@omk-skills/project';
import type { Change, SnapshotReader } from '@omk-skills/project/snapshots';
import type { Check } from '@omk-skills/schema';
import { canWeaken, type FileTexts, findWeakening, type Weakening } from './weakening/index.ts';

export type Weakened = ReturnType<typeof findWeakening>;

/** What in those changes makes the checks prove less. So may a change that cannot be read. */
export function searchChanges(reader: SnapshotReader, changes: Change[], checks: Check[]): Weakened {
  const wanted = changes.filter(({ path }) => canWeaken(path, checks));
  const contents = reader.contents(wanted);
  const files: FileTexts[] = [];
  const unreadable: Weakening[] = [];
  for (const { path, before, after } of wanted) {
    const [old, now] = [before, after].map((entry) => entry && contents.get(entry.id)?.toString());
    // A side that is not stored would read as an addition or a deletion.
    if ((!before || old !== undefined) && (!after || now !== undefined))
      files.push({ path, before: old, after: now });
    else if (before && before.id !== after?.id) unreadable.push({ path, kind: 'unreadable', text: '' });
  }
  const found =
    files.length > 0
      ? findWeakening(files, checks, openFolder(reader.dir))
      : { doubts: [], changedExpectations: [] };
  return { ...found, doubts: [...found.doubts, ...unreadable] };
}
