import {
  type Adapter,
  jsonFile,
  type OutputFile,
  sha256,
  withFrontmatter,
} from '@omk-skills/adapter-kit/build';
import { BUNDLE_PATHS, type PackCode, type StoredPackCode, skillPaths } from '@omk-skills/bundle';
import type { PackManifest } from '@omk-skills/schema';
import { splitSkillHooks } from '../read/code/hooks.ts';
import { readFrontmatter } from '../read/frontmatter.ts';
import type { CompiledPack } from '../render/pack.ts';
import type { PackSource } from '../source.ts';

/** The servers, hooks and instructions of all a bundle's packs. Two of them may not have different servers of one name. */
export function joinPackCode(packs: PackManifest[]): PackCode {
  const servers = new Map<string, PackCode['servers'][number]>();
  for (const { name: pack, servers: own = [] } of packs)
    for (const server of own) {
      const rival = servers.get(server.name);
      if (!rival) servers.set(server.name, { ...server, pack });
      else if (JSON.stringify({ ...server, pack: rival.pack }) !== JSON.stringify(rival))
        throw new Error(
          `${rival.pack} and ${pack} have different MCP servers named "${server.name}", so nothing was changed. Rename one, or install one of the packs with --skip ${server.name}.`,
        );
    }
  return {
    servers: [...servers.values()],
    hooks: packs.flatMap(({ name: pack, hooks = [] }) =>
      hooks.map((hook) => ({ ...hook, pack, id: sha256(JSON.stringify([pack, hook])).slice(0, 12) })),
    ),
    instructions: packs.flatMap(({ instructions }) => instructions ?? []),
  };
}

/** The runtime's files, with the runner and what it reads only where a pack needs them. */
export function addPackCode(runtime: OutputFile[], code: PackCode, { id, packCode }: Adapter): OutputFile[] {
  if (Object.values(code).flat().length === 0)
    return runtime.filter(({ path }) => path !== BUNDLE_PATHS.packRunner);
  const stored: StoredPackCode = { format: 1, harness: id, denial: packCode?.denial, ...code };
  return [...runtime, jsonFile(BUNDLE_PATHS.packCode, stored)];
}

/** The pack with no code but the hooks of its skills, which are part of those. */
export function keepSkillCode(pack: PackSource): PackSource {
  if (!pack.code) return pack;
  const hooks = pack.code.hooks.filter(({ skill }) => skill);
  return {
    ...pack,
    code: { ...pack.code, hooks, servers: [], instructions: [], sourceFiles: [], problems: [] },
  };
}

/** The first two releases left a skill's hooks in its compiled frontmatter, where they would be installed unseen. */
export function liftSkillHooks(pack: CompiledPack): CompiledPack {
  const skills = new Map(pack.manifest.skills.map(({ name }) => [skillPaths(name).markdown, name]));
  const hooks = [...(pack.manifest.hooks ?? [])];
  const files = pack.files.map((file) => {
    const skill = skills.get(file.path);
    const text = skill ? Buffer.from(file.contents).toString() : '';
    const head = text ? readFrontmatter(file.path, text, []) : undefined;
    if (!head?.value.hooks) return file;
    const { commands, frontmatter } = splitSkillHooks(head.value.hooks);
    hooks.push(...commands.map((hook) => ({ ...hook, skill })));
    return {
      path: file.path,
      contents: withFrontmatter({ ...head.value, hooks: frontmatter }, text.slice(head.bodyOffset)),
    };
  });
  return { manifest: hooks.length > 0 ? { ...pack.manifest, hooks } : pack.manifest, files };
}
