import { findRoot } from '@omk-skills/project';
import { findRootHolding, findRootOfRun, ownWorktrees, readRuns } from '@omk-skills/runs';
import type { ListedTask, Run } from '@omk-skills/schema';
import { clipSpans, type Span } from '@omk-skills/workflow';
import { refuse } from '../problem.ts';
import { openWork, type Work } from '../work/chain.ts';
import { listOthersChanges, listOwnSpans, readChanges } from '../work/changes.ts';
import { filterSameFolder, openWorkFolder, type WorkFolder } from '../work/folder.ts';
import { getStartSnapshot, listMoments } from '../work/moments.ts';
import { listGoals, listGoalsBeforeUndos } from './goals.ts';
import { listPermissionGoals } from './permissions.ts';
import { listUndos, readRecord, UNDO_ID, undoFolder } from './records.ts';
import { type LeftAlone, planSteps, type Steps } from './steps.ts';
import { withTickGoals } from './ticks.ts';

export interface UndoPlan extends Steps {
  root: string;
  dir: string;
  runId: string;
  worktree?: string;
  /** The files that somebody else changed meanwhile. */
  others: string[];
  /** Where it goes back to. The `first-snapshot` of a run of format 1 is later than its start. */
  target: { kind: 'start' | 'first-snapshot' | 'snapshot' | 'undo'; id: string };
}

export interface UndoOptions {
  /** A snapshot or `task-N` to go back to, in place of the start. */
  to?: string;
  /** Takes the files whose owner is unknown too. */
  all?: boolean;
}

/** What `undo` would do to a run, or to an earlier undo. It changes none of the project's files. */
export function planUndo(cwd: string, id?: string, { to, all = false }: UndoOptions = {}): UndoPlan {
  const isUndo = id !== undefined && UNDO_ID.test(id) && !readRuns(findRootOfRun(cwd, id)).find(id);
  if (isUndo && to !== undefined) refuse({ kind: 'undo-has-no-snapshots', undoId: id });
  if (isUndo) return planRedo(cwd, id);

  const work = openWork(cwd, id);
  const run = to === undefined ? work.run : work.last;
  const folder = openUsableFolder(work, run);
  const { root, dir, worktree } = folder;
  const here = findRoot(cwd);
  // Another checkout's files are changed only for somebody who names the run.
  if (id === undefined && dir !== here && ![here, ...ownWorktrees(here)].includes(root))
    refuse({ kind: 'other-checkout', runId: run.run_id, path: dir });
  const { spans, target } = to === undefined ? fromStart(run, folder) : fromSnapshot(work, to);
  const changes = readChanges(work, folder, spans) ?? refuse({ kind: 'no-snapshots', runId: run.run_id });

  const undos = listUndos(root).filter(
    (undo) => work.ids.includes(undo.run_id) && undo.worktree === worktree?.path,
  );
  const starts = work.leads.map(({ start_tree }) => start_tree);
  const turns = filterSameFolder(run, work.leads).flatMap(listOwnSpans);
  const turnStart = turns.findLast(({ from }) => from.at <= changes.start.at)?.from ?? changes.start;
  const goals = listGoals(folder, changes, { starts, turnStart, undos, all });
  // An earlier undo may have gone further back, or brought back a file that came and went.
  const covered = new Set([...goals, ...changes.unseen].map(({ rawPath }) => rawPath));
  const own = undos.filter(({ run_id }) => to !== undefined || run_id === run.run_id);
  const undone = listGoalsBeforeUndos(root, own).filter(({ rawPath }) => !covered.has(rawPath));
  for (const { rawPath } of undone) covered.add(rawPath);
  const permissions = listPermissionGoals(folder, changes).filter(({ rawPath }) => !covered.has(rawPath));
  const since = spans[0]?.from.at ?? '';
  const isUndone = ({ end, run_id }: ListedTask, caller: Run): boolean =>
    to === undefined ? [run_id, caller.run_id].includes(run.run_id) : (end?.at ?? '') > since;
  const allGoals = [...goals, ...undone, ...permissions];
  const steps = planSteps(dir, withTickGoals(dir, allGoals, filterSameFolder(run, work.runs), isUndone));
  const unseen = changes.unseen.map(({ path }): LeftAlone => ({ path, reason: 'unseen' }));
  return {
    ...steps,
    left: [...steps.left, ...unseen],
    root,
    dir,
    runId: run.run_id,
    worktree: worktree?.path,
    target,
    others: listOthersChanges(work, folder, changes),
  };
}

function openUsableFolder(work: Work, run: Run): WorkFolder {
  const active = work.runs.find(({ status }) => status === 'active');
  if (active) refuse({ kind: 'still-active', runId: active.run_id });
  const folder = openWorkFolder(work, run);
  return folder.worktree?.isGone ? refuse({ kind: 'worktree-gone', path: folder.worktree.path }) : folder;
}

type Range = { spans: Span[]; target: UndoPlan['target'] };

function fromStart(run: Run, { worktree }: WorkFolder): Range {
  const id = getStartSnapshot(run);
  if (worktree?.isOlder && id === run.worktree?.start_tree)
    refuse({ kind: 'older-worktree', runId: run.run_id, path: worktree.path, snapshot: id });
  return {
    spans: listOwnSpans(run),
    target: { kind: id === run.first_tree ? 'first-snapshot' : 'start', id },
  };
}

/** The first characters of an id will do. */
function fromSnapshot({ runs, leads, last }: Work, to: string): Range {
  const here = filterSameFolder(last, runs);
  // The files may have been the same before a task ended, and then its box is meant to stay ticked.
  const taskEnds = runs
    .flatMap(({ task_lists = [] }) => task_lists.flatMap(({ tasks }) => tasks))
    .map(({ end }, index) => ({
      name: `task-${index + 1}`,
      at: end?.at ?? '',
      snapshot: end?.worktree === last.worktree?.path ? end?.tree : undefined,
    }));
  const found = [...taskEnds, ...listMoments(here)].filter(
    (one) => ('name' in one && one.name === to) || (to && one.snapshot?.startsWith(to)),
  );
  const [moment] = found;
  if (!moment?.snapshot || found.some(({ snapshot }) => snapshot !== moment.snapshot))
    refuse({ kind: 'no-such-snapshot', runId: last.run_id, snapshot: to });
  const point = { at: moment.at, tree: moment.snapshot };
  const spans = clipSpans(filterSameFolder(last, leads).flatMap(listOwnSpans), point);
  // No work came after it.
  const none = [{ from: point, to: point }];
  return { spans: spans.length > 0 ? spans : none, target: { kind: 'snapshot', id: moment.snapshot } };
}

function planRedo(cwd: string, id: string): UndoPlan {
  const stored = readRuns(findRootHolding(cwd, (dir) => undoFolder(dir, id)));
  const { project } = stored;
  const { root } = project;
  const record = readRecord(root, id) ?? refuse({ kind: 'undo-unreadable', undoId: id });
  const { run_id: runId, worktree } = record;
  if (stored.find(runId)?.status === 'active') refuse({ kind: 'still-active', runId });
  const { dir } = project.folderAt(worktree);
  if (worktree !== undefined && dir === project.dir) refuse({ kind: 'worktree-gone', path: worktree });
  const steps = planSteps(dir, listGoalsBeforeUndos(root, [record]));
  return { ...steps, root, dir, runId, worktree, others: [], target: { kind: 'undo', id } };
}
