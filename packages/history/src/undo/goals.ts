import { makeStamp } from '@omk-skills/project/snapshots';
import type { Changes, RunChange } from '../work/changes.ts';
import { statsInside } from '../work/disk.ts';
import type { Place } from '../work/place.ts';
import { diskBytesIn } from './disk-bytes.ts';
import {
  type Content,
  contentAt,
  type FileState,
  hashOf,
  isSameState,
  permissionsFor,
  stateAt,
} from './file-state.ts';
import { savedContent, type UndoRecord } from './records.ts';
import type { Goal } from './steps.ts';

/** Each file as it was before the changes. What an earlier undo wrote is nobody's edit. */
export function goalsBefore(
  place: Place,
  { files, ignored }: Changes,
  starts: string[],
  undos: UndoRecord[],
): Goal[] {
  const bytesBefore = diskBytesIn(place, [...files, ...ignored], starts);
  const isAsLeft = asLeftIn(place);
  const written = writtenBy(undos);
  const copies = copiesIn(place, files, undos, isAsLeft);

  const wanted = (change: RunChange, found: FileState | undefined): ReturnType<Goal['wanted']> => {
    const { before, after, rawPath } = change;
    if (!before) return {};
    const stored = bytesBefore(change);
    const content = stored ? { hash: hashOf(stored.bytes), bytes: stored.bytes } : copies(before.id);
    if (!content) return 'not-stored';
    // With core.filemode off, the mode in a snapshot is not the one on disk.
    const keepsMode = found && before.mode === after?.mode && isAsLeft(change) && !written.has(rawPath);
    const permissions = keepsMode ? found.permissions : permissionsFor(before.mode, found?.permissions);
    return { wanted: { ...content, permissions }, object: before.id, isInexact: stored?.isInexact };
  };
  const objection = (change: RunChange, found: FileState | undefined): ReturnType<Goal['objection']> => {
    if (change.isShared) return 'shared';
    if (written.get(change.rawPath)?.some((state) => isSameState(state, found))) return undefined;
    return Boolean(found) === Boolean(change.after) && isAsLeft(change) ? undefined : 'edited';
  };
  const goalOf = (change: RunChange): Goal => ({
    rawPath: change.rawPath,
    wanted: (found) => wanted(change, found),
    objection: (found) => objection(change, found),
  });
  const changed = new Set(files.map(({ rawPath }) => rawPath));
  return [
    ...files.map(goalOf),
    ...ignored
      .filter(({ rawPath }) => !changed.has(rawPath))
      .map((change): Goal => ({ ...goalOf(change), objection: () => 'ignored' })),
  ];
}

/** Each file as it was before the first of these undos that touched it. */
export function goalsBeforeUndos(root: string, undos: UndoRecord[]): Goal[] {
  const written = writtenBy(undos);
  const goals = new Map<string, Goal>();
  for (const { id, files } of undos.toReversed())
    for (const { path, before } of files)
      goals.set(path, {
        rawPath: path,
        wanted: () => {
          const wanted = before && savedContent(root, id, before);
          return before && !wanted ? 'not-stored' : { wanted };
        },
        objection: (found) =>
          written.get(path)?.some((state) => isSameState(state, found)) ? undefined : 'edited',
      });
  return [...goals.values()];
}

function writtenBy(undos: UndoRecord[]): Map<string, (FileState | undefined)[]> {
  const written = new Map<string, (FileState | undefined)[]>();
  for (const { path, after } of undos.flatMap(({ files }) => files))
    written.set(path, [...(written.get(path) ?? []), after]);
  return written;
}

/** Whether a file is still as the run left it. */
function asLeftIn({ dir, reader }: Place): (change: RunChange) => boolean {
  const changedSince = new Map<string, Set<string> | undefined>();
  return ({ rawPath, after, end }) => {
    if (!changedSince.has(end)) {
      const changes = reader.compare(end, reader.current());
      changedSince.set(end, changes && new Set(changes.map((change) => change.rawPath)));
    }
    if (changedSince.get(end)?.has(rawPath) === false) return true;
    // One snapshot may have read a file of which the other took only the size and time.
    const stats = statsInside(dir, rawPath);
    return after && stats ? makeStamp(stats, after.id.length) === after.id : !after && !stats;
  };
}

/** A file that was too large to store may still be there under another name, or among an undo's files. */
function copiesIn(
  { root, dir }: Place,
  files: RunChange[],
  undos: UndoRecord[],
  isAsLeft: (change: RunChange) => boolean,
): (object: string) => Content | undefined {
  const onDisk = new Map(files.filter(isAsLeft).map(({ after, rawPath }) => [after?.id, rawPath]));
  const saved = new Map(
    undos.flatMap(({ id, files }) => files.map(({ object, after }) => [object, { id, after }] as const)),
  );
  return (object) => {
    const [rawPath, undo] = [onDisk.get(object), saved.get(object)];
    const state = rawPath === undefined ? undefined : stateAt(dir, rawPath);
    if (rawPath && state) return contentAt(dir, rawPath, state);
    return undo?.after && savedContent(root, undo.id, undo.after);
  };
}
