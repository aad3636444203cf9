import type { PackSource } from '@omk-skills/compiler';
import { PACK_WIDE } from '@omk-skills/compiler/edit';
import type { PackManifest } from '@omk-skills/schema';
import type { CodePart } from './code.ts';

/** Something that a pack holds, under the name by which `--only` and `--skip` know it. */
export interface Part {
  kind: 'plugin' | 'skill' | 'command' | 'role' | 'server' | 'hook' | 'instructions';
  name: string;
  description?: string;
  code?: CodePart;
}

type Contents = Pick<PackManifest, 'skills' | 'roles' | 'servers' | 'hooks'> & { instructions?: unknown };

export function listParts(
  { skills, roles, servers = [], hooks = [], instructions }: Contents,
  commands: string[] = [],
): Part[] {
  return [
    ...skills.map(
      ({ name, description }): Part => ({
        kind: commands.includes(name) ? 'command' : 'skill',
        name,
        description,
      }),
    ),
    ...roles.map(({ name, description }): Part => ({ kind: 'role', name, description })),
    ...servers.map((code): Part => ({ kind: 'server', name: code.name, code })),
    ...hooks.map((code): Part => ({ kind: 'hook', name: code.skill ?? PACK_WIDE.hooks, code })),
    ...(instructions ? [{ kind: 'instructions' as const, name: PACK_WIDE.instructions }] : []),
  ];
}

export function listSourceParts({ skills, roles, code, translation }: PackSource): Part[] {
  const withCode = [...(code?.servers ?? []), ...(code?.hooks ?? []), ...(code?.instructions ?? [])];
  const plugins = new Set([...(translation?.plugins.keys() ?? []), ...withCode.map(({ plugin }) => plugin)]);
  const contents: Contents = {
    skills: skills.map(({ frontmatter: { name, description } }) => ({ name, description })),
    roles: roles.map(({ frontmatter }) => frontmatter),
    servers: code?.servers,
    hooks: code?.hooks,
    instructions: code?.instructions[0],
  };
  return [
    ...(plugins.size > 1
      ? Array.from(
          plugins,
          (name): Part => ({ kind: 'plugin', name, description: translation?.plugins.get(name)?.join(', ') }),
        )
      : []),
    ...listParts(contents, translation?.commands),
  ];
}
