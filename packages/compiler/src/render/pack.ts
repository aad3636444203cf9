import type { Adapter, Loss, OutputFile } from '@omk-skills/adapter-kit/build';
import type { Degradation, PackManifest } from '@omk-skills/schema';
import { awaitedRoles, calledSkills, getSkillMachine } from '@omk-skills/workflow';
import { hashFile } from '../file-hash.ts';
import { remember } from '../remember.ts';
import type { PackSource, SkillSource } from '../source.ts';
import { expand } from '../template/expand.ts';
import type { Template } from '../template/parse.ts';
import { renderCode } from './code.ts';
import { renderSkill } from './skill.ts';

/** One pack for one harness, without the runtime and the glue, which all installed packs share. */
export interface CompiledPack {
  manifest: PackManifest;
  files: OutputFile[];
}

export function compilePack(pack: PackSource, adapter: Adapter): CompiledPack {
  return packCompiler(adapter)(pack);
}

/** Renders a skill only once, however often it is given the same one. */
export function packCompiler(adapter: Adapter): (pack: PackSource) => CompiledPack {
  const render = remember((skill: SkillSource) => {
    const rendered = renderSkill(skill, adapter);
    // Hashing joins a text's pieces into one string. Done at once, it lets them be freed while that is cheap.
    for (const file of rendered.files) if (typeof file.contents === 'string') hashFile(file);
    return rendered;
  });
  return (pack) => compileWith(render, pack, adapter);
}

function compileWith(
  render: (skill: SkillSource) => ReturnType<typeof renderSkill>,
  pack: PackSource,
  adapter: Adapter,
): CompiledPack {
  const files: OutputFile[] = [];
  const degraded = new Map<string, Degradation>();
  const record = (subject: string, losses: Loss[]): void => {
    for (const loss of losses) degraded.set(JSON.stringify([subject, loss]), { subject, ...loss });
  };

  for (const skill of pack.skills) {
    const rendered = render(withNativeRoleName(skill, pack, adapter));
    files.push(...rendered.files);
    record(`skill ${skill.frontmatter.name}`, rendered.losses);
  }
  for (const { frontmatter, body } of pack.roles) {
    const losses: Loss[] = [];
    const prompt = `${expand(body, adapter, losses).join('the task you were given').trim()}\n`;
    const emitted = adapter.emitRole({ frontmatter, prompt });
    const dropped = Object.keys(frontmatter).filter(
      (key) => !['name', 'description', 'tools', 'model'].includes(key),
    );
    files.push(emitted.file);
    record(`role ${frontmatter.name}`, [
      ...losses,
      ...emitted.losses,
      ...dropped.map((key) => ({ feature: `key \`${key}\``, outcome: 'dropped: roles have no such key' })),
    ]);
  }

  const { files: codeFiles, ...code } = renderCode(pack, adapter, record);
  for (const file of codeFiles) files.push(file);

  const names = new Set(pack.skills.map(({ frontmatter }) => frontmatter.name));
  const manifest: PackManifest = {
    name: pack.name,
    version: pack.version,
    dependencies: pack.dependencies,
    skills: pack.skills.map(({ frontmatter: { name, description, aliases, triggers, priority } }) => ({
      name,
      description,
      aliases: aliases?.filter((alias) => alias === name || !names.has(alias)),
      triggers,
      priority,
    })),
    roles: pack.roles.map(({ frontmatter: { name, description } }) => ({ name, description })),
    ...code,
    needs: findNeeds(pack),
    files: files.map(({ path }) => path).sort(),
    degraded: [...degraded.values()],
  };
  return { manifest, files };
}

function withNativeRoleName(skill: SkillSource, { roles }: PackSource, adapter: Adapter): SkillSource {
  const { roleKey } = adapter.capabilities;
  const name = roleKey && skill.frontmatter[roleKey.key];
  // Any other name is one of the harness's own agents, or the user's.
  if (!roleKey || !name || !roles.some(({ frontmatter }) => frontmatter.name === name)) return skill;
  return { ...skill, frontmatter: { ...skill.frontmatter, [roleKey.key]: `${roleKey.prefix}${name}` } };
}

/** The same for every harness. */
export const findNeeds = remember(outsideNeeds);

function outsideNeeds({ skills, roles, code }: PackSource): PackManifest['needs'] {
  const templates: Template[] = [
    ...skills,
    ...skills.flatMap(({ sections }) => sections),
    ...roles,
    ...(code?.instructions ?? []),
  ].map(({ body }) => body);
  const inText = (wanted: string): string[] =>
    templates.flatMap(({ references }) =>
      references.filter(({ kind }) => kind === wanted).map(({ value }) => value),
    );
  const missing = (names: string[], held: string[]): string[] => {
    const own = new Set(held);
    return [...new Set(names)].filter((name) => !own.has(name)).sort();
  };
  return {
    skills: missing(
      [...inText('skill'), ...skills.flatMap(declaredSkills)],
      skills.flatMap(({ frontmatter }) => [frontmatter.name, ...(frontmatter.aliases ?? [])]),
    ),
    roles: missing(
      [...inText('role'), ...skills.flatMap(declaredRoles)],
      roles.map(({ frontmatter }) => frontmatter.name),
    ),
  };
}

function declaredSkills({ frontmatter }: SkillSource): string[] {
  const machine = getSkillMachine(frontmatter);
  return [
    ...(frontmatter.pipeline ?? []),
    ...machine.handoffs.map(({ skill }) => skill),
    ...calledSkills(machine),
  ];
}

function declaredRoles({ frontmatter }: SkillSource): string[] {
  return awaitedRoles(getSkillMachine(frontmatter), 'report');
}
