// Takes some of a pack's parts: for `--skip` all but those named, and for `--only` those and what they need.
import { findNeeds } from '../render/pack.ts';
import type { PackSource, RoleSource, SkillSource } from '../source.ts';

/** These go by the name of their kind, since a pack has one set of each. */
export const PACK_WIDE = { hooks: 'hooks', instructions: 'instructions' };

/** How a text leads to a skill or a role without declaring it: `$name`, `../name/`, `plugin:name`, `agent: name`. */
const MENTION = /(?:\$|\.\.\/|\w:|\b(?:agent|subagent_type)["']?\s*[:=]\s*["']?)([a-z0-9]+(?:-[a-z0-9]+)*)/g;
const MCP_TOOL = /mcp__([\w-]+?)(?:__|(?![\w-]))/g;

/** `plugin` is given for what belongs to a plugin and has no name of its own. A skill's hooks go with the skill. */
export function filterPack(pack: PackSource, isKept: (name: string, plugin?: string) => boolean): PackSource {
  const { skills, roles, code, unreadable } = pack;
  const keep = (names: string[]): string[] => names.filter((name) => isKept(name));
  return {
    ...pack,
    skills: skills
      .filter(({ frontmatter }) => isKept(frontmatter.name))
      .map((skill) => {
        const { aliases } = skill.frontmatter;
        return aliases ? { ...skill, frontmatter: { ...skill.frontmatter, aliases: keep(aliases) } } : skill;
      }),
    roles: roles.filter(({ frontmatter }) => isKept(frontmatter.name)),
    unreadable: { skills: keep(unreadable.skills), roles: keep(unreadable.roles) },
    code: code && {
      ...code,
      servers: code.servers.filter(({ name, plugin }) => isKept(name, plugin)),
      hooks: code.hooks.filter(({ skill, plugin }) => skill || isKept(PACK_WIDE.hooks, plugin)),
      instructions: code.instructions.filter(({ plugin }) => isKept(PACK_WIDE.instructions, plugin)),
    },
  };
}

/** A name is a skill's, a role's or a server's or, where none of them has it, that of one of the pack's plugins. */
export function selectWithNeeds(pack: PackSource, names: string[]): PackSource {
  const documents = [...pack.skills, ...pack.roles];
  const listNames = ({ frontmatter }: SkillSource | RoleSource): string[] =>
    [frontmatter.name, frontmatter.aliases ?? []].flat().map(String);
  const own = new Set(documents.flatMap(listNames));
  const plugins = names.filter((name) => !own.has(name));
  const wanted = new Set([...names, ...plugins.flatMap((name) => pack.translation?.plugins.get(name) ?? [])]);
  const isKept = (name: string, plugin = ''): boolean => wanted.has(name) || plugins.includes(plugin);

  const { skills, roles } = findNeeds({ ...filterPack(pack, isKept), skills: [], roles: [] });
  for (const name of [...skills, ...roles]) wanted.add(name);
  // The set grows as it is walked.
  for (const name of wanted)
    for (const document of documents.filter((one) => listNames(one).includes(name)))
      for (const needed of [...listNames(document), ...listNeeds(document, pack, own)]) wanted.add(needed);
  return filterPack(pack, isKept);
}

function listNeeds(document: SkillSource | RoleSource, pack: PackSource, own: Set<string>): string[] {
  const isSkill = 'sections' in document;
  const declared = findNeeds({
    ...pack,
    code: undefined,
    skills: isSkill ? [document] : [],
    roles: isSkill ? [] : [document],
  });
  const pages = isSkill ? document.supportFiles.filter(({ path }) => path.endsWith('.md')) : [];
  const text = [document.text, ...pages.map(({ contents }) => Buffer.from(contents).toString())].join('\n');
  const mentioned = Array.from(text.matchAll(MENTION), ([, name = '']) => name).filter((name) =>
    own.has(name),
  );
  const called = Array.from(text.matchAll(MCP_TOOL), ([, server = '']) => server);
  const servers = (pack.code?.servers ?? [])
    .map(({ name }) => name)
    .filter((name) => called.some((server) => server === name || server.endsWith(`_${name}`)));
  return [...declared.skills, ...declared.roles, ...mentioned, ...servers];
}
