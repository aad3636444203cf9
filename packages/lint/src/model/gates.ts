import type { SkillSource } from '@omk-skills/compiler';
import type { Condition } from '@omk-skills/schema';
import { type Gate, getSkillMachine, listReferences, type Reference } from '@omk-skills/workflow';
import type { Path } from './finding.ts';

/** Every gate of a skill, in its workflow or on a handoff. */
export function gatesOf({ frontmatter }: SkillSource): Gate[] {
  return getSkillMachine(frontmatter).gates;
}

export function conditionsOf(skill: SkillSource): { condition: Condition; path: Path }[] {
  return gatesOf(skill).flatMap(({ written, path }) =>
    typeof written === 'string' ? [] : [{ condition: written, path }],
  );
}

/** The places where a skill's workflow names something of these kinds. */
export function namesIn({ frontmatter }: SkillSource, ...kinds: Reference['kind'][]): Reference[] {
  return listReferences(getSkillMachine(frontmatter)).filter(({ kind }) => kinds.includes(kind));
}

/** Every place where the workflow names a phase that it does not have. */
export function strayPhases(skill: SkillSource): Reference[] {
  const { phases } = getSkillMachine(skill.frontmatter);
  return namesIn(skill, 'phase').filter(({ name }) => !phases.has(name));
}
