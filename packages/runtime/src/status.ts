import type { Run } from '@omk-skills/schema';
import { routes } from './machine/routes.ts';
import { openProject } from './project/project.ts';
import { findRoot } from './project/root.ts';
import { isOpen } from './runs/lifecycle.ts';
import { Store } from './store/store.ts';

export interface RunStatus
  extends Pick<
    Run,
    | 'run_id'
    | 'skill'
    | 'status'
    | 'phase'
    | 'task'
    | 'iteration'
    | 'max_iterations'
    | 'pipeline'
    | 'artifacts'
    | 'todos'
    | 'updated_at'
    | 'reason'
    | 'caller'
  > {
  /** Each phase that the run can go to, with what is still missing for it. */
  next: { phase: string; open_gates: string[] }[];
}

const FINISHED_SHOWN = 5;

/** The open runs, then the last few that ended. Reads only. Working out the gates costs a fingerprint. */
export function projectStatus(
  cwd: string,
  { gates }: { gates: boolean },
): { root: string; runs: RunStatus[] } {
  const root = findRoot(cwd);
  const project = openProject(root);
  const store = new Store(root);
  const summaries = store.summaries();
  const shown = [
    ...summaries.filter(isOpen),
    ...summaries.filter((run) => !isOpen(run)).slice(0, FINISHED_SHOWN),
  ];
  const runs = shown
    .flatMap(({ run_id }) => store.run(run_id) ?? [])
    .map((run): RunStatus => {
      const {
        run_id,
        skill,
        status,
        phase,
        task,
        iteration,
        max_iterations,
        pipeline,
        artifacts,
        todos,
        updated_at,
        reason,
        caller,
      } = run;
      const ways =
        gates && isOpen(run)
          ? routes({
              run,
              project,
              command: (words) => `omk.cjs ${words}`,
              role: (name) => `the ${name} role`,
            })
          : [];
      const next = ways.map(({ to, gaps }) => ({ phase: to, open_gates: gaps }));
      return {
        run_id,
        skill,
        status,
        phase,
        task,
        iteration,
        max_iterations,
        pipeline,
        artifacts,
        todos,
        updated_at,
        reason,
        caller,
        next,
      };
    });
  return { root, runs };
}
