import type {
  Definition,
  Gate,
  NextSkill,
  Phase,
  SkillFrontmatter,
  Transition,
  Workflow,
} from '../generated/types.ts';

export function transitionsOf(phase: Phase | undefined): Transition[] {
  return (phase?.next ?? []).map((next) => (typeof next === 'string' ? { to: next } : next));
}

export function nextSkillsOf(frontmatter: SkillFrontmatter): NextSkill[] {
  const args = frontmatter['next-skill-args'];
  return [frontmatter['next-skill'] ?? []].flat().map((entry) => ({
    ...(args === undefined ? {} : { args }),
    ...(typeof entry === 'string' ? { skill: entry } : entry),
  }));
}

type Path = (string | number)[];

/** A gate, with its path from the root of the workflow. */
export interface GateSite {
  gate: Gate;
  path: Path;
}

export function childGates(gate: Gate): GateSite[] {
  if (typeof gate === 'string') return [];
  return [
    ...listed(gate['any-of'], ['any-of']),
    ...listed(gate['all-of'], ['all-of']),
    ...(gate.not ? [{ gate: gate.not, path: ['not'] }] : []),
  ];
}

function listed(gates: Gate[] | undefined, path: Path): GateSite[] {
  return (gates ?? []).map((gate, index) => ({ gate, path: [...path, index] }));
}

function withDescendants(site: GateSite): GateSite[] {
  const children = childGates(site.gate).map(({ gate, path }) => ({ gate, path: [...site.path, ...path] }));
  return [site, ...children.flatMap(withDescendants)];
}

/** Every gate in a workflow, nested ones too. */
export function gateSites({ start, phases, computed, notices }: Workflow): GateSite[] {
  const inPhase = ([name, phase]: [string, Phase]): GateSite[] => [
    ...listed(phase.requires, ['phases', name, 'requires']),
    ...transitionsOf(phase).flatMap((next, i) =>
      listed(next.requires, ['phases', name, 'next', i, 'requires']),
    ),
    ...(phase.calls?.data ?? []).flatMap((data, i) =>
      listed(data.when, ['phases', name, 'calls', 'data', i, 'when']),
    ),
  ];
  return [
    ...(Array.isArray(start) ? start.flatMap((entry, i) => listed(entry.when, ['start', i, 'when'])) : []),
    ...Object.entries(phases).flatMap(inPhase),
    ...Object.entries(computed ?? {}).flatMap(([name, formula]) =>
      Array.isArray(formula)
        ? formula.flatMap((one, i) => listed(one.when, ['computed', name, i, 'when']))
        : listed(formula.when, ['computed', name, 'when']),
    ),
    ...(notices ?? []).flatMap((notice, i) => listed(notice.when, ['notices', i, 'when'])),
  ].flatMap(withDescendants);
}

/** What the user can choose in a phase: what it lists, then what the gates on its ways out name. */
export function choicesIn({ workflow, next }: Definition, phaseName: string): Record<string, string[]> {
  const phase = workflow.phases[phaseName];
  const waysOut = transitionsOf(phase).flatMap(({ to, requires = [] }) => {
    const target = workflow.phases[to];
    const onHandoff =
      target?.final && target.outcome !== 'failure' ? next.flatMap((entry) => entry.when ?? []) : [];
    return [...requires, ...(target?.requires ?? []), ...onHandoff];
  });
  const choices = new Map(Object.entries(phase?.choices ?? {}));
  for (const { gate } of listed(waysOut, []).flatMap(withDescendants)) {
    const option = typeof gate === 'string' ? undefined : gate['user-chose'];
    if (option && !choices.has(option)) choices.set(option, []);
  }
  return Object.fromEntries(choices);
}

/** What a workflow can read of its own run, as the field `run.<name>`. `minutes` counts from the start of the phase. */
export const RUN_FACTS = [
  'id',
  'skill',
  'task',
  'slug',
  'iteration',
  'minutes',
  'todos',
  'artifacts',
  'settings',
] as const;

/** Every command of omk.cjs that a model may call, apart from `verify`, which runs the project's own. */
export const BOOKKEEPING_COMMANDS = [
  'start',
  'read',
  'write',
  'phase',
  'wait',
  'block',
  'handoff',
  'cancel',
] as const;
