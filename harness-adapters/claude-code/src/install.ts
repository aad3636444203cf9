import { join } from 'node:path';
import { BUNDLE_PATHS, PROJECT_PLUGIN } from '@omk-skills/adapter-kit/basics';
import type { OutputFile } from '@omk-skills/adapter-kit/build';
import {
  type Finding,
  getValue,
  type HookCommand,
  harnessHome,
  type Installation,
  type InstallContext,
  KEEP_LINE_ENDINGS,
  type Layout,
  lacksInVersion,
  NODE_FINDER,
  nodeFinder,
  peekConfig,
  RUN_FINDER,
  RUN_IF_PRESENT,
  rerouteHooks,
  throughNodeFinder,
} from '@omk-skills/adapter-kit/install';
import { MARKETPLACE } from './marketplace.ts';
import { NEEDS } from './needs.ts';
import { slashCommands } from './slash-commands.ts';

const home = { folder: '.claude', variable: 'CLAUDE_CONFIG_DIR' };
const ROOT = '${CLAUDE_PLUGIN_ROOT}';

function layout(place: InstallContext): Layout {
  const base = harnessHome(home, place);
  // A plugin in the skills folder loads whole, with no setting to edit.
  const plugin = join(base, 'skills', 'omk');
  return {
    base,
    plugin,
    // Of two plugins with one name, only the user's would load.
    ...(place.scope === 'project' && { pluginName: PROJECT_PLUGIN, beside: slashCommands }),
    glue: (files) =>
      fitGlue(
        place,
        files.filter(({ path }) => path !== MARKETPLACE),
      ),
    configs: [],
    steps:
      place.scope === 'project'
        ? ["Start Claude Code in the project's root, and trust the folder when it asks."]
        : [],
    promptHook: () => {
      const hooks = peekConfig(join(plugin, 'hooks', 'hooks.json'));
      const hook = getValue(hooks, ['hooks', 'UserPromptSubmit', 0, 'hooks', 0]) as HookCommand | undefined;
      return (
        hook && { command: hook.command, args: hook.args?.map((arg) => arg.replace(ROOT, () => plugin)) }
      );
    },
  };
}

function fitGlue(place: InstallContext, files: OutputFile[]): OutputFile[] {
  if (nodeFinder(place))
    return throughNodeFinder(files, place, (hook) => ({
      ...hook,
      command: '/bin/sh',
      args: [...RUN_FINDER, `${ROOT}/${NODE_FINDER}`, ...(hook.args ?? [])],
    }));
  const guarded = rerouteHooks(files, (hook) =>
    hook.args?.[0] === `${ROOT}/${BUNDLE_PATHS.launcher}`
      ? { ...hook, args: ['-e', RUN_IF_PRESENT, ...hook.args] }
      : hook,
  );
  return place.scope === 'project' ? [...guarded, KEEP_LINE_ENDINGS] : guarded;
}

function settingsFiles(place: InstallContext): string[] {
  const [user, project] = [harnessHome(home, place, 'user'), harnessHome(home, place, 'project')];
  return [join(user, 'settings.json'), join(project, 'settings.json'), join(project, 'settings.local.json')];
}

/** The keys of `enabledPlugins` that name a plugin of ours, from whatever source. */
function pluginSettings(
  place: InstallContext,
): { file: string; id: string; enabled: boolean; ours: boolean }[] {
  return settingsFiles(place).flatMap((file) =>
    Object.entries(getValue(peekConfig(file), ['enabledPlugins']) ?? {})
      .filter(([id]) => id.startsWith('omk@') || id === `${PROJECT_PLUGIN}@skills-dir`)
      .map(([id, enabled]) => ({ file, id, enabled: enabled !== false, ours: id.endsWith('@skills-dir') })),
  );
}

function inspect(place: InstallContext): Finding[] {
  const hooksOff = settingsFiles(place)
    .filter((file) => getValue(peekConfig(file), ['disableAllHooks']) === true)
    .map(
      (file): Finding => ({
        severity: 'error',
        message: `${file} turns all hooks off.`,
        fix: 'Remove its "disableAllHooks".',
      }),
    );
  const disabled = pluginSettings(place)
    .filter(({ ours, enabled }) => ours && !enabled)
    .map(
      ({ file, id }): Finding => ({
        severity: 'error',
        message: `${file} disables the omk plugin.`,
        fix: `Run \`claude plugin enable ${id}\`.`,
      }),
    );
  return [...hooksOff, ...disabled];
}

export const installation: Installation = {
  program: 'claude',
  upgrade: 'claude update',
  home,
  layout,
  skillFolders: (place) =>
    (['user', 'project'] as const).flatMap((scope) =>
      ['skills', 'commands'].map((name) => join(harnessHome(home, place, scope), name)),
    ),
  hookFiles: settingsFiles,
  nativeCopies: (place) =>
    pluginSettings(place)
      .filter(({ ours, enabled }) => enabled && !ours)
      .map(({ file, id }) => ({
        severity: 'error',
        message: `Claude Code has its own copy of the plugin, ${id} (see ${file}).`,
        fix: `To manage omk with omk-skills, first run \`claude plugin uninstall ${id}\`.`,
      })),
  inspect,
  lacks: (_place, version) => lacksInVersion(version, NEEDS),
};
