import type { PackManifest } from '@omk-skills/schema';
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';

export type Kind = 'skills' | 'roles';
export const KINDS: Kind[] = ['skills', 'roles'];
export const SINGULAR = { skills: 'skill', roles: 'role' };

export function listNames({ skills, roles }: PackManifest, kind: Kind): string[] {
  return kind === 'roles'
    ? roles.map(({ name }) => name)
    : skills.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
}

/** A dependency that names a place or a tag, and no versions, takes any version. */
export function accepts(range: string, version: string): boolean {
  const versions = validRange(range.replace(/^workspace:/, ''));
  return versions === null || satisfies(version, versions, { includePrerelease: true });
}

export function misfit(problems: string[], advice: string[] = []): Error {
  const lines = [...problems.map((problem) => `  ${problem}`), ...advice];
  return new Error(`These packs do not fit together, so nothing was changed:\n${lines.join('\n')}`);
}

/** Refuses packs that lack what they need, with every reason. */
export function checkNeeds(manifests: PackManifest[]): void {
  const problems = manifests.flatMap((manifest) => unmet(manifest, manifests));
  if (problems.length > 0) throw misfit(problems);
}

function unmet({ name, needs, dependencies }: PackManifest, manifests: PackManifest[]): string[] {
  const missing = KINDS.flatMap((kind) =>
    needs[kind]
      .filter((needed) => !manifests.some((other) => listNames(other, kind).includes(needed)))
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
