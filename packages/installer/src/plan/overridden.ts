import { join } from 'node:path';
import { type Adapter, type OutputFile, sha256 } from '@omk-skills/adapter-kit/build';
import type { Layout } from '@omk-skills/adapter-kit/install';
import type { CompiledPack } from '@omk-skills/compiler';
import type { PackManifest, Receipt } from '@omk-skills/schema';
import { storedFile } from '../disk/read.ts';
import type { Hidden } from '../packs/clashes.ts';
import { narrowed } from '../packs/narrow.ts';
import { getOwn, type HeldPack } from '../packs/pack.ts';

/** Under a name that no harness loads, so that it can come back without its source. */
const storagePath = (pack: string, path: string): string =>
  `omk-overridden/${sha256(`${pack}\n${path}`).slice(0, 32)}`;

/** Where each of a pack's files lies in the plugin, given the part of the pack that is in use. */
function locateFiles(whole: PackManifest, inUse: PackManifest): Map<string, string> {
  const used = new Set(inUse.files);
  return new Map(whole.files.map((path) => [path, used.has(path) ? path : storagePath(whole.name, path)]));
}

/** The installed packs as they are on disk now, with their overridden parts. */
export function installedPacks(layout: Layout, receipt: Receipt | undefined): HeldPack[] {
  return (receipt?.packs ?? []).map((inUse) => {
    const manifest = receipt?.overridden?.find(({ name }) => name === inUse.name) ?? inUse;
    return {
      manifest,
      files: [...locateFiles(manifest, inUse)].flatMap(
        ([path, place]) => storedFile(path, join(layout.plugin, place)) ?? [],
      ),
      origin: getOwn(receipt?.origins, inUse.name),
    };
  });
}

export interface Arrangement {
  /** What the harness loads. */
  packs: CompiledPack[];
  /** The files of the overridden parts, and the whole manifests of the packs that have any. */
  stored: OutputFile[];
  overridden: PackManifest[];
  /** The paths of installed packs that stay where they are, edits and all. */
  carried: string[];
}

/** Parts the packs into what is in use and what is stored. `carried` has the manifests in use until now. */
export function arrange(
  packs: HeldPack[],
  hidden: Hidden[],
  carried: PackManifest[],
  adapter: Adapter,
): Arrangement {
  const result: Arrangement = { packs: [], stored: [], overridden: [], carried: [] };
  for (const { manifest, files } of packs) {
    const own = hidden.filter(({ pack }) => pack === manifest.name);
    const inUse = narrowed(
      manifest,
      (kind, name) => own.some((one) => one.kind === kind && one.name === name),
      adapter,
    );
    const places = locateFiles(manifest, inUse);
    const before = carried.find(({ name }) => name === manifest.name);
    const former = before && locateFiles(manifest, before);
    const placed = files.map((file): OutputFile => {
      const path = places.get(file.path) ?? file.path;
      const stays = path === file.path && path === (former?.get(path) ?? path);
      // Otherwise its bytes are read now, since its former place may be written to first.
      return stays ? file : { path, contents: file.contents, executable: file.executable };
    });
    const used = new Set(inUse.files);
    result.packs.push({ manifest: inUse, files: placed.filter(({ path }) => used.has(path)) });
    result.stored.push(...placed.filter(({ path }) => !used.has(path)));
    if (own.length > 0) result.overridden.push(manifest);
    const respelled = new Set(files.filter(({ stored }) => !stored).map(({ path }) => path));
    for (const [path, place] of places)
      if (former?.get(path) === place && !respelled.has(path)) result.carried.push(place);
  }
  return result;
}
