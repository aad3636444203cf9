import { type PackSource, readPacks } from '@omk-skills/compiler';
import { asName } from '@omk-skills/compiler/diagnostics';
import { listNeededNames } from '@omk-skills/installer/sources';
import { HARNESSES } from '../harnesses.ts';
import { BUILT_IN_PACKS } from '../shipped.ts';
import { UserError } from '../user-error.ts';

const MAX_LENGTH = 64;

/** Refuses a name that lint or an install would later object to. */
export function assertUsableName(name: string, neighbours: PackSource[]): void {
  const nearest = asName(name).replace(/^[\d-]+/, '');
  if (!name || name !== nearest || name.length > MAX_LENGTH)
    throw new UserError(
      `"${name}" cannot name a skill. Use up to ${MAX_LENGTH} lower-case letters, digits and single hyphens, with a letter first${nearest && nearest.length <= MAX_LENGTH ? `, as in "${nearest}"` : ''}.`,
      2,
    );
  const harness = HARNESSES.find(({ adapter }) => adapter.capabilities.reservedNames.includes(name));
  const { packs } = readPacks([BUILT_IN_PACKS]);
  const builtIn = listNeededNames(packs).has(name) ? packs : [];
  const pack = [...neighbours, ...builtIn].find(({ skills }) =>
    skills.some(({ frontmatter }) => [frontmatter.name, ...(frontmatter.aliases ?? [])].includes(name)),
  );
  const owner = pack ? `a skill of the pack ${pack.name}` : harness?.adapter.title;
  if (owner) throw new UserError(`The name "${name}" is taken by ${owner}. Choose another.`);
}
