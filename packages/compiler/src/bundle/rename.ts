import type { Adapter } from '@omk-skills/adapter-kit/build';
import type { SkillFrontmatter } from '@omk-skills/schema';
import { isMapping } from '@omk-skills/text';
import type { PackSource } from '../source.ts';
import type { Template, TemplateNode } from '../template/parse.ts';

type Rename = (name: string) => string;

/** The pack with other names for some skills, aliases and roles, and for every declared reference to them. Prose stays. */
export function renameInPack(pack: PackSource, names: Map<string, string>, adapter: Adapter): PackSource {
  if (names.size === 0) return pack;
  const rename: Rename = (name) => names.get(name) ?? name;
  return {
    ...pack,
    code: pack.code && {
      ...pack.code,
      hooks: pack.code.hooks.map((hook) => ({ ...hook, skill: hook.skill && rename(hook.skill) })),
      instructions: pack.code.instructions.map((one) => ({ ...one, body: inTemplate(one.body, rename) })),
    },
    skills: pack.skills.map((skill) => ({
      ...skill,
      frontmatter: inFrontmatter(skill.frontmatter, rename, adapter.capabilities.roleKey?.key),
      body: inTemplate(skill.body, rename),
      sections: skill.sections.map((section) => ({ ...section, body: inTemplate(section.body, rename) })),
    })),
    roles: pack.roles.map((role) => ({
      ...role,
      frontmatter: { ...role.frontmatter, name: rename(role.frontmatter.name) },
      body: inTemplate(role.body, rename),
    })),
  };
}

const NAMING_KEYS = ['name', 'aliases', 'pipeline', 'next-skill'];
/** Under `workflow` and `next-skill`, whatever these keys hold is a skill or a role. */
const REFERRING_KEYS = ['skill', 'role-approved', 'role-answered'];

function inFrontmatter(frontmatter: SkillFrontmatter, rename: Rename, roleKey?: string): SkillFrontmatter {
  const visit = (value: unknown, isName: boolean): unknown => {
    if (typeof value === 'string') return isName ? rename(value) : value;
    if (Array.isArray(value)) return value.map((item) => visit(item, isName));
    if (!isMapping(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, held]) => [key, visit(held, REFERRING_KEYS.includes(key))]),
    );
  };
  return Object.fromEntries(
    Object.entries(frontmatter).map(([key, value]) => {
      if (key === 'workflow') return [key, visit(value, false)];
      return [key, key === roleKey || NAMING_KEYS.includes(key) ? visit(value, true) : value];
    }),
  ) as SkillFrontmatter;
}

function inTemplate(template: Template, rename: Rename): Template {
  const renamed = (kind: string, value: string): string => {
    if (kind === 'command') return value.replace(/(?<=^(?:start|handoff) +)[\w-]+/, rename);
    return kind === 'skill' || kind === 'role' ? rename(value) : value;
  };
  const visit = (node: TemplateNode): TemplateNode =>
    node.kind === 'can'
      ? { ...node, supported: node.supported.map(visit), fallback: node.fallback.map(visit) }
      : { ...node, value: renamed(node.kind, node.value) };
  const references = template.references.map((one) => ({ ...one, value: renamed(one.kind, one.value) }));
  return { ...template, nodes: template.nodes.map(visit), references };
}
