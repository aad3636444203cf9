import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BUNDLE_PATHS, PROJECT_PLUGIN } from '@omk-skills/adapter-kit/basics';
import {
  harnessHome,
  type Installation,
  type InstallContext,
  KEEP_LINE_ENDINGS,
  type Layout,
} from '@omk-skills/adapter-kit/install';
import { claudeSkills, configFolders, home } from './install/folders.ts';
import { inspect, nativeCopies } from './install/inspect.ts';

/** The harness loads every `plugins/*.js`, and no folder there. */
const LOADER = {
  path: '../plugins/omk.js',
  contents: `// Written by omk-skills. If the plugin's files are gone, OpenCode starts without it.
export const omk = (harness) =>
  import('../omk/index.mjs').then(
    (plugin) => plugin.omk(harness),
    () => ({}),
  );
`,
};

function layout(place: InstallContext): Layout {
  const base = harnessHome(home, place);
  // Not in `skills/`: the plugin adds the skills, so that a name at both scopes is there once.
  const plugin = join(base, 'omk');
  const entry = pathToFileURL(join(plugin, 'index.mjs')).href;
  return {
    base,
    plugin,
    pluginName: place.scope === 'project' ? PROJECT_PLUGIN : undefined,
    glue: (files) => [...files, LOADER, ...(place.scope === 'project' ? [KEEP_LINE_ENDINGS] : [])],
    configs: [],
    steps: [],
    // The plugin runs inside the harness. This loads it, and puts the event through the same runtime.
    promptHook: () => ({
      command: place.node,
      args: ['--import', entry, join(plugin, BUNDLE_PATHS.launcher), 'hook'],
    }),
  };
}

export const installation: Installation = {
  program: 'opencode',
  upgrade: 'opencode upgrade',
  home,
  layout,
  skillFolders: (place) => [
    ...configFolders(place).flatMap((folder) => [join(folder, 'skills'), join(folder, 'skill')]),
    ...claudeSkills(place),
    ...[place.home, place.project].map((root) => join(root, '.agents', 'skills')),
  ],
  hookFiles: () => [],
  nativeCopies,
  inspect,
};
