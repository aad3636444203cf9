import { isUnwritable } from '@omk-skills/project/storage';
import type { Run } from '@omk-skills/schema';
import { isOpen, listRoutes, type Route } from '@omk-skills/workflow';
import { judge, type Workspace } from './context.ts';
import { refuse } from './problem.ts';

const FINISHED_SHOWN = 5;

/** The open runs, then the last few that ended. */
export function recentRuns({ store }: Workspace): Run[] {
  const summaries = store.summaries();
  const shown = [
    ...summaries.filter(isOpen),
    ...summaries.filter((run) => !isOpen(run)).slice(0, FINISHED_SHOWN),
  ];
  return shown.flatMap(({ run_id }) => store.run(run_id) ?? []);
}

export function runWithId({ store, project }: Workspace, runId: string): Run {
  const kind = (): 'run-damaged' | 'no-such-run' =>
    store.records.damage.length > 0 ? 'run-damaged' : 'no-such-run';
  return store.run(runId) ?? refuse({ kind: kind(), runId, root: project.root });
}

/** None where no snapshot can be taken, as in a checkout that is not ours to write. */
export function routesNow(workspace: Workspace, run: Run): Route[] {
  try {
    return isOpen(run) ? listRoutes(judge(workspace, run)) : [];
  } catch (error) {
    if (isUnwritable(error)) return [];
    throw error;
  }
}
