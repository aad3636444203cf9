import { CANCEL_SKILL } from '@omk-skills/bundle';
import type { PackSource } from '@omk-skills/compiler';
import { fromSource, type Pack } from './pack.ts';

/** The source of a pack that comes with this tool. */
export const BUILT_IN = 'built-in';

/** Stands in for the built-in pack that has `cancel`, so that any loop can be stopped without all of that pack. */
export const CANCEL_PACK = '@omk-skills/cancel';

export const isOurPack = (name: string): boolean => name.startsWith('@omk-skills/');

/** The first release's skills, aliases and roles. This list never grows. */
const FIRST_NAMES = new Set(
  `analyze autopilot build-fix cancel code-review deep-dive deep-interview note omc-plan plan prometheus-strict
  ralph ralplan team trace ultraqa architect code-reviewer critic debugger executor explorer metis momus oracle
  planner qa-tester security-reviewer tracer verifier writer`.split(/\s+/),
);

/** Users were free to take any other name before a built-in pack did, so theirs always comes first. */
export const isReservedName = (name: string): boolean => FIRST_NAMES.has(name);

export function cancelPack(builtIn: PackSource[]): Pack | undefined {
  for (const source of builtIn) {
    const skills = source.skills.filter(({ frontmatter }) => frontmatter.name === CANCEL_SKILL);
    if (skills.length > 0)
      return fromSource({ ...source, name: CANCEL_PACK, dependencies: {}, skills, roles: [] }, BUILT_IN);
  }
  return undefined;
}
