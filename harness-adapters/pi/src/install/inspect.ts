import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MAIN_PLUGIN } from '@omk-skills/adapter-kit/basics';
import { type Finding, getValue, type InstallContext, peekConfig } from '@omk-skills/adapter-kit/install';
import { readBuildHarness } from '../builds.ts';
import { pluginFolder, readEntries, resolveEntry, settingsFile, trustsProject } from './settings.ts';

export function nativeCopies(place: InstallContext): Finding[] {
  // A project's install has a name of its own, and works beside any other.
  if (place.scope === 'project') return [];
  const isCopy = (dir: string): boolean =>
    dir !== pluginFolder(place) &&
    readBuildHarness(dir) === 'pi' &&
    getValue(peekConfig(join(dir, 'package.json')), ['name']) === MAIN_PLUGIN;
  return (['packages', 'extensions'] as const).flatMap((list) =>
    readEntries(place, list)
      .map((entry) => resolveEntry(place, entry).replace(/[\\/]index\.mjs$/, ''))
      .filter(isCopy)
      .map((dir) => ({
        severity: 'error',
        message: `pi has its own copy of the extension, in ${dir}.`,
        fix: `To manage omk with omk-skills, first ${list === 'packages' ? `run \`pi remove ${dir}\`` : `take it out of "extensions" in ${settingsFile(place)}`}.`,
      })),
  );
}

export function inspect(place: InstallContext): Finding[] {
  const plugin = pluginFolder(place);
  const findings: Finding[] = [];
  // As `pi config` writes it.
  const isOff = readEntries(place, 'extensions').some(
    (entry) => /^[-!]/.test(entry) && resolveEntry(place, entry.slice(1)) === join(plugin, 'index.mjs'),
  );
  if (isOff)
    findings.push({
      severity: 'error',
      message: `${settingsFile(place)} disables the omk extension.`,
      fix: 'Enable it in `pi config`.',
    });
  const index = ['index.ts', 'index.js'].map((name) => join(dirname(plugin), name)).find(existsSync);
  if (index)
    findings.push({
      severity: 'error',
      message: `pi loads only ${index} from that folder, and so not omk.`,
      fix: 'Give that file another name.',
    });
  if (place.scope === 'project' && !trustsProject(place))
    findings.push({
      severity: 'warning',
      message: "pi does not trust this project, so it skips the project's install.",
      fix: "Start `pi` in the project's root, and trust the folder when it asks, or with /trust.",
    });
  return findings;
}
