import { phasesAfter } from '../graph.ts';
import { unmetGates } from '../judge.ts';
import type { Judge } from '../machine.ts';
import { withDescendants } from '../normalize.ts';
import { gatesNeeding, needs } from '../references.ts';
import { waivableChecks } from './checks.ts';
import { findOpenDoubts } from './doubts.ts';

/** What a waiver names to mean every file that a `changed` gate forbids at that moment. */
export const ALL_CHANGES = 'changes';

/** What the user can waive, by what they would call it. */
export interface Waivers {
  checks: string[];
  /** Files with an open doubt. */
  doubted: string[];
  /** Files that a `changed` gate forbids. */
  forbidden: string[];
  /** Roles whose rejection stands. */
  roles: string[];
}

export function waivable(judge: Judge): Waivers {
  const { run, machine } = judge;
  const ways = machine.phases.get(run.phase)?.next ?? [];
  const targets = phasesAfter(machine, run.phase).flatMap((name) => machine.phases.get(name) ?? []);
  const ahead = [...ways, ...targets]
    .flatMap(({ requires }) => requires)
    .flatMap(withDescendants)
    .filter(({ kind }) => kind === 'changed');
  const unmet = unmetGates(judge, [...ahead, ...gatesNeeding(machine, 'verdict')]);
  const unique = (names: string[]): string[] => [...new Set(names)];
  return {
    checks: waivableChecks(run),
    doubted: needs(machine, 'checks') ? unique(findOpenDoubts(judge).map(({ path }) => path)) : [],
    forbidden: unique(unmet.flatMap((lack) => (lack.kind === 'changed' && lack.forbidden) || [])),
    roles: unique(
      unmet.flatMap((lack) => (lack.kind === 'role-approved' && lack.state === 'rejected' ? lack.role : [])),
    ),
  };
}
