import type {
  Condition,
  Definition,
  NextSkill,
  Phase,
  SkillFrontmatter,
  Workflow,
  Gate as WrittenGate,
} from '@omk-skills/schema';
import { CONDITION_KINDS } from './gates/index.ts';
import type { Gate, Machine, MachinePhase, Path } from './machine.ts';

const NO_WORKFLOW: Workflow = { start: [], phases: {} };
const machines = new WeakMap<object, Machine>();

export function listNextSkills(frontmatter: SkillFrontmatter): NextSkill[] {
  const args = frontmatter['next-skill-args'];
  return [frontmatter['next-skill'] ?? []].flat().map((entry) => ({
    ...(args === undefined ? {} : { args }),
    ...(typeof entry === 'string' ? { skill: entry } : entry),
  }));
}

/** A skill without a workflow has a machine with no phases. */
export function getSkillMachine(frontmatter: SkillFrontmatter): Machine {
  return remembered(frontmatter, () =>
    normalize(frontmatter.workflow ?? NO_WORKFLOW, listNextSkills(frontmatter)),
  );
}

export function getMachine(definition: Pick<Definition, 'workflow' | 'next'>): Machine {
  return remembered(definition, () => normalize(definition.workflow, definition.next));
}

function remembered(source: object, make: () => Machine): Machine {
  const machine = machines.get(source) ?? make();
  machines.set(source, machine);
  return machine;
}

export function withDescendants(gate: Gate): Gate[] {
  return [gate, ...gate.children.flatMap(withDescendants)];
}

type ReadGates = (written: WrittenGate[] | undefined, ...path: Path) => Gate[];

function normalize(workflow: Workflow, next: NextSkill[]): Machine {
  const { start, phases, counters = {}, computed = {}, notices = [], artifacts = {} } = workflow;
  const all: Gate[] = [];
  const read: ReadGates = (written, ...path) => {
    const gates = readGates(written, path);
    all.push(...gates.flatMap(withDescendants));
    return gates;
  };
  return {
    start: (typeof start === 'string' ? [{ phase: start }] : start).map(({ phase, when }, index) => ({
      phase,
      when: read(when, 'workflow', 'start', index, 'when'),
    })),
    phases: new Map(
      Object.entries(phases).map(([name, phase]) => [
        name,
        readPhase(phase, ['workflow', 'phases', name], read),
      ]),
    ),
    counters: new Map(Object.entries(counters)),
    computed: new Map(
      Object.entries(computed).map(([name, formulas]) => [
        name,
        [formulas].flat().map((formula, index) => {
          const path = ['workflow', 'computed', name, ...(Array.isArray(formulas) ? [index] : [])];
          return { ...formula, path, when: read(formula.when, ...path, 'when') };
        }),
      ]),
    ),
    notices: notices.map((notice, index) => ({
      ...notice,
      when: read(notice.when, 'workflow', 'notices', index, 'when'),
    })),
    artifacts,
    handoffs: next.map((entry, index) => ({ ...entry, when: read(entry.when, 'next-skill', index, 'when') })),
    gates: all,
  };
}

function readPhase(
  { requires, next = [], calls, ...rest }: Phase,
  path: Path,
  read: ReadGates,
): MachinePhase {
  return {
    ...rest,
    requires: read(requires, ...path, 'requires'),
    next: next
      .map((way) => (typeof way === 'string' ? { to: way } : way))
      .map((way, index) => ({ ...way, requires: read(way.requires, ...path, 'next', index, 'requires') })),
    calls: calls && {
      ...calls,
      data: (calls.data ?? []).map((data, index) => ({
        ...data,
        when: read(data.when, ...path, 'calls', 'data', index, 'when'),
      })),
    },
  };
}

function readGates(written: WrittenGate[] = [], path: Path): Gate[] {
  return written.map((gate, index) => readGate(gate, [...path, index]));
}

export function readGate(written: WrittenGate, path: Path): Gate {
  if (typeof written === 'string') return { kind: written, value: undefined, children: [], written, path };
  const kind = CONDITION_KINDS.find((key) => written[key] !== undefined);
  return {
    ...written,
    kind: kind ?? 'unknown',
    value: kind && written[kind],
    children: readChildren(written, path),
    written,
    path,
  };
}

function readChildren(condition: Condition, path: Path): Gate[] {
  return [
    ...readGates(condition['any-of'], [...path, 'any-of']),
    ...readGates(condition['all-of'], [...path, 'all-of']),
    ...(condition.not ? [readGate(condition.not, [...path, 'not'])] : []),
  ];
}
