import { CANCEL_SKILL } from '@omk-skills/bundle';
import { findNeeds } from '../render/pack.ts';
import type { PackSource, SkillSource } from '../source.ts';
import { keepSkillCode } from './pack-code.ts';

const listNames = ({ frontmatter }: SkillSource): string[] => [
  frontmatter.name,
  ...(frontmatter.aliases ?? []),
];

/**
 * The parts of other packs that these need in order to work alone: `cancel`, what they refer to, and what that
 * refers to in turn. The first library that has a name gives it.
 */
export function borrowFrom(libraries: () => Iterable<PackSource>, packs: PackSource[]): PackSource[] {
  const held = {
    skills: new Set(packs.flatMap(({ skills }) => skills.flatMap(listNames))),
    roles: new Set(packs.flatMap(({ roles }) => roles.map(({ frontmatter }) => frontmatter.name))),
  };
  const parts = new Map<string, PackSource>();
  const wanted = [{ skills: [CANCEL_SKILL], roles: [] as string[] }, ...packs.map(findNeeds)];
  const take = (library: PackSource, more: Pick<PackSource, 'skills' | 'roles'>): void => {
    const { skills = [], roles = [] } = parts.get(library.name) ?? {};
    parts.set(library.name, {
      ...keepSkillCode(library),
      skills: [...skills, ...more.skills],
      roles: [...roles, ...more.roles],
    });
    wanted.push(findNeeds({ ...keepSkillCode(library), ...more }));
  };

  // The list grows as it is walked.
  for (const needs of wanted) {
    for (const name of needs.skills)
      for (const library of held.skills.has(name) ? [] : libraries()) {
        const skill = library.skills.find((one) => listNames(one).includes(name));
        if (!skill || held.skills.has(skill.frontmatter.name)) continue;
        const aliases = skill.frontmatter.aliases?.filter((alias) => !held.skills.has(alias));
        for (const one of listNames(skill)) held.skills.add(one);
        take(library, {
          skills: [aliases ? { ...skill, frontmatter: { ...skill.frontmatter, aliases } } : skill],
          roles: [],
        });
        break;
      }
    for (const name of needs.roles)
      for (const library of held.roles.has(name) ? [] : libraries()) {
        const role = library.roles.find(({ frontmatter }) => frontmatter.name === name);
        if (!role) continue;
        held.roles.add(name);
        take(library, { skills: [], roles: [role] });
        break;
      }
  }
  return [...parts.values()];
}
