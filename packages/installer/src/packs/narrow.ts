import type { Adapter } from '@omk-skills/adapter-kit/build';
import { skillPaths } from '@omk-skills/bundle';
import type { PackManifest, RoleManifest } from '@omk-skills/schema';
import { filterCode } from './code.ts';
import type { Kind } from './graph.ts';

export const rolePath = (role: RoleManifest, adapter: Adapter): string =>
  adapter.emitRole({ frontmatter: { ...role }, prompt: '' }).file.path;

/** A compiled pack's manifest without some of its skills, aliases and roles. */
export function narrowed(
  manifest: PackManifest,
  isDropped: (kind: Kind, name: string) => boolean,
  adapter: Adapter,
): PackManifest {
  const skills = manifest.skills.filter(({ name }) => isDropped('skills', name));
  const roles = manifest.roles.filter(({ name }) => isDropped('roles', name));
  const folders = skills.map(({ name }) => `${skillPaths(name).dir}/`);
  const roleFiles = roles.map((role) => rolePath(role, adapter));
  const subjects = [...skills.map(({ name }) => `skill ${name}`), ...roles.map(({ name }) => `role ${name}`)];
  const rest: PackManifest = {
    ...manifest,
    skills: manifest.skills
      .filter((skill) => !skills.includes(skill))
      .map((skill) =>
        skill.aliases
          ? { ...skill, aliases: skill.aliases.filter((one) => !isDropped('skills', one)) }
          : skill,
      ),
    roles: manifest.roles.filter((role) => !roles.includes(role)),
    files: manifest.files.filter(
      (path) => !roleFiles.includes(path) && !folders.some((folder) => path.startsWith(folder)),
    ),
    degraded: manifest.degraded.filter(({ subject }) => !subjects.includes(subject)),
  };
  return filterCode(rest, (part) => !('event' in part && skills.some(({ name }) => name === part.skill)));
}
