import type { SkillSource } from '@omk-skills/compiler';
import { type Bound, transitionsOf, type Workflow } from '@omk-skills/schema';
import type { Path } from '../rule.ts';
import { conditionsOf, formulasOf } from './gates.ts';

/** Every workflow takes it. */
export const BUILT_IN_FLAG = 'max-iterations';

/** A place where a workflow names something that it has to declare. */
export interface Use {
  kind: 'counter' | 'flag' | 'setting' | 'artifact' | 'field';
  name: string;
  path: Path;
  isBound?: boolean;
}

export function usesIn(workflow: Workflow, skill: SkillSource): Use[] {
  const inConditions = conditionsOf(skill).flatMap(({ condition, path }) => [
    ...named(condition, ['counter', 'flag', 'setting', 'artifact', 'field'], path),
    ...use('artifact', condition.of, [...path, 'of']),
    ...(['min', 'max', 'above', 'same-failure'] as const).flatMap((key) =>
      bound(condition[key], [...path, key]),
    ),
  ]);
  const inPhases = Object.entries(workflow.phases).flatMap(([name, phase]) => {
    const path = ['workflow', 'phases', name];
    const { data = [], settings = {}, fields = [] } = phase.calls ?? {};
    return [
      ...transitionsOf(phase).flatMap(({ counts }, i) =>
        use('counter', counts, [...path, 'next', i, 'counts']),
      ),
      ...fields.flatMap((field, i) => use('field', field, [...path, 'calls', 'fields', i])),
      ...data.flatMap((entry, i) => named(entry, ['artifact', 'field'], [...path, 'calls', 'data', i])),
      ...Object.entries(settings).flatMap(([key, value]) =>
        typeof value === 'object'
          ? named(value, ['flag', 'setting'], [...path, 'calls', 'settings', key])
          : [],
      ),
    ];
  });
  const inCounters = Object.entries(workflow.counters ?? {}).flatMap(([name, { max }]) =>
    bound(max, ['workflow', 'counters', name, 'max']),
  );
  const inFormulas = formulasOf(workflow).flatMap(({ formula, path }) => [
    ...Object.keys(formula.weights ?? {}).flatMap((field) =>
      use('field', field, [...path, 'weights', field]),
    ),
    ...use('field', formula.overlap, [...path, 'overlap']),
    ...use('field', formula.from, [...path, 'from']),
  ]);
  return [...inConditions, ...inPhases, ...inCounters, ...inFormulas];
}

function use(kind: Use['kind'], name: string | undefined, path: Path): Use[] {
  return name === undefined ? [] : [{ kind, name, path }];
}

function named(holder: Partial<Record<Use['kind'], string>>, kinds: Use['kind'][], path: Path): Use[] {
  return kinds.flatMap((kind) => use(kind, holder[kind], [...path, kind]));
}

function bound(value: Bound | undefined, path: Path): Use[] {
  if (typeof value !== 'object') return [];
  return [
    ...named(value, ['flag', 'setting'], path).map((one) => ({ ...one, isBound: true })),
    ...named(value, ['counter', 'field'], path),
  ];
}
