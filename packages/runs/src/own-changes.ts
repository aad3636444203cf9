// What gates and reviewers judge: the run's changes, and those whose owner is unknown.

import { searchChanges } from '@omk-skills/checks';
import { isSource, looksLikeTest } from '@omk-skills/project/file-kinds';
import { listChangesToJudge, listSecrets, type RunChange } from '@omk-skills/project/owners';
import { SNAPSHOTS_DIR } from '@omk-skills/project/paths';
import type { Change, SnapshotReader } from '@omk-skills/project/snapshots';
import type { Check, Run, TurnPoint } from '@omk-skills/schema';
import { clipSpans, diffStart, listSpans, type Span } from '@omk-skills/workflow';
import { isOnlyTicked } from './checklists.ts';

type FileChange = Omit<RunChange, 'unknown'>;
type Weakened = ReturnType<typeof searchChanges>;

const LOST_START = { path: SNAPSHOTS_DIR, kind: 'unreadable', text: '' } as const;

/** Where a turn's snapshot is gone, all that changed since the first is judged. Undefined if that is gone too. */
export function listOwnChanges(reader: SnapshotReader, spans: Span[]): RunChange[] | undefined {
  const [first] = spans;
  return listChangesToJudge(reader, spans) ?? (first && listChangesToJudge(reader, [{ from: first.from }]));
}

/**
 * What has changed since a moment of the run, parted into the run's share and other people's. Where the moment's time
 * is not known, all is the run's.
 */
export function splitByOwner(
  reader: SnapshotReader,
  run: Run,
  { at, tree }: { at?: string; tree: string },
  counts: (path: string) => boolean,
): { own: Change[]; others: Change[] } | undefined {
  const all = reader
    .since(tree)
    ?.filter((change) => counts(change.path) && !isOnlyTicked(reader, run, change));
  if (!all?.length) return all && { own: [], others: [] };
  const found =
    at === undefined ? undefined : listOwnChanges(reader, clipSpans(listSpans(run), { at, tree }));
  if (!found) return { own: all, others: [] };
  const own = found.filter(({ path }) => counts(path));
  const ownByPath = new Map(own.map((change) => [change.path, change]));
  const others: Change[] = [];
  for (const change of all) {
    const ownPart = ownByPath.get(change.path);
    if (!ownPart) others.push(change);
    else if (ownPart.before?.id !== change.before?.id) others.push({ ...change, after: ownPart.before });
    else if (ownPart.isShared) others.push(change);
  }
  return { own, others };
}

export function findStart(run: Run): TurnPoint {
  return listSpans(run)[0]?.from ?? { at: run.activated_at, tree: diffStart(run) };
}

/** What makes the checks prove less than at the run's start; undefined when there is no diff to read. */
export function readWeakening(reader: SnapshotReader, run: Run): Weakened | undefined {
  const spans = listSpans(run).map(({ from, to }) => ({ from, to }));
  const question = `weakening ${reader.current()} ${JSON.stringify([spans, run.checks])}`;
  return reader.remember(question, () => {
    const changes = listOwnChanges(reader, listSpans(run));
    const weakened = changes && findWeakened(reader, changes, findStart(run), run.checks);
    if (hasLostItsStart(run) || (!weakened && reader.exists(diffStart(run))))
      return {
        doubts: [...(weakened?.doubts ?? []), LOST_START],
        changedExpectations: weakened?.changedExpectations ?? [],
      };
    return reader.hasContents(diffStart(run)) || weakened?.doubts.length ? weakened : undefined;
  });
}

/** A run of format 1 never had a snapshot of its start. Any other had. */
function hasLostItsStart({ first_tree, start_tree }: Run): boolean {
  return first_tree !== undefined && /^[0-9a-f]{12}$/.test(start_tree);
}

/** Nothing is quoted from a file that may hold keys. */
export function findWeakened(
  reader: SnapshotReader,
  changes: FileChange[],
  start: TurnPoint,
  checks: Check[],
): Weakened {
  // Without git no change can be read, and a doubt about each file of plain code would tell nobody anything.
  const isPlainCode = ({ path }: FileChange): boolean => isSource(path) && !looksLikeTest(path);
  const judged = reader.hasTrees(start.tree ?? '')
    ? changes
    : changes.filter((change) => !isPlainCode(change));
  const weakened = searchChanges(reader, judged, checks);
  const { doubts, changedExpectations } = weakened;
  if (doubts.length + changedExpectations.length === 0) return weakened;
  const secrets = listSecrets(reader, changes, start);
  return {
    doubts: doubts.map((doubt) => (secrets.has(doubt.path) ? { ...doubt, text: '' } : doubt)),
    changedExpectations: changedExpectations.filter(({ path }) => !secrets.has(path)),
  };
}
