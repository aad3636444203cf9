import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isInside } from '@omk-skills/adapter-kit/basics';
import {
  type Finding,
  getList,
  getValue,
  harnessHome,
  type Installation,
  type InstallContext,
  peekConfig,
} from '@omk-skills/adapter-kit/install';

export const home: Installation['home'] = {
  folder: '.github',
  isFolderShared: true,
  variable: 'COPILOT_HOME',
  userFolder: (place) => join(place.home, '.copilot'),
};

const userFiles = (place: InstallContext): string[] =>
  ['settings.json', 'config.json'].map((name) => join(harnessHome(home, place, 'user'), name));

export const settingsFiles = (place: InstallContext): string[] => [
  ...userFiles(place),
  ...['settings.json', 'settings.local.json'].map((name) =>
    join(place.project, home.folder, 'copilot', name),
  ),
];

const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

export function trustsFolder(place: InstallContext): boolean {
  const folders = userFiles(place).flatMap((file) => getList(peekConfig(file), 'trustedFolders'));
  return (
    place.env.COPILOT_ALLOW_ALL === 'true' ||
    folders.some((folder) => typeof folder === 'string' && isInside(real(folder), real(place.project)))
  );
}

export function inspect(place: InstallContext): Finding[] {
  const hooksOff = settingsFiles(place)
    .filter((file) => getValue(peekConfig(file), ['disableAllHooks']) === true)
    .map(
      (file): Finding => ({
        severity: 'error',
        message: `${file} turns all hooks off.`,
        fix: 'Remove its "disableAllHooks".',
      }),
    );
  if (place.scope === 'user' || trustsFolder(place)) return hooksOff;
  return [
    ...hooksOff,
    {
      severity: 'warning',
      message: "Copilot CLI has not been told to trust this folder, so it skips the project's hooks.",
      fix: "Start `copilot` in the project's root, and trust the folder for future sessions.",
    },
  ];
}

export function nativeCopies(place: InstallContext): Finding[] {
  return userFiles(place)
    .filter((file) =>
      getList(peekConfig(file), 'installedPlugins').some(
        (plugin) => getValue(plugin, ['name']) === 'omk' && getValue(plugin, ['enabled']) !== false,
      ),
    )
    .map((file) => ({
      severity: 'error',
      message: `Copilot CLI has its own copy of the plugin (see ${file}).`,
      fix: 'To manage omk with omk-skills, first run `copilot plugin uninstall omk`.',
    }));
}
