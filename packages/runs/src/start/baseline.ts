// The last results of an earlier run are a new run's baseline, if they are about the same files. They meet no gate.
import type { Check, Evidence } from '@omk-skills/schema';
import { findStaleness, own } from '@omk-skills/workflow';
import type { RunReader } from '../reader.ts';

/** Runs that plan or review may have come between. */
const MAX_RUNS_BACK = 5;

type Baseline = Pick<Evidence, 'baseline' | 'histories' | 'inherited'>;

export function inheritBaseline(runs: RunReader, checks: Check[]): Baseline {
  const earlier = runs
    .list()
    .slice(0, MAX_RUNS_BACK)
    // The longer ago, the likelier that something outside the snapshots has changed.
    .filter((listing) => listing.status !== 'active' && runs.canRead(listing) && !runs.isIdle(listing))
    .flatMap(({ run_id }) => runs.find(run_id) ?? [])
    .find(({ evidence, worktree, callee }) => evidence.checks.length > 0 && !worktree && !callee);
  const found: Baseline = { baseline: {} };
  if (!earlier) return found;
  for (const result of earlier.evidence.checks) {
    const { name, cause, timed_out, exit_code, at } = result;
    const history = own(earlier.evidence.histories, name);
    const [now, then] = [checks, earlier.checks].map((all) => all.find((check) => check.name === name));
    const isSameCheck = now && !now.own && JSON.stringify(now) === JSON.stringify(then);
    if (!isSameCheck || !history || cause || timed_out || runs.isIdle({ updated_at: at })) continue;
    if (!runs.project.exists(history) || findStaleness(runs.judge(earlier), result)) continue;
    found.baseline[name] = exit_code === 0;
    found.histories = { ...found.histories, [name]: history };
    found.inherited = [...(found.inherited ?? []), name];
  }
  return found;
}
