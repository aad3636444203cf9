import { basename, dirname } from 'node:path';
import type { SkillSource } from '../source.ts';

/** Where a skill's name is not its folder's, a pipeline or a `next-skill` of its pack may use either. */
export function resolveFolderNames(skills: SkillSource[]): void {
  const byFolder = new Map(
    skills.map(({ file, frontmatter }) => [basename(dirname(file)), frontmatter.name]),
  );
  for (const { frontmatter } of skills)
    for (const name of [frontmatter.name, ...(frontmatter.aliases ?? [])]) byFolder.delete(name);
  if (byFolder.size === 0) return;

  const resolve = (name: string): string => byFolder.get(name) ?? name;
  for (const { frontmatter } of skills) {
    const next = frontmatter['next-skill'];
    frontmatter.pipeline &&= frontmatter.pipeline.map(resolve);
    if (typeof next === 'string') frontmatter['next-skill'] = resolve(next);
    else if (next)
      frontmatter['next-skill'] = next.map((entry) =>
        typeof entry === 'string' ? resolve(entry) : { ...entry, skill: resolve(entry.skill) },
      );
  }
}
