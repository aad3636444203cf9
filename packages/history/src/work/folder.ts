import type { SnapshotReader } from '@omk-skills/project/snapshots';
import type { Run } from '@omk-skills/schema';
import type { Work } from './chain.ts';

/** The folder in which a run's work was done. */
export interface WorkFolder {
  root: string;
  dir: string;
  reader: SnapshotReader;
  worktree?: {
    path: string;
    isGone: boolean;
    /** It was there before the run, so what was uncommitted in it then is not on record. */
    isOlder: boolean;
  };
}

export function openWorkFolder({ stored }: Work, run: Run): WorkFolder {
  const { project } = stored;
  const reader = stored.snapshots(run);
  const path = run.worktree?.path;
  const worktree =
    path === undefined
      ? undefined
      : {
          path,
          isGone: !project.worktrees().some((one) => one.path === path),
          isOlder: Object.hasOwn(run.other_worktrees ?? {}, path),
        };
  return { root: project.root, dir: reader.dir, reader, worktree };
}

/** Snapshots of different folders cannot be compared. */
export function filterSameFolder(run: Run, runs: Run[]): Run[] {
  return runs.filter(({ worktree }) => worktree?.path === run.worktree?.path);
}
