import type { RunReader } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { isOpen, listPlans } from '@omk-skills/workflow';
import type { UndoRecord } from '../undo/records.ts';
import { gatherWork } from '../work/chain.ts';

export interface OldRuns {
  removed: string[];
  /** Old enough, but they hold the approval of a plan that no run has built. */
  holdingPlans: string[];
}

/** A chain goes whole or not at all, and an undo of it counts as a change to it. */
export function findOldRuns(stored: RunReader, undos: UndoRecord[], cutoff: number): OldRuns {
  const summaries = stored.list();
  const unreadable = summaries.filter((listing) => !stored.canRead(listing));
  const [removed, holdingPlans, seen] = [[] as string[], [] as string[], new Set<string>()];
  for (const summary of summaries) {
    const isCandidate = !seen.has(summary.run_id) && !unreadable.includes(summary) && !isOpen(summary);
    const run = isCandidate && Date.parse(summary.updated_at) <= cutoff && stored.find(summary.run_id);
    if (!run) continue;
    const { runs, ids, last } = gatherWork(stored, run);
    for (const id of ids) seen.add(id);
    const times = [
      ...runs.map(({ updated_at }) => updated_at),
      ...undos.flatMap(({ run_id, at }) => (ids.includes(run_id) ? at : [])),
    ];
    if (runs.some(isOpen) || !times.every((at) => Date.parse(at) <= cutoff)) continue;
    (holdsApproval(stored, last) ? holdingPlans : removed).push(...ids);
  }
  return { removed, holdingPlans };
}

/** Without its run, an approved plan would be a draft again. */
function holdsApproval(stored: RunReader, run: Run): boolean {
  const { handoff, next } = run.definition;
  const path = handoff && next.length > 0 && !run.handed_to ? run.artifacts[handoff] : undefined;
  if (!path) return false;
  const plans = listPlans(stored.judge(run));
  return plans.some((plan) => plan.path === path && plan.status === 'approved');
}
