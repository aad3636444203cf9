import type { CompiledPack } from '@omk-skills/compiler';
import type { PackManifest } from '@omk-skills/schema';
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';

export type Kind = 'skills' | 'roles';
export const KINDS: Kind[] = ['skills', 'roles'];
const SINGULAR = { skills: 'skill', roles: 'role' };

export function namesOf({ skills, roles }: PackManifest, kind: Kind): string[] {
  return kind === 'roles'
    ? roles.map(({ name }) => name)
    : skills.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
}

/** A dependency that names a place or a tag, and no versions, takes any version. */
export function accepts(range: string, version: string): boolean {
  const versions = validRange(range.replace(/^workspace:/, ''));
  return versions === null || satisfies(version, versions, { includePrerelease: true });
}

/** Refuses packs that cannot share one plugin, with every reason. */
export function checkGraph(packs: CompiledPack[]): void {
  const manifests = packs.map(({ manifest }) => manifest);
  const problems = [...clashes(manifests), ...manifests.flatMap((manifest) => unmet(manifest, manifests))];
  if (problems.length > 0)
    throw new Error(`These packs do not fit together, so nothing was changed:\n  ${problems.join('\n  ')}`);
}

function clashes(manifests: PackManifest[]): string[] {
  return KINDS.flatMap((kind) => {
    const owners = new Map<string, string>();
    return manifests.flatMap((manifest) =>
      namesOf(manifest, kind).flatMap((name) => {
        const owner = owners.get(name) ?? manifest.name;
        owners.set(name, owner);
        if (owner === manifest.name) return [];
        return [
          `${owner} and ${manifest.name} both have a ${SINGULAR[kind]} named "${name}". Rename one, or uninstall the other pack.`,
        ];
      }),
    );
  });
}

function unmet({ name, needs, dependencies }: PackManifest, manifests: PackManifest[]): string[] {
  const missing = KINDS.flatMap((kind) =>
    needs[kind]
      .filter((needed) => !manifests.some((other) => namesOf(other, kind).includes(needed)))
      .map(
        (needed) =>
          `${name} uses the ${SINGULAR[kind]} "${needed}", which no pack has. Install a pack that has it, or list that pack in the dependencies of ${name}.`,
      ),
  );
  const mismatched = manifests
    .filter(
      (other) =>
        Object.hasOwn(dependencies, other.name) && !accepts(dependencies[other.name] ?? '', other.version),
    )
    .map(
      (other) =>
        `${name} needs ${other.name}@${dependencies[other.name]}, not ${other.version}. Install versions that agree.`,
    );
  return [...missing, ...mismatched];
}
