import type { PackOrigin } from '@omk-skills/schema';
import { BUILT_IN } from '../packs/built-in.ts';
import { type Choices, inheritedRenames, NO_CHOICES, withChoices } from '../packs/choices.ts';
import { installedName, type Known } from '../packs/identity.ts';
import { getOwn, type HeldPack, type Pack } from '../packs/pack.ts';
import { recordedSource } from '../sources/source-text.ts';
import type { Job } from './job.ts';

/** A pack under the name that it has at this scope. */
export interface NamedPack {
  name: string;
  pack: Pack;
}

export const named = (pack: Pack, known: Known): NamedPack => ({ name: installedName(pack, known), pack });

/** Compiles packs that come together for the job's harness, with the choices that were and are made for them. */
export function prepare(
  packs: NamedPack[],
  job: Job,
  known: Known,
  choices: Choices = NO_CHOICES,
): HeldPack[] {
  const chosen = packs.map((one) => ({
    ...one,
    edits: withChoices(one.pack, getOwn(known.origins, one.name), choices),
  }));
  const renames = Object.fromEntries([
    ...Object.entries(known.origins).map(([name, { rename = {} }]) => [
      name,
      new Map(Object.entries(rename)),
    ]),
    ...chosen.map(({ name, edits }) => [name, edits.rename]),
  ]);
  return chosen.map(({ name, pack, edits: { rename, skip, only } }) => {
    const siblings = packs.filter((other) => other.pack.source === pack.source).map((other) => other.name);
    const { manifest, files } = pack.compiledFor(job.adapter, {
      rename: new Map([...inheritedRenames(pack, renames, siblings), ...rename]),
      skip,
      only,
    });
    const origin: PackOrigin = {
      source: recordedSource(pack.source, job.place),
      version: pack.version,
      commit: pack.commit,
      tag: pack.tag,
      cli: pack.source === BUILT_IN ? job.runtime.version : undefined,
      hash: pack.hash(),
      folder: name === pack.name ? undefined : pack.name,
      rename: rename.size > 0 ? Object.fromEntries([...rename].sort()) : undefined,
      only,
      skip: skip.length > 0 ? skip : undefined,
      override: getOwn(known.origins, name)?.override,
    };
    return { manifest: { ...manifest, name }, files, origin };
  });
}
