import { describeError, explainObstacles, type Language, pauseReason } from '@omk-skills/messages';
import { findRoot, openProject } from '@omk-skills/project';
import type { Workspace } from '@omk-skills/runs';
import {
  cancel,
  chainOf,
  ownWorktrees,
  recentRuns,
  rootOfRun,
  routesNow,
  runWithId,
  Store,
} from '@omk-skills/runs';
import type { Config, Run } from '@omk-skills/schema';
import { isOpen } from '@omk-skills/workflow';
import { inProject } from './in-project.ts';

// What `omk-skills` asks of a project from a terminal, where there is no harness. An error's message is for the user.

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
] as const;
type Shown = Pick<Run, (typeof SHOWN_KEYS)[number]>;

export interface RunStatus extends Shown {
  /** Each way to a phase that the run can go to, with what is still missing for it. */
  next: { phase: string; open_gates: string[] }[];
}

export function worded<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw Object.assign(error as Error, { message: describeError(error) });
  }
}

export function projectConfig(cwd: string): Config {
  return worded(() => openProject(findRoot(cwd)).config());
}

/** For reading: nothing that is changed in it is saved. */
export function openWorkspace(cwd: string, runId?: string): Workspace {
  return workspaceAt(rootOfRun(cwd, runId));
}

export function workspaceAt(root: string): Workspace {
  return { project: openProject(root), store: new Store(root), now: new Date().toISOString() };
}

interface StatusOptions {
  /** Working them out costs a snapshot. */
  gates: boolean;
  runId?: string;
  language?: Language;
}

/** That run, or else the open runs and then the last few that ended. It changes none. */
export function projectStatus(cwd: string, options: StatusOptions): { root: string; runs: RunStatus[] } {
  const { runId } = options;
  const root = runId === undefined ? findRoot(cwd) : rootOfRun(cwd, runId);
  const shownIn = (workspace: Workspace): RunStatus[] =>
    (runId === undefined ? recentRuns(workspace) : [runWithId(workspace, runId)]).map((run) =>
      statusOf(workspace, run, options),
    );
  const roots = [root, ...(runId === undefined ? ownWorktrees(root) : [])];
  const runs = worded(() => roots.map(workspaceAt).flatMap(shownIn));
  return { root, runs: [...runs.filter(isOpen), ...runs.filter((run) => !isOpen(run))] };
}

function statusOf(workspace: Workspace, run: Run, { gates, language }: StatusOptions): RunStatus {
  const routes = gates ? routesNow(workspace, run) : [];
  const next = routes.map(({ to, obstacles }) => ({
    phase: to,
    open_gates: explainObstacles(obstacles, language),
  }));
  const shown = Object.fromEntries(SHOWN_KEYS.map((key) => [key, run[key]])) as Shown;
  return { ...shown, reason: pauseReason(run, language), next };
}

/** Cancels the run of that id, or else the latest that is active, or else paused. Gives back the run that was meant. */
export function cancelFromTerminal(
  cwd: string,
  runId: string | undefined,
): { run: Run; wasOpen: boolean } | undefined {
  const root = rootOfRun(cwd, runId, isOpen);
  return worded(
    () =>
      inProject(root, (workspace) => {
        const open = workspace.store.summaries().filter(isOpen);
        const id = runId ?? (open.find(({ status }) => status === 'active') ?? open[0])?.run_id;
        if (id === undefined) return undefined;
        const run = runWithId(workspace, id);
        const wasOpen = isOpen(run);
        cancel(workspace, run);
        return { run: chainOf(workspace, run).at(-1) ?? run, wasOpen };
      }).result,
  );
}
