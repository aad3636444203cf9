import { explainObstacles, type Language, pauseReason } from '@omk-skills/messages';
import { findRoot } from '@omk-skills/project';
import { isUnwritable } from '@omk-skills/project/storage';
import {
  findRootOfRun,
  ownWorktrees,
  type RunReader,
  readRuns,
  summarizeTasks,
  type TaskSummary,
} from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { maskSecretsInJson } from '@omk-skills/text';
import { isOpen, listRoutes, type Route } from '@omk-skills/workflow';

const FINISHED_SHOWN = 5;
const SHOWN_KEYS = [
  'run_id',
  'skill',
  'status',
  'phase',
  'task',
  'iteration',
  'max_iterations',
  'pipeline',
  'artifacts',
  'todos',
  'updated_at',
  'reason',
  'caller',
  'pass',
] as const;
type Shown = Pick<Run, (typeof SHOWN_KEYS)[number]>;

export interface RunStatus extends Shown {
  /** Each way to a phase that the run can go to, with what is still missing for it. */
  next: { phase: string; open_gates: string[] }[];
  /** Those that its calls with `each` work through. */
  tasks?: TaskSummary[];
}

interface StatusOptions {
  /** Working them out costs a snapshot. */
  gates: boolean;
  runId?: string;
  language?: Language;
}

/** That run, or else the open runs and then the last few that ended. It changes none. */
export function readProjectStatus(cwd: string, options: StatusOptions): { root: string; runs: RunStatus[] } {
  const { runId } = options;
  const root = runId === undefined ? findRoot(cwd) : findRootOfRun(cwd, runId);
  const roots = runId === undefined ? [root, ...ownWorktrees(root)] : [root];
  const shown = roots.map(readRuns).flatMap((runs) => {
    const wanted = runId === undefined ? listRecentRuns(runs) : [runs.get(runId)];
    return wanted.map((run) => describeStatus(runs, run, options));
  });
  return { root, runs: [...shown.filter(isOpen), ...shown.filter((run) => !isOpen(run))] };
}

function listRecentRuns(runs: RunReader): Run[] {
  const all = runs.list();
  // A pass that has ended is a line among its caller's tasks.
  const finished = all.filter((run) => !isOpen(run) && !run.pass).slice(0, FINISHED_SHOWN);
  return [...all.filter(isOpen), ...finished]
    .map(({ run_id }) => runs.find(run_id))
    .filter((run) => run !== undefined);
}

function describeStatus(runs: RunReader, run: Run, { gates, language }: StatusOptions): RunStatus {
  const routes = gates && isOpen(run) ? tryRoutes(runs, run) : [];
  const next = routes.map(({ to, obstacles }) => ({
    phase: to,
    open_gates: explainObstacles(obstacles, language),
  }));
  const shown = Object.fromEntries(SHOWN_KEYS.map((key) => [key, run[key]])) as Shown;
  const tasks = gates && run.task_lists ? summarizeTasks(runs, run) : undefined;
  return maskSecretsInJson({ ...shown, reason: pauseReason(run, language), next, tasks });
}

/** None where no snapshot can be taken, as in a checkout that is not ours to write. */
function tryRoutes(runs: RunReader, run: Run): Route[] {
  try {
    return listRoutes(runs.judge(run));
  } catch (error) {
    if (isUnwritable(error)) return [];
    throw error;
  }
}
