// The files that a piece of work changed, sorted by whose they are.
import { attributeChanges, listSecrets, listUnseen, type RunChange } from '@omk-skills/project/owners';
import type { Run, TurnPoint } from '@omk-skills/schema';
import { clipSpans, estimateTurnEnd, listNotes, listSpans, type Span } from '@omk-skills/workflow';
import { getStartTime, type Work } from './chain.ts';
import type { WorkFolder } from './folder.ts';
import { getStartSnapshot } from './moments.ts';

/** Why it cannot be told who changed a file. */
export type UnknownCause = NonNullable<RunChange['unknown']> | 'other-run';

export interface WorkChange extends Omit<RunChange, 'unknown'> {
  unknown?: UnknownCause;
  /** The run that was at work in the same folder when it changed. */
  otherRun?: string;
}

export interface Changes {
  /** The run's, and those whose owner is unknown. */
  files: WorkChange[];
  /** They look added or changed, but may have been there all along, unseen by the first snapshot. */
  unseen: RunChange[];
  /** They look deleted, but have only become ignored. */
  ignored: RunChange[];
  spans: Span[];
  start: TurnPoint;
  /** The snapshot at the end. */
  end: string;
}

/** The run's own time at work, without what its caller did before it. */
export function listOwnSpans(run: Run): Span[] {
  const spans = listSpans(run);
  return run.caller ? clipSpans(spans, { at: getStartTime(run), tree: getStartSnapshot(run) }) : spans;
}

/** What was changed in those spans. Undefined when a snapshot was never taken, or is gone. */
export function readChanges(
  work: Work,
  { reader, worktree }: WorkFolder,
  spans: Span[],
): Changes | undefined {
  const [start, last] = [spans[0]?.from, spans.at(-1)];
  if (!start || !last || (worktree?.isGone && !last.to)) return undefined;
  const found = attributeChanges(reader, spans, { isOnDisk: !worktree?.isGone });
  if (!found) return undefined;
  const notes = work.runs.flatMap(listNotes);
  const changed = found.files.filter(({ path }) => !notes.includes(path));
  const unseen = new Set(
    worktree?.isGone ? [] : listUnseen(reader, changed, { evenIfChanged: worktree?.isOlder }),
  );
  const contested = findContested(work, { reader, worktree }, spans);
  const files = changed
    .filter((change) => !unseen.has(change))
    .map((change): WorkChange => {
      const otherRun = contested.get(change.rawPath);
      return otherRun ? { ...change, unknown: 'other-run', otherRun } : change;
    });
  const ignored = found.ignored.filter(({ path }) => !notes.includes(path));
  return { files, unseen: [...unseen], ignored, spans, start, end: last.to?.tree ?? reader.current() };
}

/** The files that changed meanwhile, and are somebody else's. */
export function listOthersChanges({ runs }: Work, { reader }: WorkFolder, changes: Changes): string[] {
  const { files, unseen, ignored, start, end } = changes;
  const known = new Set([
    ...[...files, ...unseen, ...ignored].map(({ path }) => path),
    ...runs.flatMap(listNotes),
  ]);
  return (reader.compare(start.tree ?? '', end) ?? [])
    .map(({ path }) => path)
    .filter((path) => !known.has(path));
}

/** The files whose content is not to be shown. */
export function listWithheld({ reader }: WorkFolder, { files, start }: Changes): Set<string> {
  return listSecrets(reader, files, start);
}

/** The raw paths that changed while another run had a turn open in the same folder, each with that run's id. */
function findContested(
  work: Work,
  { reader, worktree }: Pick<WorkFolder, 'reader' | 'worktree'>,
  spans: Span[],
): Map<string, string> {
  const { stored, ids } = work;
  const since = spans[0]?.from.at ?? '';
  const others = stored
    .list()
    .filter((one) => !ids.includes(one.run_id) && stored.canRead(one))
    .filter(({ status, updated_at }) => status === 'active' || updated_at >= since)
    .flatMap(({ run_id }) => stored.find(run_id) ?? [])
    .filter((other) => !other.caller && other.worktree?.path === worktree?.path);
  const contested = new Map<string, string>();
  for (const other of others)
    for (const theirs of listSpans(other)) {
      const theirEnd = theirs.to ?? { at: estimateTurnEnd(stored.judge(other)) };
      for (const ours of spans) {
        const ourEnd = ours.to ?? { at: stored.now };
        const from = theirs.from.at > ours.from.at ? theirs.from : ours.from;
        if (from.at >= theirEnd.at || from.at >= ourEnd.at) continue;
        const to = (theirEnd.at < ourEnd.at ? theirEnd.tree : undefined) ?? ourEnd.tree ?? reader.current();
        const changes = reader.compare(from.tree ?? '', to) ?? reader.compare(ours.from.tree ?? '', to) ?? [];
        for (const { rawPath } of changes) contested.set(rawPath, other.run_id);
      }
    }
  return contested;
}
