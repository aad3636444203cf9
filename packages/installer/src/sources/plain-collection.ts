import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { getList, getValue, peekConfig } from '@omk-skills/adapter-kit/install';
import type { PackSource } from '@omk-skills/compiler';
import { getSkillMachine } from '@omk-skills/workflow';
import { isOurPack } from '../packs/built-in.ts';

/** Nothing in it was written for this tool, so its package.json lists the libraries of its code, and no packs. */
export function isPlainCollection(
  { packageJson, dependencies, skills, translation }: PackSource,
  keyword: string,
): boolean {
  // The importer has left out the libraries already.
  if (translation) return false;
  const isMarked = getList(packageJson && peekConfig(packageJson), 'keywords').includes(keyword);
  const own = skills.flatMap(({ frontmatter: { name, aliases = [] } }) => [name, ...aliases]);
  // Other tools have a `next-skill` too, but only ours leads into another pack.
  const usesOurLanguage = skills.some(
    ({ frontmatter, body }) =>
      frontmatter.workflow ||
      body.references.length > 0 ||
      getSkillMachine(frontmatter).handoffs.some(({ skill }) => !own.includes(skill)),
  );
  return !isMarked && !usesOurLanguage && !Object.keys(dependencies).some(isOurPack);
}

/** Whether its package.json is that of some code. `npm init` writes a `main` where there is none. */
export function isProgram({ dir, packageJson }: PackSource): boolean {
  const manifest = packageJson && peekConfig(packageJson);
  const main = getValue(manifest, ['main']);
  return (
    getValue(manifest, ['bin']) !== undefined || (typeof main === 'string' && existsSync(join(dir, main)))
  );
}
