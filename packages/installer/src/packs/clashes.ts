import type { PackManifest } from '@omk-skills/schema';
import { isOurPack } from './built-in.ts';
import { KINDS, type Kind, listNames, misfit, SINGULAR } from './graph.ts';
import { getOwn, type HeldPack, shortName } from './pack.ts';

/** A skill, an alias or a role of `pack` that gives way, and is kept out of the harness's sight. */
export interface Hidden {
  pack: string;
  kind: Kind;
  name: string;
  /** The pack, or the user's own file, that has the name. */
  winner: string;
}

export interface Claims {
  /** The packs that the user is installing with `--override`. */
  overriding: string[];
  /** What was installed before. */
  before: PackManifest[];
  /** The user's own skills, outside any pack: the file of each, by name. */
  ownSkills: Map<string, string>;
  /** A built-in pack gives up any other name unasked. */
  neededNames: Set<string>;
}

/** Gives each name to one pack, and notes that in the winner's origin. Refuses where the user has yet to choose. */
export function settleClashes(packs: HeldPack[], claims: Claims): Hidden[] {
  const hidden: Hidden[] = [];
  const unsettled: { kind: Kind; name: string; holders: HeldPack[] }[] = [];
  for (const kind of KINDS)
    for (const [name, holders] of holdersByName(packs, kind)) {
      const own = kind === 'skills' && !claims.neededNames.has(name) ? claims.ownSkills.get(name) : undefined;
      const winner = findWinner(holders, kind, name, claims);
      if (!winner) unsettled.push({ kind, name, holders });
      else {
        const losers = holders.filter((pack) => pack !== winner);
        recordOverride(winner, losers, name);
        hidden.push(...losers.map((pack) => ({ pack: getName(pack), kind, name, winner: getName(winner) })));
        if (own && isOurPack(getName(winner)) && !claims.overriding.includes(getName(winner)))
          hidden.push({ pack: getName(winner), kind, name, winner: own });
      }
    }
  const [first] = unsettled;
  if (!first) return hidden;

  const isNew = (pack: HeldPack): boolean => !hadName(pack, first.kind, first.name, claims);
  const newcomer = getName(first.holders.find(isNew) ?? (first.holders[0] as HeldPack));
  const names = [...new Set(unsettled.map(({ name }) => name))];
  const prefix = /[a-z0-9]+/.exec(shortName(newcomer).toLowerCase())?.[0] ?? 'my';
  throw misfit(
    unsettled.map(
      ({ kind, name, holders }) =>
        `${holders
          .sort((a, b) => Number(isNew(b)) - Number(isNew(a)))
          .slice(0, 2)
          .map(getName)
          .join(' and ')} both have a ${SINGULAR[kind]} named "${name}".`,
    ),
    [
      `Install ${newcomer} with one of these, which upgrades will remember:`,
      `  ${names.map((name) => `--rename ${name}=${prefix}-${name}`).join(' ')}  (keeps both)`,
      `  --skip ${names.join(',')}  (keeps the other pack's)`,
      `  --override  (uses this pack's, until it is uninstalled)`,
    ],
  );
}

const getName = ({ manifest }: HeldPack): string => manifest.name;
const overridden = (pack: HeldPack, name: string): string[] => getOwn(pack.origin?.override, name) ?? [];

function holdersByName(packs: HeldPack[], kind: Kind): Map<string, HeldPack[]> {
  const holders = new Map<string, HeldPack[]>();
  for (const pack of packs)
    for (const name of new Set(listNames(pack.manifest, kind)))
      holders.set(name, [...(holders.get(name) ?? []), pack]);
  return holders;
}

function hadName(pack: HeldPack, kind: Kind, name: string, { before }: Claims): boolean {
  return before.some((old) => old.name === getName(pack) && listNames(old, kind).includes(name));
}

function findWinner(holders: HeldPack[], kind: Kind, name: string, claims: Claims): HeldPack | undefined {
  const asked = holders.filter((pack) => claims.overriding.includes(getName(pack)));
  if (asked.length === 1) return asked[0];
  const isChosenOver = (pack: HeldPack, other: HeldPack): boolean =>
    overridden(pack, name).includes(getName(other));
  const wasFirst = (pack: HeldPack, other: HeldPack): boolean =>
    isOurPack(getName(other)) &&
    !isOurPack(getName(pack)) &&
    !isChosenOver(other, pack) &&
    (!claims.neededNames.has(name) || hadName(pack, kind, name, claims));
  return holders.find((pack) =>
    holders.every((other) => other === pack || isChosenOver(pack, other) || wasFirst(pack, other)),
  );
}

function recordOverride(winner: HeldPack, losers: HeldPack[], name: string): void {
  if (losers.length === 0) return;
  const set = (pack: HeldPack, packs: string[]): void => {
    if (!pack.origin) return;
    const entries = Object.entries({ ...pack.origin.override, [name]: packs.sort() });
    const override = entries.filter(([, list]) => list.length > 0);
    pack.origin = {
      ...pack.origin,
      override: override.length > 0 ? Object.fromEntries(override) : undefined,
    };
  };
  set(winner, [...new Set([...overridden(winner, name), ...losers.map(getName)])]);
  for (const loser of losers)
    set(
      loser,
      overridden(loser, name).filter((one) => one !== getName(winner)),
    );
}
