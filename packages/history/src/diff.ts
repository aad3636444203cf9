import { refuse } from './problem.ts';
import { openWork } from './work/chain.ts';
import { listOthersChanges, listOwnSpans, listWithheld, readChanges } from './work/changes.ts';
import { openWorkFolder, type WorkFolder } from './work/folder.ts';
import { getStartSnapshot } from './work/moments.ts';

export interface RunDiff {
  runId: string;
  patch: Buffer;
  /** Changed, but too large to show. */
  unstored: string[];
  /** Changed, but they may hold keys: credentials, and files that were ignored. */
  withheld: string[];
  /** Changed by the run and by somebody else, so the patch has both. */
  shared: string[];
  /** Left out, because it cannot be told who changed them. */
  unknown: string[];
  /** Left out, because somebody else changed them. */
  others: string[];
  /** The first snapshot is later than the start of the run. */
  isPartial: boolean;
  worktree?: WorkFolder['worktree'];
}

/** What one run changed, with the skills that it called. */
export function readDiff(cwd: string, runId?: string, { binary = false } = {}): RunDiff {
  const work = openWork(cwd, runId);
  const { run } = work;
  const folder = openWorkFolder(work, run);
  const changes =
    readChanges(work, folder, listOwnSpans(run)) ?? refuse({ kind: 'no-snapshots', runId: run.run_id });
  if (!folder.reader.hasContents(getStartSnapshot(run))) refuse({ kind: 'no-diff', runId: run.run_id });
  const secrets = listWithheld(folder, changes);
  const own = changes.files.filter(({ unknown }) => !unknown);
  const shown = own.filter(({ path }) => !secrets.has(path));
  const toPaths = (files: { path: string }[]): string[] => files.map(({ path }) => path);
  return {
    runId: run.run_id,
    ...folder.reader.patch(shown, binary ? ['--binary'] : []),
    withheld: toPaths([...own.filter(({ path }) => secrets.has(path)), ...changes.unseen]),
    shared: toPaths(shown.filter(({ isShared }) => isShared)),
    unknown: toPaths(changes.files.filter(({ unknown }) => unknown)),
    others: listOthersChanges(work, folder, changes),
    isPartial: run.first_tree !== undefined,
    worktree: folder.worktree,
  };
}
