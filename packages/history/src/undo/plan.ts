import { findRoot } from '@omk-skills/project';
import { ownWorktrees, readRuns, rootHolding, rootOfRun } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { refuse } from '../problem.ts';
import { openWork, type Work } from '../work/chain.ts';
import { changesIn } from '../work/changes.ts';
import { momentsOf, startOf } from '../work/moments.ts';
import { inPlaceOf, type Place, placeOf } from '../work/place.ts';
import { type Span, spansAfter, workingSpansOf } from '../work/spans.ts';
import { goalsBefore, goalsBeforeUndos } from './goals.ts';
import { folderOf, readRecord, UNDO_ID, undoRecords } from './records.ts';
import { type LeftAlone, type Steps, stepsTowards } from './steps.ts';

export interface UndoPlan extends Steps {
  root: string;
  dir: string;
  runId: string;
  worktree?: string;
  /** Where it goes back to. The `first-snapshot` of a run of format 1 is later than its start. */
  target: { kind: 'start' | 'first-snapshot' | 'snapshot' | 'undo'; id: string };
}

/** What `undo` would do to a run, or to an earlier undo. It changes none of the project's files. */
export function planUndo(cwd: string, id?: string, to?: string): UndoPlan {
  const isUndo = id !== undefined && UNDO_ID.test(id) && !readRuns(rootOfRun(cwd, id)).find(id);
  if (isUndo && to !== undefined) refuse({ kind: 'undo-has-no-snapshots', undoId: id });
  if (isUndo) return planRedo(cwd, id);

  const work = openWork(cwd, id);
  const run = to === undefined ? work.run : work.last;
  const place = usablePlace(work, run);
  const { root, dir, worktree } = place;
  const here = findRoot(cwd);
  // Another checkout's files are changed only for somebody who names the run.
  if (id === undefined && dir !== here && ![here, ...ownWorktrees(here)].includes(root))
    refuse({ kind: 'other-checkout', runId: run.run_id, path: dir });
  const { spans, target } = to === undefined ? fromStart(run, place) : fromSnapshot(work, to);
  const changes = changesIn(place, spans, work.runs) ?? refuse({ kind: 'no-snapshots', runId: run.run_id });

  const undos = undoRecords(root).filter(
    (undo) => work.ids.includes(undo.run_id) && undo.worktree === worktree?.path,
  );
  const starts = work.leads.map(({ start_tree }) => start_tree);
  const goals = goalsBefore(place, changes, starts, undos);
  // An earlier undo may have gone further back, or brought back a file that came and went.
  const covered = new Set([...goals, ...changes.unseen].map(({ rawPath }) => rawPath));
  const own = undos.filter(({ run_id }) => to !== undefined || run_id === run.run_id);
  const others = goalsBeforeUndos(root, own).filter(({ rawPath }) => !covered.has(rawPath));
  const steps = stepsTowards(dir, [...goals, ...others]);
  const unseen = changes.unseen.map(({ path }): LeftAlone => ({ path, reason: 'unseen' }));
  return {
    ...steps,
    left: [...steps.left, ...unseen],
    root,
    dir,
    runId: run.run_id,
    worktree: worktree?.path,
    target,
  };
}

function usablePlace(work: Work, run: Run): Place {
  const active = work.runs.find(({ status }) => status === 'active');
  if (active) refuse({ kind: 'still-active', runId: active.run_id });
  const place = placeOf(work, run);
  return place.worktree?.isGone ? refuse({ kind: 'worktree-gone', path: place.worktree.path }) : place;
}

type Range = { spans: Span[]; target: UndoPlan['target'] };

function fromStart(run: Run, { worktree }: Place): Range {
  const id = startOf(run);
  if (worktree?.isOlder && id === run.worktree?.start_tree)
    refuse({ kind: 'older-worktree', runId: run.run_id, path: worktree.path, snapshot: id });
  return {
    spans: workingSpansOf(run),
    target: { kind: id === run.first_tree ? 'first-snapshot' : 'start', id },
  };
}

/** The first characters of an id will do. */
function fromSnapshot({ runs, leads, last }: Work, to: string): Range {
  const found = momentsOf(inPlaceOf(last, runs)).filter(({ snapshot }) => to && snapshot?.startsWith(to));
  const [moment] = found;
  if (!moment?.snapshot || found.some(({ snapshot }) => snapshot !== moment.snapshot))
    refuse({ kind: 'no-such-snapshot', runId: last.run_id, snapshot: to });
  const spans = spansAfter(inPlaceOf(last, leads).flatMap(workingSpansOf), moment);
  // No work came after it.
  const none = [{ from: moment, to: moment }];
  return { spans: spans.length > 0 ? spans : none, target: { kind: 'snapshot', id: moment.snapshot } };
}

function planRedo(cwd: string, id: string): UndoPlan {
  const stored = readRuns(rootHolding(cwd, (dir) => folderOf(dir, id)));
  const { project } = stored;
  const { root } = project;
  const record = readRecord(root, id) ?? refuse({ kind: 'undo-unreadable', undoId: id });
  const { run_id: runId, worktree } = record;
  if (stored.find(runId)?.status === 'active') refuse({ kind: 'still-active', runId });
  const { dir } = project.folderAt(worktree);
  if (worktree !== undefined && dir === project.dir) refuse({ kind: 'worktree-gone', path: worktree });
  const steps = stepsTowards(dir, goalsBeforeUndos(root, [record]));
  return { ...steps, root, dir, runId, worktree, target: { kind: 'undo', id } };
}
