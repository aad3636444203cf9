import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import {
  getList,
  getValue,
  harnessHome,
  type Installation,
  type InstallContext,
  peekConfig,
  type Scope,
} from '@omk-skills/adapter-kit/install';

export const home: Installation['home'] = {
  folder: '.pi',
  variable: 'PI_CODING_AGENT_DIR',
  userFolder: (place) => join(place.home, '.pi', 'agent'),
};

export const pluginFolder = (place: InstallContext): string =>
  join(harnessHome(home, place), 'extensions', 'omk');

export const settingsFile = (place: InstallContext, scope: Scope = place.scope): string =>
  join(harnessHome(home, place, scope), 'settings.json');

/** The entries of a list in the settings of the place's scope. A package may be an object with a `source`. */
export function readEntries(place: InstallContext, list: 'extensions' | 'packages' | 'skills'): string[] {
  return getList(peekConfig(settingsFile(place)), list)
    .map((entry) => getValue(entry, ['source']) ?? entry)
    .filter((entry) => typeof entry === 'string');
}

export const resolveEntry = (place: InstallContext, entry: string): string =>
  resolve(
    harnessHome(home, place),
    entry.replace(/^~(?=$|[\\/])/, () => place.home),
  );

/** The saved decision for the nearest folder, or else the user's default. */
export function trustsProject(place: InstallContext): boolean {
  const saved = peekConfig(join(harnessHome(home, place, 'user'), 'trust.json'));
  const start = existsSync(place.project) ? realpathSync(place.project) : place.project;
  for (let folder = start; ; folder = dirname(folder)) {
    const decision = getValue(saved, [folder]);
    if (typeof decision === 'boolean') return decision;
    if (dirname(folder) === folder)
      return getValue(peekConfig(settingsFile(place, 'user')), ['defaultProjectTrust']) === 'always';
  }
}
