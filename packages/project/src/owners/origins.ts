// A file that looks added may hold what no snapshot ever had: it was ignored, or was moved from an ignored or a large
// file. Such a file may be the only copy, and may hold keys.
import type { Stats } from 'node:fs';
import { posix } from 'node:path';
import type { TurnPoint } from '@omk-skills/schema';
import { isCredentials, isSource } from '../file-kinds.ts';
import { statInside, toRaw } from '../raw-paths.ts';
import type { Change } from '../snapshots/compare.ts';
import { listObjectIds } from '../snapshots/contents.ts';
import { readIgnoreRules } from '../snapshots/ignore-rules.ts';
import type { SnapshotReader } from '../snapshots/snapshots.ts';
import { listCopies } from './copies.ts';

/** A change, with the start of the turn that made it. */
type DatedChange = Change & { base: TurnPoint };

interface SizedFile {
  path: string;
  size: number;
}

/** The files that were there before their turn, out of the snapshots' sight. */
export function listUnseen<One extends DatedChange>(
  reader: SnapshotReader,
  changes: One[],
  { evenIfChanged = false } = {},
): One[] {
  const known = new Set(changes.map(({ before }) => before?.id));
  return changes.filter(({ path, rawPath, before, after, base }) => {
    if (!after || (before && !evenIfChanged)) return false;
    const stats = statInside(reader.dir, rawPath);
    // A file that was renamed is old too, but its contents were seen.
    const isOld =
      stats &&
      Math.max(stats.mtimeMs, stats.birthtimeMs) < Date.parse(base.tree_at ?? base.at) &&
      !known.has(after.id);
    return isOld || (!before && wasIgnored(reader, base, path));
  });
}

/**
 * The files that may be all that is left of one that cannot be put back: one of `unrestorable`, or one that was ignored
 * at one of the `turnStarts`.
 */
export function listOnlyCopies(
  reader: SnapshotReader,
  changes: DatedChange[],
  unrestorable: DatedChange[],
  turnStarts: TurnPoint[],
): DatedChange[] {
  const findSource = createMoveFinder(reader, turnStarts, unrestorable);
  // With no file of the snapshots gone from its place, one that is older than the turn has come from outside them.
  const hasDeparture = changes.some(
    (change) => change.before && (!change.after || !isOlderThanTurn(reader, change)),
  );
  return changes.filter(
    (change) => findSource(change) || (!change.before && !hasDeparture && isOlderThanTurn(reader, change)),
  );
}

/** The paths of the files whose content must not be shown: credentials, and what was ignored at `start`. */
export function listSecrets(reader: SnapshotReader, changes: DatedChange[], start: TurnPoint): Set<string> {
  if (changes.length === 0) return new Set();
  const isSecret = ({ path, before, base }: DatedChange): boolean => {
    if (isCredentials(path)) return true;
    if (before && (base.tree === start.tree || reader.files(start.tree ?? '')?.has(path))) return false;
    return wasIgnored(reader, start, path) || (!before && wasIgnored(reader, base, path));
  };
  const secrets = changes.filter(isSecret);
  // Changes that count from the middle of a turn, as those of a pass do, have no list of ignored files of their own.
  const points = [start, ...changes.map(({ base }) => base)];
  const moved = changes.filter(createMoveFinder(reader, points, secrets));
  const copies = listCopiesOfSecrets(reader, changes, secrets, points);
  return new Set([...secrets, ...moved, ...copies, ...listUnseen(reader, changes)].map(({ path }) => path));
}

/** The same for changes that may be older than the run that began at `start`, such as those of a branch. */
export function listSecretsInOlderChanges(
  reader: SnapshotReader,
  changes: Change[],
  start: TurnPoint,
): Set<string> {
  const secrets = changes.filter(
    ({ path }) =>
      isCredentials(path) || (!reader.files(start.tree ?? '')?.has(path) && wasIgnored(reader, start, path)),
  );
  const copies = listCopiesOfSecrets(reader, changes, secrets, [start]);
  return new Set([...secrets, ...copies].map(({ path }) => path));
}

function listCopiesOfSecrets(
  reader: SnapshotReader,
  changes: Change[],
  secrets: Change[],
  points: TurnPoint[],
): Change[] {
  const ids = new Set(listObjectIds(secrets));
  return [
    ...changes.filter(({ after }) => after && ids.has(after.id)),
    ...listCopies(reader, changes, gatherIgnored(reader, points)),
  ];
}

/** The size of each file that was ignored at one of those points. */
function gatherIgnored(reader: SnapshotReader, points: TurnPoint[]): Map<string, number> {
  return new Map([...new Set(points)].flatMap((point) => [...readIgnored(reader, point)]));
}

function wasIgnored(reader: SnapshotReader, point: TurnPoint, path: string): boolean {
  const { tree = '' } = point;
  return (
    reader.remember(`rules ${tree}`, () => readIgnoreRules(reader, tree))(path) ||
    readIgnored(reader, point).has(path)
  );
}

function readIgnored(reader: SnapshotReader, point: TurnPoint): Map<string, number> {
  return reader.readSurvey(point)?.ignored ?? new Map();
}

/** Finds the file that a change may have been moved from, among the ignored ones that are gone and `sources`. */
function createMoveFinder(
  reader: SnapshotReader,
  points: TurnPoint[],
  sources: DatedChange[],
): (change: DatedChange) => SizedFile | undefined {
  const isGone = (path: string): boolean => !statInside(reader.dir, toRaw(path));
  const gone = [
    ...[...gatherIgnored(reader, points)]
      .filter(([path]) => isGone(path))
      .map(([path, size]) => ({ path, size })),
    ...sources
      .filter(({ after }) => !after)
      .map(({ path, rawPath, base }) => ({
        path,
        size: reader.readSurvey(base)?.files.get(rawPath)?.size ?? Number.NaN,
      })),
  ];
  return (change) => {
    const stats = gone.length > 0 && change.after && statInside(reader.dir, change.rawPath);
    if (!stats) return undefined;
    // A move keeps a file's birth. An editor that saves by replacing the file does not.
    if (!change.before && isOlderThanTurn(reader, change)) return gone[0];
    return gone.find((source) => resembles(source, change, stats));
  };
}

function isOlderThanTurn({ dir }: SnapshotReader, { rawPath, base }: DatedChange): boolean {
  const born = statInside(dir, rawPath)?.birthtimeMs ?? 0;
  return born > 0 && born < Date.parse(base.tree_at ?? base.at);
}

function resembles(source: SizedFile, { path, before }: Change, { size }: Stats): boolean {
  if (posix.basename(source.path) === posix.basename(path) || (source.size === size && size > 0)) return true;
  const isOfItsKind = posix.extname(source.path) === posix.extname(path) || !isSource(path);
  // A size that is not on record rules nothing out.
  const isOfOtherSize = size < source.size / 2 || size > source.size * 2 + 200;
  return !before && isOfItsKind && !isOfOtherSize;
}
