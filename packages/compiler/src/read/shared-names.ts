import { createWarning, type Diagnostic } from '../diagnostic.ts';
import type { PackSource, SkillSource } from '../source.ts';
import type { PackLayout } from './pack-layout.ts';
import { asName } from './suggest.ts';

/** Each plugin has names of its own, and a bundle has one set, so skills that share a name get their plugin's too. */
export function prefixSharedNames(
  packs: PackSource[],
  layouts: PackLayout[],
  diagnostics: Diagnostic[],
): PackSource[] {
  const pluginByFile = new Map(
    layouts.flatMap(({ skills }) => skills.map(({ file, plugin }) => [file, plugin])),
  );
  const users = new Map<string, Set<string | undefined>>();
  for (const { file, frontmatter } of packs.flatMap(({ skills }) => skills))
    users.set(frontmatter.name, (users.get(frontmatter.name) ?? new Set()).add(pluginByFile.get(file)));

  const prefixed = (skill: SkillSource): SkillSource => {
    const [written, plugin] = [skill.frontmatter.name, pluginByFile.get(skill.file)];
    const rivals = [...(users.get(written) ?? [])].filter((one) => one && one !== plugin);
    if (!plugin || rivals.length === 0) return skill;
    const name = asName(`${plugin}-${written}`.slice(-64));
    const message = `Another plugin has a skill \`${written}\` too, so a build names this one \`${name}\`.`;
    diagnostics.push(createWarning(skill.file, skill.locate(['name']), 'shared-name', { message }));
    return { ...skill, writtenName: written, frontmatter: { ...skill.frontmatter, name } };
  };
  return packs.map((pack) => ({ ...pack, skills: pack.skills.map(prefixed) }));
}
