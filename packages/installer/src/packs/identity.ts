import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { PackManifest, PackOrigin } from '@omk-skills/schema';
import { absoluteSource, isSameSource } from '../sources/source-text.ts';
import { KINDS, listNames } from './graph.ts';
import { getOwn, type Pack } from './pack.ts';

/** The packs that a scope already has. */
export interface Known {
  origins: Record<string, PackOrigin>;
  manifests: PackManifest[];
  /** What a relative source is from. */
  project: string;
}

/** The name that a pack goes by here. A folder's name says little, so such a pack is known by its source. */
export function installedName(pack: Pack, { origins, manifests, project }: Known): string {
  const sourceOf = (origin: PackOrigin): string => absoluteSource(origin.source, project);
  const manifestOf = (name: string): PackManifest | undefined => manifests.find((one) => one.name === name);
  const sharesName = (installed: string): boolean => {
    const manifest = manifestOf(installed);
    return KINDS.some(
      (kind) => manifest && listNames(manifest, kind).some((name) => pack.names.includes(name)),
    );
  };
  const fromSameSource = Object.entries(origins).filter(([, origin]) =>
    isSameSource(sourceOf(origin), pack.source),
  );
  const [[earlierName] = []] = fromSameSource;
  // An earlier release named a plugin after its folder or its repository.
  if (
    pack.isPlugin &&
    earlierName &&
    fromSameSource.length === 1 &&
    !getOwn(origins, pack.name) &&
    sharesName(earlierName)
  )
    return earlierName;
  if (!pack.longerName) return pack.name;
  const [same] = fromSameSource.find(([name, origin]) => (origin.folder ?? name) === pack.name) ?? [];
  if (same) return same;

  const isFree = (name: string): boolean => !getOwn(origins, name) && !manifestOf(name);
  const origin = getOwn(origins, pack.name);
  const hasLostItsSource = !origin || (isAbsolute(sourceOf(origin)) && !existsSync(sourceOf(origin)));
  if (isFree(pack.name) || (sharesName(pack.name) && (hasLostItsSource || pack.isBuild))) return pack.name;
  let name = pack.longerName;
  for (let count = 2; !isFree(name); count++) name = `${pack.longerName}-${count}`;
  return name;
}
