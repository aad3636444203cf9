import { join } from 'node:path';
import { BUNDLE_PATHS, MAIN_PLUGIN, NO_PACK_CODE, PROJECT_PLUGIN } from '@omk-skills/adapter-kit/basics';
import { jsonFile, requireFromProject } from '@omk-skills/adapter-kit/build';
import {
  finderCommand,
  getValue,
  harnessHome,
  type Installation,
  type InstallContext,
  KEEP_LINE_ENDINGS,
  type Layout,
  lacksInVersion,
  listFolder,
  NODE_FINDER,
  nodeFinder,
  peekConfig,
  portableCommand,
  shellQuote,
} from '@omk-skills/adapter-kit/install';
import { hookFile } from './hooks.ts';
import { home, inspect, nativeCopies, settingsFiles } from './install/settings.ts';
import { NEEDS } from './needs.ts';
import { emitInstructions, formatServers } from './pack-code.ts';

const HOOKS = 'omk.json';

/** The shell line that runs a file of the bundle. */
function spellCommand(path: string, plugin: string, place: InstallContext): string {
  // A project's hooks start in its root.
  if (place.scope === 'project') return portableCommand(`${home.folder}/skills/omk/${path}`);
  const file = join(plugin, path);
  return nodeFinder(place)
    ? `${finderCommand(join(plugin, NODE_FINDER))} ${shellQuote(file)}`
    : portableCommand(file);
}

/** Not as a plugin, which Copilot will keep only from a marketplace. It reads each of these folders at any depth. */
function layout(place: InstallContext, code = NO_PACK_CODE): Layout {
  const base = harnessHome(home, place);
  const plugin = join(base, 'skills', 'omk');
  const isProject = place.scope === 'project';
  const pluginName = isProject ? PROJECT_PLUGIN : undefined;
  const runner = isProject
    ? ['-e', requireFromProject(`${home.folder}/skills/omk/${BUNDLE_PATHS.packRunner}`)]
    : [join(plugin, BUNDLE_PATHS.packRunner)];
  return {
    base,
    plugin,
    pluginName,
    glue: () => (isProject ? [KEEP_LINE_ENDINGS] : [nodeFinder(place) ?? []].flat()),
    beside: () => [
      jsonFile(
        `hooks/${HOOKS}`,
        hookFile((path) => spellCommand(path, plugin, place), code),
      ),
      ...emitInstructions(code),
    ],
    servers: {
      file: join(base, isProject ? 'mcp.json' : 'mcp-config.json'),
      key: 'mcpServers',
      entries: formatServers(code, runner),
    },
    // Of two roles at one path, Copilot would keep the user's.
    agents: join(base, 'agents', pluginName ?? MAIN_PLUGIN),
    configs: [],
    steps: isProject ? ["Start Copilot CLI in the project's root, and trust the folder when it asks."] : [],
    promptHook: () => {
      const hooks = peekConfig(join(base, 'hooks', HOOKS));
      const command = getValue(hooks, ['hooks', 'userPromptSubmitted', 0, 'command']);
      return typeof command === 'string'
        ? { command, cwd: isProject ? place.project : undefined }
        : undefined;
    },
  };
}

function hookFiles(place: InstallContext): string[] {
  const inFolders = (['user', 'project'] as const).flatMap((scope) => {
    const folder = join(harnessHome(home, place, scope), 'hooks');
    return listFolder(folder).flatMap((name) =>
      name.endsWith('.json') && name !== HOOKS ? join(folder, name) : [],
    );
  });
  return [...inFolders, ...settingsFiles(place), join(place.project, '.claude', 'settings.json')];
}

export const installation: Installation = {
  program: 'copilot',
  upgrade: 'copilot update',
  home,
  layout,
  // In Copilot's order. `~/.agents` comes after all of ours.
  skillFolders: (place) =>
    [
      ...[home.folder, '.agents', '.claude'].map((folder) => join(place.project, folder)),
      harnessHome(home, place, 'user'),
    ].map((dir) => join(dir, 'skills')),
  hookFiles,
  nativeCopies,
  inspect,
  lacks: (_place, version) => lacksInVersion(version, NEEDS),
};
