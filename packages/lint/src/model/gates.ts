import type { SkillSource } from '@omk-skills/compiler';
import {
  type Condition,
  childGates,
  type Formula,
  type GateSite,
  gateSites,
  nextSkillsOf,
  type Workflow,
} from '@omk-skills/schema';
import type { Path } from '../rule.ts';

/** Every gate of a skill, in its workflow or on a handoff, with its path from the root of the frontmatter. */
export function gatesOf({ frontmatter }: SkillSource): GateSite[] {
  const under = (above: Path, sites: GateSite[]): GateSite[] =>
    sites.map(({ gate, path }) => ({ gate, path: [...above, ...path] }));
  const nested = (site: GateSite): GateSite[] => [
    site,
    ...under(site.path, childGates(site.gate)).flatMap(nested),
  ];
  return [
    ...under(['workflow'], frontmatter.workflow ? gateSites(frontmatter.workflow) : []),
    ...nextSkillsOf(frontmatter).flatMap(({ when = [] }, entry) =>
      when.flatMap((gate, index) => nested({ gate, path: ['next-skill', entry, 'when', index] })),
    ),
  ];
}

export function conditionsOf(skill: SkillSource): { condition: Condition; path: Path }[] {
  return gatesOf(skill).flatMap(({ gate, path }) =>
    typeof gate === 'string' ? [] : [{ condition: gate, path }],
  );
}

export function formulasOf({ computed = {} }: Workflow): { name: string; formula: Formula; path: Path }[] {
  return Object.entries(computed).flatMap(([name, formulas]) => {
    const path = ['workflow', 'computed', name];
    return Array.isArray(formulas)
      ? formulas.map((formula, index) => ({ name, formula, path: [...path, index] }))
      : [{ name, formula: formulas, path }];
  });
}

const COMPARISONS = ['min', 'max', 'above', 'equals', 'schema'];

/** Each kind of condition, with the keys that may go with it. */
export const CONDITION_KINDS: Record<string, string[]> = {
  'user-chose': ['of'],
  'role-approved': ['of'],
  'role-answered': ['min'],
  artifact: [],
  given: [],
  'same-failure': [],
  field: COMPARISONS,
  counter: COMPARISONS,
  flag: COMPARISONS,
  setting: COMPARISONS,
  'any-of': [],
  'all-of': [],
  not: [],
};
