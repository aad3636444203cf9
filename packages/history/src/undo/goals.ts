import { listOnlyCopies, readOriginals } from '@omk-skills/project/owners';
import { makeStamp, statInside } from '@omk-skills/project/raw-paths';
import type { TurnPoint } from '@omk-skills/schema';
import type { Changes, WorkChange } from '../work/changes.ts';
import type { WorkFolder } from '../work/folder.ts';
import {
  type Content,
  type FileState,
  hashBytes,
  isSameState,
  readContent,
  readState,
} from './file-state.ts';
import { choosePermissions, wasTouchedDuring } from './permissions.ts';
import { readSavedContent, type UndoRecord } from './records.ts';
import type { Goal } from './steps.ts';

interface GoalOptions {
  /** The snapshots at which the runs began. */
  starts: string[];
  /** The start of the turn in which the changes begin. They may begin in its middle. */
  turnStart: TurnPoint;
  undos: UndoRecord[];
  /** Takes the files whose owner is unknown too. */
  all: boolean;
}

/** Each file as it was before the changes. What an earlier undo wrote is nobody's edit. */
export function listGoals(
  folder: WorkFolder,
  { files, ignored, spans }: Changes,
  { starts, turnStart, undos, all }: GoalOptions,
): Goal[] {
  const readOriginal = readOriginals(folder.reader, [...files, ...ignored], starts);
  const isAsLeft = createUnchangedTest(folder);
  const written = listWritten(undos);
  const findCopy = createCopyFinder(folder, files, undos, isAsLeft);
  const unrestorable = files.filter(
    (change) => change.before && !change.after && !findCopy(change.before.id) && !readOriginal(change),
  );
  const turnStarts = [turnStart, ...files.map(({ base }) => base)];
  const onlyCopies = new Set(
    listOnlyCopies(folder.reader, files, unrestorable, turnStarts).map(({ rawPath }) => rawPath),
  );

  const wanted = (change: WorkChange, found: FileState | undefined): ReturnType<Goal['wanted']> => {
    const { before, after, rawPath } = change;
    if (!before) return {};
    const stored = readOriginal(change);
    const content = stored ? { hash: hashBytes(stored.bytes), bytes: stored.bytes } : findCopy(before.id);
    if (!content) return 'not-stored';
    // A `chmod` since the run is the user's. And with core.filemode off, a snapshot's mode is not the one on disk.
    const isRecorded = change.base.survey !== undefined && wasTouchedDuring(folder.dir, rawPath, spans);
    const keepsMode =
      found && before.mode === after?.mode && isAsLeft(change) && !written.has(rawPath) && !isRecorded;
    const permissions = keepsMode ? found.permissions : choosePermissions(folder, change, found?.permissions);
    return { wanted: { ...content, permissions }, object: before.id, isInexact: stored?.isInexact };
  };
  const objection = (change: WorkChange, found: FileState | undefined): ReturnType<Goal['objection']> => {
    if (change.isShared) return 'shared';
    const isRestored = written.get(change.rawPath)?.some((state) => isSameState(state, found));
    if (!isRestored && !(Boolean(found) === Boolean(change.after) && isAsLeft(change))) return 'edited';
    if (onlyCopies.has(change.rawPath) && !isRestored) return 'only-copy';
    return all ? undefined : change.unknown;
  };
  const toGoal = (change: WorkChange): Goal => ({
    rawPath: change.rawPath,
    otherRun: change.otherRun,
    wanted: (found) => wanted(change, found),
    objection: (found) => objection(change, found),
  });
  const changed = new Set(files.map(({ rawPath }) => rawPath));
  return [
    ...files.map(toGoal),
    ...ignored
      .filter(({ rawPath }) => !changed.has(rawPath))
      .map((change): Goal => ({ ...toGoal(change), objection: () => 'ignored' })),
  ];
}

/** Each file as it was before the first of these undos that touched it. */
export function listGoalsBeforeUndos(root: string, undos: UndoRecord[]): Goal[] {
  const written = listWritten(undos);
  const goals = new Map<string, Goal>();
  for (const { id, files } of undos.toReversed())
    for (const { path, before } of files)
      goals.set(path, {
        rawPath: path,
        wanted: () => {
          const wanted = before && readSavedContent(root, id, before);
          return before && !wanted ? 'not-stored' : { wanted };
        },
        objection: (found) =>
          written.get(path)?.some((state) => isSameState(state, found)) ? undefined : 'edited',
      });
  return [...goals.values()];
}

function listWritten(undos: UndoRecord[]): Map<string, (FileState | undefined)[]> {
  const written = new Map<string, (FileState | undefined)[]>();
  for (const { path, after } of undos.flatMap(({ files }) => files))
    written.set(path, [...(written.get(path) ?? []), after]);
  return written;
}

/** Whether a file is still as the run left it. */
function createUnchangedTest({ dir, reader }: WorkFolder): (change: WorkChange) => boolean {
  const changedSince = new Map<string, Set<string> | undefined>();
  return ({ rawPath, after, end }) => {
    if (!changedSince.has(end)) {
      const changes = reader.compare(end, reader.current());
      changedSince.set(end, changes && new Set(changes.map((change) => change.rawPath)));
    }
    if (changedSince.get(end)?.has(rawPath) === false) return true;
    // One snapshot may have read a file of which the other took only the size and time.
    const stats = statInside(dir, rawPath);
    return after && stats ? makeStamp(stats, after.id.length) === after.id : !after && !stats;
  };
}

/** A file that was too large to store may still be there under another name, or among an undo's files. */
function createCopyFinder(
  { root, dir }: WorkFolder,
  files: WorkChange[],
  undos: UndoRecord[],
  isAsLeft: (change: WorkChange) => boolean,
): (object: string) => Content | undefined {
  const onDisk = new Map(files.filter(isAsLeft).map(({ after, rawPath }) => [after?.id, rawPath]));
  const saved = new Map(
    undos.flatMap(({ id, files }) => files.map(({ object, after }) => [object, { id, after }] as const)),
  );
  return (object) => {
    const [rawPath, undo] = [onDisk.get(object), saved.get(object)];
    const state = rawPath === undefined ? undefined : readState(dir, rawPath);
    if (rawPath && state) return readContent(dir, rawPath, state);
    return undo?.after && readSavedContent(root, undo.id, undo.after);
  };
}
