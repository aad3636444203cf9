import { CANCEL_SKILL } from '@omk-skills/bundle';
import { suggest } from '@omk-skills/compiler';
import type { PackOrigin } from '@omk-skills/schema';
import { type Edits, entryOf, type Pack } from './pack.ts';

/** `--rename`, `--skip` and `--override`. */
export interface Choices extends Edits {
  override: boolean;
}

export const NO_CHOICES: Choices = { rename: new Map(), skip: [], override: false };

export function assertApplicable({ rename, skip }: Choices, packs: Pack[]): void {
  const names = [...new Set(packs.flatMap((pack) => pack.names))];
  for (const name of [...rename.keys(), ...skip])
    if (!names.includes(name))
      throw new Error(
        `${packs.map((pack) => pack.name).join(', ')} has no skill, alias or role named "${name}". ${suggest(name, names) ?? 'Check the name.'}`,
      );
  for (const [from, to] of rename) {
    if (skip.includes(from)) throw new Error(`"${from}" cannot be both renamed and skipped. Choose one.`);
    if (to === CANCEL_SKILL)
      throw new Error(`"${to}" is what stops a run. Rename "${from}" to something else.`);
  }
}

/** What was chosen before, with what is chosen now for any name that the pack has. */
export function withChoices(pack: Pack, before: PackOrigin | undefined, now: Edits): Edits {
  const renamed = [...now.rename].filter(([from]) => pack.names.includes(from));
  const rename = new Map([...Object.entries(before?.rename ?? {}), ...renamed]);
  for (const [from, to] of rename) if (from === to || now.skip.includes(from)) rename.delete(from);
  const skip = [
    ...new Set([
      ...(before?.skip ?? []).filter((name) => !now.rename.has(name)),
      ...now.skip.filter((name) => pack.names.includes(name)),
    ]),
  ].sort();

  const after = [...new Set(pack.names)].filter((name) => !skip.includes(name));
  for (const [from, to] of rename)
    if (after.includes(from) && after.some((name) => name !== from && (rename.get(name) ?? name) === to))
      throw new Error(`${pack.name} would have "${to}" twice. Pass --rename ${from}=<another name>.`);
  return { rename, skip };
}

/** A reference to a dependency's skill follows that skill's rename too. */
export function inheritedRenames(
  pack: Pack,
  renamesIn: Record<string, Map<string, string>>,
  siblings: string[],
): [string, string][] {
  return [...siblings, ...Object.keys(pack.dependencies)]
    .flatMap((name) => [...(entryOf(renamesIn, name) ?? [])])
    .filter(([from]) => !pack.names.includes(from));
}
