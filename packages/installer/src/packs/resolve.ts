import { CANCEL_SKILL } from '@omk-skills/bundle';
import { CANCEL_PACK } from './built-in.ts';
import { accepts, KINDS, type Kind, listNames } from './graph.ts';
import type { HeldPack } from './pack.ts';

export { CANCEL_PACK };

export interface Supply {
  /** Packs that replace any installed one of the same name. */
  incoming: HeldPack[];
  installed: HeldPack[];
  builtIn: HeldPack[];
  cancel: HeldPack | undefined;
  /** Undefined when the dependency turns out to be no pack. */
  fetch(name: string, range: string, dependent: string): HeldPack | undefined;
}

/** The packs named, and all that they depend on or refer to. */
export function resolvePacks(names: string[], supply: Supply): HeldPack[] {
  const { builtIn } = supply;
  const [incoming = [], installed = []] = [supply.incoming, supply.installed].map((packs) =>
    packs.filter(({ manifest }) => manifest.name !== CANCEL_PACK),
  );
  // Installing also brings a dependency up to date with this tool's own copy of it.
  const atHand = [
    ...incoming,
    ...(incoming.length > 0 ? builtIn.filter((pack) => isUpgrade(pack, installed)) : []),
    ...installed,
    ...builtIn,
  ];
  const chosen = new Map<string, HeldPack>();
  const choose = (pack: HeldPack | undefined): void => {
    if (pack && !chosen.has(pack.manifest.name)) chosen.set(pack.manifest.name, pack);
  };
  const holder = (packs: HeldPack[], kind: Kind, name: string): HeldPack | undefined =>
    packs.find(({ manifest }) => listNames(manifest, kind).includes(name));

  for (const pack of [...incoming, ...installed]) if (names.includes(pack.manifest.name)) choose(pack);
  // The map grows as it is walked.
  for (const dependent of chosen.values()) {
    const { manifest } = dependent;
    for (const [name, range] of Object.entries(manifest.dependencies)) {
      if (chosen.has(name)) continue;
      const fits = (pack: HeldPack): boolean =>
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
  if (names.length > 0 && !holder([...chosen.values()], 'skills', CANCEL_SKILL)) choose(supply.cancel);
  return [...chosen.values()];
}

function isUpgrade({ manifest }: HeldPack, installed: HeldPack[]): boolean {
  return installed.some(
    (old) => old.manifest.name === manifest.name && accepts(`>=${old.manifest.version}`, manifest.version),
  );
}
