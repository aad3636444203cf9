import type { Run } from '@omk-skills/schema';
import { phasesAfter } from '../graph.ts';
import { unmetGates } from '../judge.ts';
import type { Judge } from '../machine.ts';
import { withDescendants } from '../normalize.ts';
import { gatesNeeding, needs } from '../references.ts';
import { failingResults, waivableChecks } from './checks.ts';
import { findOpenDoubts, listDoubtNames } from './doubts.ts';
import { listNames, listOpenFailures } from './failures.ts';

/** What a waiver names to mean every file that a `changed` gate forbids at that moment. */
export const ALL_CHANGES = 'changes';

/** What the user can waive, by what they would call it. */
export interface Waivers {
  checks: string[];
  /** Failures that the work did not bring, by their test or file. */
  failures: string[];
  /** Open doubts, by their file, their test or their check. */
  doubted: string[];
  /** Files that a `changed` gate forbids. */
  forbidden: string[];
  /** Roles whose rejection stands. */
  roles: string[];
  /** The ids of the to-dos that came from a plan's criteria. */
  criteria: string[];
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
    failures: unique(
      failingResults(run)
        .flatMap((result) => listOpenFailures(run, result))
        .filter(({ age }) => age !== 'new')
        .flatMap(listNames),
    ),
    doubted: needs(machine, 'checks') ? unique(findOpenDoubts(judge).flatMap(listDoubtNames)) : [],
    forbidden: unique(unmet.flatMap((lack) => (lack.kind === 'changed' && lack.forbidden) || [])),
    criteria: run.todos.filter(({ id, from }) => from && !isDropped(run, id)).map(({ id }) => id),
    roles: unique(
      unmet.flatMap((lack) => (lack.kind === 'role-approved' && lack.state === 'rejected' ? lack.role : [])),
    ),
  };
}

export function isDropped({ evidence }: Run, todoId: string): boolean {
  return evidence.dropped?.some(({ id }) => id === todoId) === true;
}
