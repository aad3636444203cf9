import type { SkillSource } from '@omk-skills/compiler';
import type { Condition } from '@omk-skills/schema';
import { type Gate, getSkillMachine, listReferences, type Reference } from '@omk-skills/workflow';
import type { Path } from './finding.ts';

/** Every gate of a skill, in its workflow or on a handoff. */
export function listGates({ frontmatter }: SkillSource): Gate[] {
  return getSkillMachine(frontmatter).gates;
}

export function listConditions(skill: SkillSource): { condition: Condition; path: Path }[] {
  return listGates(skill).flatMap(({ written, path }) =>
    typeof written === 'string' ? [] : [{ condition: written, path }],
  );
}

/** The places where a skill's workflow names something of these kinds. */
export function listGateNames({ frontmatter }: SkillSource, ...kinds: Reference['kind'][]): Reference[] {
  return listReferences(getSkillMachine(frontmatter)).filter(({ kind }) => kinds.includes(kind));
}

/** Every place where the workflow names a phase that it does not have. */
export function strayPhases(skill: SkillSource): Reference[] {
  const { phases } = getSkillMachine(skill.frontmatter);
  return listGateNames(skill, 'phase').filter(({ name }) => !phases.has(name));
}
