import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BUNDLE_PATHS, PROJECT_PLUGIN } from '@omk-skills/adapter-kit/basics';
import {
  harnessHome,
  type Installation,
  type InstallContext,
  KEEP_LINE_ENDINGS,
  type Layout,
  lacksInVersion,
} from '@omk-skills/adapter-kit/install';
import { inspect, nativeCopies } from './install/inspect.ts';
import { home, pluginFolder, readEntries, resolveEntry } from './install/settings.ts';
import { NEEDS } from './needs.ts';

const IN_ROOT =
  "Start pi in the project's root, and trust the folder when it asks. From a subfolder it does not see this install.";

function layout(place: InstallContext): Layout {
  // A folder there loads whole, with no setting to edit.
  const plugin = pluginFolder(place);
  const entry = pathToFileURL(join(plugin, 'index.mjs')).href;
  const common: Layout = {
    base: harnessHome(home, place),
    plugin,
    configs: [],
    steps: [],
    // The extension runs inside pi. This loads it, and puts the event through the same runtime.
    promptHook: () => ({
      command: place.node,
      args: ['--import', entry, join(plugin, BUNDLE_PATHS.launcher), 'hook'],
    }),
  };
  return place.scope === 'user'
    ? common
    : {
        ...common,
        pluginName: PROJECT_PLUGIN,
        glue: (files) => [...files, KEEP_LINE_ENDINGS],
        steps: [IN_ROOT],
      };
}

/** All of these come before an extension's. */
function listSkillFolders(place: InstallContext): string[] {
  const added = readEntries(place, 'skills').filter((entry) => !/^[-!]/.test(entry));
  return [
    join(harnessHome(home, place), 'skills'),
    join(place.scope === 'user' ? place.home : place.project, '.agents', 'skills'),
    ...added.map((entry) => resolveEntry(place, entry.replace(/^\+/, ''))),
  ];
}

export const installation: Installation = {
  program: 'pi',
  upgrade: 'pi update',
  home,
  layout,
  skillFolders: (place) =>
    (['project', 'user'] as const).flatMap((scope) => listSkillFolders({ ...place, scope })),
  hookFiles: () => [],
  nativeCopies,
  inspect,
  lacks: (_place, version) => lacksInVersion(version, NEEDS),
};
