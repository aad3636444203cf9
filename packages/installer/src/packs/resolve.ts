import { type Adapter, type CompiledPack, compilePack, type PackSource } from '@omk-skills/compiler';
import { CANCEL_SKILL } from '@omk-skills/schema';
import { accepts, checkGraph, KINDS, type Kind, namesOf } from './graph.ts';

/** Stands in for the built-in pack that has `cancel`, so that any loop can be stopped without all of that pack. */
export const CANCEL_PACK = '@omk-skills/cancel';

export interface Supply {
  adapter: Adapter;
  /** Packs that replace any installed one of the same name. */
  incoming: CompiledPack[];
  installed: CompiledPack[];
  builtIn: PackSource[];
  /** Undefined when the dependency turns out to be no pack. */
  fetch(name: string, range: string, dependent: string): CompiledPack | undefined;
}

/** The packs named, and all that they depend on or refer to. */
export function resolvePacks(names: string[], supply: Supply): CompiledPack[] {
  const { adapter, incoming } = supply;
  const installed = supply.installed.filter(({ manifest }) => manifest.name !== CANCEL_PACK);
  const builtIn = supply.builtIn.map((source) => compilePack(source, adapter));
  // Installing also brings a dependency up to date with this tool's own copy of it.
  const atHand = [
    ...(incoming.length > 0 ? builtIn.filter((pack) => isUpgrade(pack, installed)) : []),
    ...installed,
    ...builtIn,
  ];
  const chosen = new Map<string, CompiledPack>();
  const choose = (pack: CompiledPack | undefined): void => {
    if (pack && !chosen.has(pack.manifest.name)) chosen.set(pack.manifest.name, pack);
  };
  const holder = (packs: CompiledPack[], kind: Kind, name: string): CompiledPack | undefined =>
    packs.find(({ manifest }) => namesOf(manifest, kind).includes(name));

  for (const pack of [...incoming, ...installed]) if (names.includes(pack.manifest.name)) choose(pack);
  // The map grows as it is walked.
  for (const dependent of chosen.values()) {
    const { manifest } = dependent;
    for (const [name, range] of Object.entries(manifest.dependencies)) {
      if (chosen.has(name)) continue;
      const fits = (pack: CompiledPack): boolean =>
        pack.manifest.name === name && accepts(range, pack.manifest.version);
      choose(
        atHand.find(fits) ??
          (installed.includes(dependent) ? undefined : supply.fetch(name, range, manifest.name)),
      );
    }
  }
  // Only now, so that a declared dependency is preferred to a built-in pack with the same skill.
  for (const { manifest } of chosen.values()) {
    for (const name of Object.keys(manifest.dependencies))
      choose(atHand.find((pack) => pack.manifest.name === name));
    for (const kind of KINDS)
      for (const name of manifest.needs[kind].filter((one) => kind === 'roles' || one !== CANCEL_SKILL))
        choose(holder([...chosen.values(), ...atHand], kind, name));
  }
  if (chosen.size > 0 && !holder([...chosen.values()], 'skills', CANCEL_SKILL)) choose(cancelPack(supply));
  const packs = [...chosen.values()];
  checkGraph(packs);
  return packs;
}

function isUpgrade({ manifest }: CompiledPack, installed: CompiledPack[]): boolean {
  return installed.some(
    (old) => old.manifest.name === manifest.name && accepts(`>=${old.manifest.version}`, manifest.version),
  );
}

function cancelPack({ builtIn, adapter }: Supply): CompiledPack | undefined {
  for (const source of builtIn) {
    const skills = source.skills.filter(({ frontmatter }) => frontmatter.name === CANCEL_SKILL);
    if (skills.length > 0)
      return compilePack({ ...source, name: CANCEL_PACK, dependencies: {}, skills, roles: [] }, adapter);
  }
  return undefined;
}
