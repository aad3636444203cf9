import { findRootOfRun, type RunReader, readRuns } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { refuse } from '../problem.ts';

type Links = Pick<Run, 'run_id' | 'caller' | 'handed_to' | 'continues'>;

/** One piece of work: the runs that handoffs, calls and `continue` tie together. */
export interface Work {
  stored: RunReader;
  /** The run that was asked for, or the copy that continues it. */
  run: Run;
  /** In the order in which they began. A cancelled run is left out where its copy has its history. */
  runs: Run[];
  /** Of those, the ones that no other called. */
  leads: Run[];
  last: Run;
  /** With those that were left out. */
  ids: string[];
}

/** Without an id, the work of the run that changed last. */
export function openWork(cwd: string, runId: string | undefined): Work {
  const stored = readRuns(findRootOfRun(cwd, runId));
  const id = runId ?? stored.list()[0]?.run_id;
  if (id === undefined) refuse({ kind: 'no-runs', root: stored.project.root });
  const work = gatherWork(stored, stored.get(id));
  return runId === undefined ? { ...work, run: work.last } : work;
}

export function gatherWork(stored: RunReader, asked: Run): Work {
  const readable: Links[] = stored.list().filter((listing) => stored.canRead(listing));
  const ids = new Set([asked.run_id]);
  for (const id of ids)
    for (const { run_id, caller, handed_to, continues } of readable) {
      const tied = [run_id, caller, handed_to, continues];
      if (tied.includes(id)) for (const other of tied) if (other) ids.add(other);
    }
  const all = [...ids].flatMap((id) => stored.find(id) ?? []);
  const findCopy = (run: Run): Run | undefined => all.find(({ continues }) => continues === run.run_id);
  const runs = all.filter((run) => !findCopy(run)).sort(compareByStart);
  const called = (run: Run): boolean => all.some(({ run_id }) => run_id === run.caller);
  const leads = runs.filter((run) => !called(run));
  const run = all.reduce((latest) => findCopy(latest) ?? latest, asked);
  return { stored, run, runs, leads, last: leads.at(-1) ?? run, ids: all.map(({ run_id }) => run_id) };
}

/** A copy keeps the history of the run that it continues, but not its `activated_at`. */
export function getStartTime(run: Run): string {
  return run.history[0]?.at ?? run.activated_at;
}

function compareByStart(a: Run, b: Run): number {
  const leadsTo = (one: Run, other: Run): number =>
    Number(one.handed_to === other.run_id || other.caller === one.run_id);
  return Date.parse(getStartTime(a)) - Date.parse(getStartTime(b)) || leadsTo(b, a) - leadsTo(a, b);
}
