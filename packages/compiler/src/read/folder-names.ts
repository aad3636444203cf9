import { basename, dirname } from 'node:path';
import { listNextSkills } from '@omk-skills/workflow';
import type { SkillSource } from '../source.ts';

/** Where a skill's name is not its folder's, a pipeline or a `next-skill` of its pack may use either. */
export function resolveFolderNames(skills: SkillSource[]): SkillSource[] {
  const byFolder = new Map(
    skills.map(({ file, frontmatter }) => [basename(dirname(file)), frontmatter.name]),
  );
  for (const { frontmatter } of skills)
    for (const name of [frontmatter.name, ...(frontmatter.aliases ?? [])]) byFolder.delete(name);
  const resolve = (name: string): string => byFolder.get(name) ?? name;

  // A watched build keeps the skills that it has read, so they are copied and never changed.
  return skills.map((skill) => {
    const { pipeline, 'next-skill': next } = skill.frontmatter;
    const named = [...(pipeline ?? []), ...listNextSkills(skill.frontmatter).map((entry) => entry.skill)];
    if (!named.some((name) => byFolder.has(name))) return skill;
    const resolved =
      next &&
      [next]
        .flat()
        .map((entry) =>
          typeof entry === 'string' ? resolve(entry) : { ...entry, skill: resolve(entry.skill) },
        );
    return {
      ...skill,
      frontmatter: { ...skill.frontmatter, pipeline: pipeline?.map(resolve), 'next-skill': resolved },
    };
  });
}
