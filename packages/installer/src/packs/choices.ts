import { CANCEL_SKILL } from '@omk-skills/bundle';
import { suggest } from '@omk-skills/compiler/diagnostics';
import type { PackOrigin } from '@omk-skills/schema';
import { type Edits, getOwn, type Pack } from './pack.ts';

/** `--rename`, `--skip`, `--only` and `--override`. */
export interface Choices extends Edits {
  /** An earlier `--only` no longer counts. */
  isWhole?: boolean;
  override: boolean;
}

export const NO_CHOICES: Choices = { rename: new Map(), skip: [], override: false };

export const listChoosable = ({ names, parts }: Pack): string[] => [
  ...names,
  ...parts.map(({ name }) => name),
];

function listSkippable(pack: Pack): string[] {
  return listChoosable({ ...pack, parts: pack.parts.filter(({ kind }) => kind !== 'plugin') });
}

export function assertApplicable({ rename, skip, only = [] }: Choices, packs: Pack[]): void {
  const asked = [
    ...[...rename.keys()].map((name) => ({ name, names: packs.flatMap((pack) => pack.names) })),
    ...skip.map((name) => ({ name, names: packs.flatMap(listSkippable) })),
    ...only.map((name) => ({ name, names: packs.flatMap(listChoosable) })),
  ];
  for (const { name, names } of asked)
    if (!names.includes(name))
      throw new Error(
        `${packs.map((pack) => pack.name).join(', ')} has no skill, alias or role named "${name}". ${suggest(name, [...new Set(names)]) ?? 'Check the name.'}`,
      );
  const twice = only.find((name) => skip.includes(name));
  if (twice) throw new Error(`"${twice}" cannot be both chosen and skipped. Choose one.`);
  for (const [from, to] of rename) {
    if (skip.includes(from)) throw new Error(`"${from}" cannot be both renamed and skipped. Choose one.`);
    if (to === CANCEL_SKILL)
      throw new Error(`"${to}" is what stops a run. Rename "${from}" to something else.`);
  }
}

/** What was chosen before, with what is chosen now for any name that the pack has. */
export function withChoices(pack: Pack, before: PackOrigin | undefined, now: Choices): Edits {
  const renamed = [...now.rename].filter(([from]) => pack.names.includes(from));
  const rename = new Map([...Object.entries(before?.rename ?? {}), ...renamed]);
  for (const [from, to] of rename) if (from === to || now.skip.includes(from)) rename.delete(from);
  const skip = [
    ...new Set([
      ...(before?.skip ?? []).filter((name) => !now.rename.has(name) && !now.only?.includes(name)),
      ...now.skip.filter((name) => listSkippable(pack).includes(name)),
    ]),
  ].sort();

  const after = [...new Set(pack.names)].filter((name) => !skip.includes(name));
  for (const [from, to] of rename)
    if (after.includes(from) && after.some((name) => name !== from && (rename.get(name) ?? name) === to))
      throw new Error(`${pack.name} would have "${to}" twice. Pass --rename ${from}=<another name>.`);
  const added = (now.only ?? []).filter((name) => listChoosable(pack).includes(name));
  const only = [...new Set([...(now.isWhole ? [] : (before?.only ?? [])), ...added])].sort();
  return { rename, skip, only: only.length > 0 ? only : undefined };
}

/** A reference to a dependency's skill follows that skill's rename too. */
export function inheritedRenames(
  pack: Pack,
  renamesIn: Record<string, Map<string, string>>,
  siblings: string[],
): [string, string][] {
  return [...siblings, ...Object.keys(pack.dependencies)]
    .flatMap((name) => [...(getOwn(renamesIn, name) ?? [])])
    .filter(([from]) => !pack.names.includes(from));
}
