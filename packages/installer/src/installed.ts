import type { InstallContext, Scope, Target } from '@omk-skills/adapter-kit/install';
import { getList, getValue, peekConfig, receiptFile } from '@omk-skills/adapter-kit/install';
import { isTrusted } from '@omk-skills/bundle';
import type { PackOrigin } from '@omk-skills/schema';
import { readLock } from './lock/lock-file.ts';
import { BUILT_IN, isOurPack } from './packs/built-in.ts';
import { getOwn } from './packs/pack.ts';
import { sharesUserFolder } from './presence.ts';
import { readReceipt } from './receipt.ts';

export interface InstalledPack extends Partial<PackOrigin> {
  name: string;
  version: string;
  scope: Scope;
  /** None for a pack that only the lock has. */
  harnesses: string[];
  /** Why `install --locked` is due: the files came with the clone, or are not what the lock has. */
  status?: 'not-trusted' | 'not-installed' | 'differs-from-lock';
}

/** Each pack at each scope. Harnesses that have the very same one share an entry. */
export function listInstalled(targets: Target[], here: InstallContext): InstalledPack[] {
  const lock = readLock(here.project);
  const packs = new Map<string, InstalledPack>();
  for (const scope of ['project', 'user'] as const)
    for (const { adapter, installation } of targets) {
      const place = { ...here, scope };
      if (scope === 'project' && sharesUserFolder(installation, place)) continue;
      const layout = installation.layout(place);
      const receipt = readReceipt(layout);
      if (receipt?.harness !== adapter.id) continue;
      for (const { name, version } of receipt.packs) {
        const origin = getOwn(receipt.origins, name);
        const pack: InstalledPack = { name, version, scope, harnesses: [], ...origin };
        if (!origin && isOurPack(name)) pack.source = BUILT_IN;
        if (scope === 'project' && !isTrusted(place.project, adapter.id, layout.plugin))
          pack.status = 'not-trusted';
        else if (scope === 'project' && lock && origin && getOwn(lock, name)?.hash !== origin.hash)
          pack.status = 'differs-from-lock';
        const key = JSON.stringify(pack);
        const entry = packs.get(key) ?? pack;
        packs.set(key, entry);
        entry.harnesses.push(adapter.id);
      }
    }
  const installed = [...packs.values()];
  const missing = Object.entries(lock ?? {})
    .filter(([name]) => !installed.some((pack) => pack.scope === 'project' && pack.name === name))
    .map(
      ([name, origin]): InstalledPack => ({
        name,
        ...origin,
        scope: 'project',
        harnesses: [],
        status: 'not-installed',
      }),
    );
  return [...missing, ...installed];
}

/** Whether this user installed the project's packs for the harness, as opposed to cloning them. */
export function trustsProject({ adapter, installation }: Target, place: InstallContext): boolean {
  return isTrusted(place.project, adapter.id, installation.layout({ ...place, scope: 'project' }).plugin);
}

/** Every name that a pack at one of these places has under `skip`, or under `only`. */
export function listChosenNames(
  choice: 'skip' | 'only',
  targets: Target[],
  places: InstallContext[],
): string[] {
  // A file that is damaged is reported by the plan that needs it.
  const peek = (file: string, key: string): unknown[] =>
    Object.values(getValue(peekConfig(file), [key]) ?? {});
  const origins = places.flatMap((place) => [
    ...(place.scope === 'project' ? Object.values(peekLock(place.project) ?? {}) : []),
    ...targets.flatMap(({ installation }) => peek(receiptFile(installation.layout(place)), 'origins')),
  ]);
  return origins.flatMap((origin) => getList(origin, choice).map(String));
}

function peekLock(project: string): ReturnType<typeof readLock> {
  try {
    return readLock(project);
  } catch {
    return undefined;
  }
}
