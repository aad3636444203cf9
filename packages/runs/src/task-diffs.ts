// The diff of a run that has worked through a plan, cut at the end of each task.
import { isLog } from '@omk-skills/project/file-kinds';
import { attributeChanges, listSecrets } from '@omk-skills/project/owners';
import type { SnapshotReader } from '@omk-skills/project/snapshots';
import type { Run, TurnPoint } from '@omk-skills/schema';
import { clipSpans, endSpans, listNotes, listSpans } from '@omk-skills/workflow';
import { isOnlyTicked } from './checklists.ts';
import { findStart, listOwnChanges } from './own-changes.ts';

export interface Diff {
  /** One without `task` is what came after the last task, or the whole. */
  parts: { task?: string; patch: Buffer }[];
  unstored: string[];
}

type Patch = ReturnType<SnapshotReader['patch']> & { task?: string };

export function joinPatches(patches: Patch[]): Diff {
  return {
    parts: patches.map(({ task, patch }) => ({ task, patch })),
    unstored: patches.flatMap(({ unstored }) => unstored),
  };
}

/** Undefined where no task has ended, or the snapshot of one cannot be used. */
export function splitDiffByTask(reader: SnapshotReader, run: Run): Diff | undefined {
  const ends = (run.task_lists ?? [])
    .flatMap(({ tasks }) => tasks.flatMap(({ title, end }) => (end ? { title, end } : [])))
    .sort((a, b) => Date.parse(a.end.at) - Date.parse(b.end.at));
  const isUsable = ({ tree, worktree }: TurnPoint): boolean =>
    worktree === run.worktree?.path && reader.hasContents(tree ?? '');
  if (ends.length === 0 || !ends.every(({ end }) => isUsable(end))) return undefined;

  const noWork = new Set([...run.evidence.byproducts, ...listNotes(run)]);
  const patches: Patch[] = [];
  let spans = listSpans(run);
  for (const task of [...ends, undefined]) {
    const changes = task
      ? attributeChanges(reader, endSpans(spans, task.end))?.files
      : listOwnChanges(reader, spans);
    if (!changes) return undefined;
    const work = changes.filter(
      (change) => !noWork.has(change.path) && !isLog(change.path) && !isOnlyTicked(reader, run, change),
    );
    const secrets = listSecrets(reader, work, findStart(run));
    patches.push({ task: task?.title, ...reader.patch(work.filter(({ path }) => !secrets.has(path))) });
    if (task) spans = clipSpans(spans, task.end);
  }
  return joinPatches(patches);
}
