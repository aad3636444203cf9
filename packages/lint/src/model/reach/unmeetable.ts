import { remember, type SkillSource } from '@omk-skills/compiler';
import { type Gate, getSkillMachine, type Machine } from '@omk-skills/workflow';
import { strayPhases } from '../gates.ts';
import { type Conflict, contradictions, latePhases } from './conflicts.ts';

/** Past this many ways to meet a route's gates, its further `any-of` are taken to be met. */
const MAX_ALTERNATIVES = 64;

/** One way to meet a list of gates: those that it needs, with no `all-of` or `any-of` left. */
interface Alternative {
  gates: Gate[];
  conflicts: Conflict[];
}

interface Route {
  from: string;
  /** Its target, and where its counter's cap leads. */
  landings: { phase: string; alternatives: Alternative[] }[];
}

/** The gates that no run can meet. One is mild if the run has another way to the same place. */
export const unmeetableGates = remember((source: SkillSource): Conflict[] => {
  // One misspelt name would cut off every phase behind it.
  if (strayPhases(source).length > 0) return [];
  const machine = getSkillMachine(source.frontmatter);
  const routes = listRoutes(machine);
  const visited = visitedBy(machine, routes);
  const anywhere = new Set(machine.phases.keys());
  const finals = [...visited].filter(([phase]) => machine.phases.get(phase)?.final);
  const atEnd = finals.length > 0 ? new Set(finals.flatMap(([, before]) => [...before])) : anywhere;

  const onRoutes = routes.flatMap(({ from, landings }) => {
    const before = visited.get(from);
    if (!before) return [];
    const goesOn = landings.some(({ alternatives }) => isOpen(alternatives, before));
    return landings.flatMap(({ phase, alternatives }) =>
      listConflicts(alternatives, before).map((conflict) => {
        const [, , owner, key] = conflict.path;
        const isMetElsewhere = owner === phase && key === 'requires' && visited.has(phase);
        if (!isMetElsewhere) return goesOn ? mild(conflict) : conflict;
        return mild({ ...conflict, message: `On the way from \`${from}\`: ${conflict.message}` });
      }),
    );
  });
  const asides = [
    ...machine.notices,
    ...[...machine.computed.values()].flat(),
    ...[...machine.phases.values()].flatMap(({ calls }) => calls?.data ?? []),
  ];
  return [
    ...machine.start.flatMap(({ when }) => listConflicts(listAlternatives(when), new Set())),
    ...onRoutes,
    ...machine.handoffs.flatMap(({ when }) => listConflicts(listAlternatives(when), atEnd)),
    ...asides.flatMap(({ when }) => listConflicts(listAlternatives(when), anywhere).map(mild)),
  ];
});

const mild = (conflict: Conflict): Conflict => ({ ...conflict, isMild: true });

function listRoutes({ phases, counters }: Machine): Route[] {
  return [...phases].flatMap(([from, { next }]) =>
    next.map(({ to, requires, counts = '' }) => ({
      from,
      landings: [...new Set([to, counters.get(counts)?.['at-max'] ?? to])].map((phase) => ({
        phase,
        alternatives: listAlternatives([...requires, ...(phases.get(phase)?.requires ?? [])]),
      })),
    })),
  );
}

/** For each phase that a run can enter, the phases that it may have entered by then. A shut route is not taken. */
function visitedBy({ start }: Machine, routes: Route[]): Map<string, Set<string>> {
  const visited = new Map(start.map(({ phase }) => [phase, new Set([phase])]));
  // A set that is walked also visits what is added again.
  const pending = new Set(visited.keys());
  for (const from of pending) {
    pending.delete(from);
    const before = visited.get(from) ?? new Set();
    for (const { phase, alternatives } of routes.flatMap((one) => (one.from === from ? one.landings : []))) {
      if (!isOpen(alternatives, before)) continue;
      const after = new Set([...(visited.get(phase) ?? []), ...before, phase]);
      if (after.size === visited.get(phase)?.size) continue;
      visited.set(phase, after);
      pending.add(phase);
    }
  }
  return visited;
}

function listAlternatives(gates: Gate[]): Alternative[] {
  return expand(gates).map((needed) => ({ gates: needed, conflicts: contradictions(needed) }));
}

function expand(gates: Gate[]): Gate[][] {
  return gates.reduce<Gate[][]>(
    (heads, gate) => {
      const { kind, children } = gate;
      const tails =
        kind === 'all-of'
          ? expand(children)
          : kind === 'any-of'
            ? children.flatMap((child) => expand([child]))
            : [[gate]];
      if (tails.length === 0 || heads.length * tails.length > MAX_ALTERNATIVES) return heads;
      return heads.flatMap((head) => tails.map((tail) => [...head, ...tail]));
    },
    [[]],
  );
}

function listFaults({ gates, conflicts }: Alternative, before: Set<string>): Conflict[] {
  return [...latePhases(gates, before), ...conflicts];
}

function isOpen(alternatives: Alternative[], before: Set<string>): boolean {
  return alternatives.some((one) => listFaults(one, before).every(({ isMild }) => isMild));
}

function listConflicts(alternatives: Alternative[], before: Set<string>): Conflict[] {
  const judged = alternatives.map((one) => ({ gates: one.gates, faults: listFaults(one, before) }));
  if (!isOpen(alternatives, before)) return judged.flatMap(({ faults }) => faults);
  // Two lists of alternatives may clash in some pairings, as long as each gate has one that works.
  const usable = new Set(judged.flatMap(({ gates, faults }) => (faults.length === 0 ? gates : [])));
  return judged.flatMap(({ gates, faults }) =>
    gates.every((gate) => usable.has(gate)) ? [] : faults.map(mild),
  );
}
