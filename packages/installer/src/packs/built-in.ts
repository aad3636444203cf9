import { CANCEL_SKILL } from '@omk-skills/bundle';
import type { PackSource } from '@omk-skills/compiler';
import { calledSkills, getSkillMachine } from '@omk-skills/workflow';
import { fromSource, type Pack } from './pack.ts';

/** The source of a pack that comes with this tool. */
export const BUILT_IN = 'built-in';

/** Stands in for the built-in pack that has `cancel`, so that any loop can be stopped without all of that pack. */
export const CANCEL_PACK = '@omk-skills/cancel';

export const isOurPack = (name: string): boolean => name.startsWith('@omk-skills/');

/** The names that the built-in workflows would break without: `cancel`, the roles, and each skill that is called or handed off to. */
export function listNeededNames(builtIn: PackSource[]): Set<string> {
  const machines = builtIn.flatMap(({ skills }) =>
    skills.map(({ frontmatter }) => getSkillMachine(frontmatter)),
  );
  return new Set([
    CANCEL_SKILL,
    ...builtIn.flatMap(({ roles }) => roles.map(({ frontmatter }) => frontmatter.name)),
    ...machines.flatMap(({ handoffs }) => handoffs.map(({ skill }) => skill)),
    ...machines.flatMap(calledSkills),
  ]);
}

export function cancelPack(builtIn: PackSource[]): Pack | undefined {
  for (const source of builtIn) {
    const skills = source.skills.filter(({ frontmatter }) => frontmatter.name === CANCEL_SKILL);
    if (skills.length > 0)
      return fromSource({ ...source, name: CANCEL_PACK, dependencies: {}, skills, roles: [] }, BUILT_IN);
  }
  return undefined;
}
