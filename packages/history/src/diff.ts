import { refuse } from './problem.ts';
import { openWork } from './work/chain.ts';
import { changesIn } from './work/changes.ts';
import { startOf } from './work/moments.ts';
import { type Place, placeOf } from './work/place.ts';
import { workingSpansOf } from './work/spans.ts';

export interface RunDiff {
  runId: string;
  patch: Buffer;
  /** Changed, but too large to show. */
  unstored: string[];
  /** Changed by the run and by somebody else, so the patch has both. */
  shared: string[];
  /** The first snapshot is later than the start of the run. */
  isPartial: boolean;
  worktree?: Place['worktree'];
}

/** What one run changed, with the skills that it called. */
export function readDiff(cwd: string, runId?: string, { binary = false } = {}): RunDiff {
  const work = openWork(cwd, runId);
  const { run } = work;
  const place = placeOf(work, run);
  const { files } =
    changesIn(place, workingSpansOf(run), work.runs) ?? refuse({ kind: 'no-snapshots', runId: run.run_id });
  if (!place.reader.hasContents(startOf(run))) refuse({ kind: 'no-diff', runId: run.run_id });
  const { patch, unstored } = place.reader.patch(files, binary ? ['--binary'] : []);
  return {
    runId: run.run_id,
    patch,
    unstored,
    shared: files.flatMap(({ isShared, path }) => (isShared ? path : [])),
    isPartial: run.first_tree !== undefined,
    worktree: place.worktree,
  };
}
