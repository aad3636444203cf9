import type { Gate, Machine } from './machine.ts';
import { withDescendants } from './normalize.ts';

/** Where a run can go from a phase, by a transition or by the cap of its counter. */
export function phasesAfter({ phases, counters }: Machine, name: string): string[] {
  return (phases.get(name)?.next ?? []).flatMap(({ to, counts = '' }) => [
    to,
    counters.get(counts)?.['at-max'] ?? to,
  ]);
}

/** The starts, and all that they lead to. */
export function reachable<Node>(starts: Node[], next: (node: Node) => Node[]): Set<Node> {
  const seen = new Set(starts);
  for (const node of seen) for (const other of next(node)) seen.add(other);
  return seen;
}

export function calledSkills({ phases }: Machine): string[] {
  return [...new Set([...phases.values()].flatMap(({ calls }) => calls?.skill ?? []))];
}

/** What the user can choose in a phase: what it lists, then what the gates ask to have been chosen there. */
export function listChoices(machine: Machine, name: string): Record<string, string[]> {
  const phase = machine.phases.get(name);
  const onWaysOut = (phase?.next ?? []).flatMap(({ to, requires }): Gate[] => {
    const target = machine.phases.get(to);
    const succeeds = target?.final && target.outcome !== 'failure';
    return [
      ...requires,
      ...(target?.requires ?? []),
      ...(succeeds ? machine.handoffs.flatMap(({ when }) => when) : []),
    ];
  });
  const asking = [
    ...onWaysOut.flatMap(withDescendants).filter((gate) => gate.in === undefined),
    ...machine.gates.filter((gate) => gate.in === name),
  ];
  const choices = new Map(Object.entries(phase?.choices ?? {}));
  for (const { kind, value } of asking)
    if (kind === 'user-chose' && !choices.has(String(value))) choices.set(String(value), []);
  return Object.fromEntries(choices);
}
