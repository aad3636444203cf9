import type { Run } from '@omk-skills/schema';
import { routes } from './machine/routes.ts';
import { openProject } from './project/project.ts';
import { findRoot } from './project/root.ts';
import { isOpen } from './runs/lifecycle.ts';
import { Store } from './store/store.ts';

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
      return { ...(Object.fromEntries(SHOWN_KEYS.map((key) => [key, run[key]])) as Shown), next };
    });
  return { root, runs };
}
