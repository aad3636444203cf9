import type { Run } from '@omk-skills/schema';
import { parseMeasure } from './evidence/measures.ts';
import { getGateKind } from './gates/index.ts';
import { boundReferences, type Need, type Reference, reference } from './gates/kind.ts';
import type { Gate, Machine, MachinePhase, Path } from './machine.ts';
import { getMachine } from './normalize.ts';

/** What `each` calls the plan that the task names. */
export const NAMED_PLAN = 'named-plan';

export function takesNamedPlan({ phases }: Machine): boolean {
  return [...phases.values()].some(({ calls }) => calls?.each === NAMED_PLAN);
}

export function gatesNeeding({ gates }: Machine, need: Need): Gate[] {
  return gates.filter(({ kind }) => getGateKind(kind).needs.includes(need));
}

/** Whether the workflow asks for checks, or some were run all the same. */
export function usesChecks(run: Run): boolean {
  return needs(getMachine(run.definition), 'checks') || run.evidence.checks.length > 0;
}

export function needs(machine: Machine, need: Need): boolean {
  if (gatesNeeding(machine, need).length > 0) return true;
  if (need === 'todos') return [...machine.phases.values()].some(({ calls }) => calls?.each === 'todos');
  return (
    need === 'checks' &&
    listReferences(machine).some(({ kind, name }) => kind === 'field' && parseMeasure(name))
  );
}

function gateReferences(gates: Gate[]): Reference[] {
  return gates.flatMap((gate) => getGateKind(gate.kind).references?.(gate) ?? []);
}

/** The roles whose report, or whose verdict, some gate waits for. */
export function awaitedRoles(machine: Machine, need: 'report' | 'verdict'): string[] {
  const roles = gateReferences(gatesNeeding(machine, need)).filter(({ kind }) => kind === 'role');
  return [...new Set(roles.map(({ name }) => name))];
}

/** The role that reviews the work itself, and not a plan. */
export function findReviewer(machine: Machine): string | undefined {
  const gates = gatesNeeding(machine, 'verdict').filter(({ of }) => of === undefined);
  return gateReferences(gates).find(({ kind }) => kind === 'role')?.name;
}

/** Every place where a workflow names something. */
export function listReferences({ start, gates, phases, counters, computed, notices }: Machine): Reference[] {
  return [
    ...start.flatMap(({ phase }, index) => reference('phase', phase, ['workflow', 'start', index, 'phase'])),
    ...gateReferences(gates),
    ...[...phases].flatMap(([name, phase]) => phaseReferences(phase, ['workflow', 'phases', name])),
    ...[...counters].flatMap(([name, counter]) => [
      ...boundReferences(counter.max, ['workflow', 'counters', name, 'max']),
      ...reference('phase', counter['at-max'], ['workflow', 'counters', name, 'at-max']),
    ]),
    ...[...computed.values()]
      .flat()
      .flatMap(({ weights = {}, overlap, from, path }) => [
        ...Object.keys(weights).flatMap((field) => reference('field', field, [...path, 'weights', field])),
        ...reference('field', overlap, [...path, 'overlap']),
        ...reference('field', from, [...path, 'from']),
      ]),
    ...notices.flatMap((notice, index) =>
      (notice.in ?? []).flatMap((name, at) =>
        reference('phase', name, ['workflow', 'notices', index, 'in', at]),
      ),
    ),
  ];
}

function phaseReferences({ next, calls }: MachinePhase, path: Path): Reference[] {
  const { data = [], settings = {}, fields = [], each } = calls ?? {};
  const named = (holder: object, kinds: Reference['kind'][], ...below: Path): Reference[] =>
    kinds.flatMap((kind) => reference(kind, Object(holder)[kind], [...path, 'calls', ...below, kind]));
  return [
    ...next.flatMap(({ to, counts }, index) => [
      ...reference('phase', to, [...path, 'next', index, 'to']),
      ...reference('counter', counts, [...path, 'next', index, 'counts']),
    ]),
    ...reference('artifact', each === 'todos' || each === NAMED_PLAN ? undefined : each, [
      ...path,
      'calls',
      'each',
    ]),
    ...fields.flatMap((field, index) => reference('field', field, [...path, 'calls', 'fields', index])),
    ...data.flatMap((entry, index) => named(entry, ['artifact', 'field'], 'data', index)),
    ...Object.entries(settings).flatMap(([key, value]) =>
      typeof value === 'object' ? named(value, ['flag', 'setting'], 'settings', key) : [],
    ),
  ];
}
