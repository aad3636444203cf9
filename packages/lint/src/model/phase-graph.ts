import { transitionsOf, type Workflow } from '@omk-skills/schema';
import type { Path } from '../rule.ts';

export function startsOf({ start }: Workflow): string[] {
  return typeof start === 'string' ? [start] : start.map(({ phase }) => phase);
}

/** Where a run can go from each phase, by a transition or by the cap of its counter. */
export function edgesOf({ phases, counters = {} }: Workflow): Map<string, string[]> {
  return new Map(
    Object.entries(phases).map(([name, phase]) => [
      name,
      transitionsOf(phase).flatMap(({ to, counts = '' }) => [to, counters[counts]?.['at-max'] ?? to]),
    ]),
  );
}

/** The starts, and all that they lead to. */
export function reachable<Node>(starts: Node[], next: (node: Node) => Node[]): Set<Node> {
  const seen = new Set(starts);
  for (const node of seen) for (const other of next(node)) seen.add(other);
  return seen;
}

/** Every place where the workflow names a phase that it does not have. */
export function strayPhases(workflow: Workflow): { name: string; path: Path }[] {
  const { phases, counters = {}, notices = [] } = workflow;
  const mentions: { name: string; path: Path }[] = [
    ...startsOf(workflow).map((name, i) => ({ name, path: ['start', i, 'phase'] })),
    ...Object.entries(phases).flatMap(([from, phase]) =>
      transitionsOf(phase).map(({ to }, i) => ({ name: to, path: ['phases', from, 'next', i, 'to'] })),
    ),
    ...Object.entries(counters).flatMap(([counter, { 'at-max': name }]) =>
      name ? [{ name, path: ['counters', counter, 'at-max'] }] : [],
    ),
    ...notices.flatMap((notice, i) =>
      (notice.in ?? []).map((name, j) => ({ name, path: ['notices', i, 'in', j] })),
    ),
  ];
  return mentions.filter(({ name }) => !Object.hasOwn(phases, name));
}
