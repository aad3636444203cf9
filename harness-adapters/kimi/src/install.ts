import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE_PATHS, NO_PACK_CODE } from '@omk-skills/adapter-kit/basics';
import { mapServers, requireFromProject } from '@omk-skills/adapter-kit/build';
import {
  type Finding,
  finderCommand,
  getList,
  getValue,
  harnessHome,
  hasReceipt,
  type Installation,
  type InstallContext,
  type Layout,
  lacksInVersion,
  NODE_FINDER,
  peekConfig,
  throughNodeFinder,
} from '@omk-skills/adapter-kit/install';
import { NEEDS } from './needs.ts';
import { formatServer } from './pack-code.ts';
import { findKimiCli } from './predecessor.ts';

const home = { folder: '.kimi-code', variable: 'KIMI_CODE_HOME' };
const MANIFEST = 'kimi.plugin.json';
const MANIFEST_PLACES = [MANIFEST, '.kimi-plugin/plugin.json'];
const MANUAL_MODE =
  "In manual mode Kimi Code asks before each of a workflow's `node …/omk.cjs` commands, and has no way to allow just those. Approve them as they come, or start it with --yolo.";
const NO_HOOKS =
  'Kimi Code has no project-level hooks, so keywords, loops and gates need omk installed for you too. Once is enough for all projects: `omk-skills setup --harness kimi`, or `omk-skills install @omk-skills/cancel --harness kimi` for the hooks alone.';

const isOurRecord = (record: unknown): boolean => getValue(record, ['id']) === 'omk';
const registry = (place: InstallContext): string =>
  join(harnessHome(home, place, 'user'), 'plugins', 'installed.json');
const ourRecord = (place: InstallContext): unknown =>
  getList(peekConfig(registry(place)), 'plugins').find(isOurRecord);

function userLayout(place: InstallContext): Layout {
  const base = harnessHome(home, place, 'user');
  const plugin = join(base, 'plugins', 'managed', 'omk');
  const record = {
    id: 'omk',
    root: plugin,
    source: 'local-path',
    enabled: true,
    installedAt: new Date().toISOString(),
  };
  return {
    base,
    plugin,
    glue: (files) =>
      throughNodeFinder(files, place, (hook) => ({
        ...hook,
        command: hook.command.replace('node', () => finderCommand(`./${NODE_FINDER}`)),
      })),
    configs: [
      {
        file: registry(place),
        seed: { version: 1 },
        // What Kimi or the user has put in the record since is kept.
        entries: [
          { list: ['plugins'], item: (present) => ({ ...record, ...(present as object), root: plugin }) },
        ],
        ours: (value) =>
          getList(value, 'plugins').flatMap((one, index) => (isOurRecord(one) ? [['plugins', index]] : [])),
      },
    ],
    steps: [MANUAL_MODE],
    promptHook: () => {
      const hook = getList(peekConfig(join(plugin, MANIFEST)), 'hooks').find(
        (one) => getValue(one, ['event']) === 'UserPromptSubmit',
      );
      return hook ? { command: String(getValue(hook, ['command'])), cwd: plugin } : undefined;
    },
  };
}

/** A project's folder has `skills/` and `agents/` as a plugin does, but no hooks. */
function projectLayout(place: InstallContext, code = NO_PACK_CODE): Layout {
  const base = harnessHome(home, place);
  const runner = ['-e', requireFromProject(`${home.folder}/${BUNDLE_PATHS.packRunner}`)];
  return {
    base,
    plugin: base,
    glue: () => [],
    configs: [],
    servers: {
      file: join(base, 'mcp.json'),
      key: 'mcpServers',
      entries: mapServers(code, (server) => formatServer(server, runner)),
    },
    lacks: ['hooks', 'instructions'],
    steps: [...(ourRecord(place) ? [] : [NO_HOOKS]), MANUAL_MODE],
  };
}

function nativeCopies(place: InstallContext): Finding[] {
  const root = getValue(ourRecord(place), ['root']);
  const layout = userLayout(place);
  // A record that outlived its folder, or a home that was moved with our plugin in it, is no copy.
  const isCopy =
    typeof root === 'string' &&
    MANIFEST_PLACES.some((path) => existsSync(join(root, path))) &&
    !hasReceipt({ ...layout, plugin: root });
  if (place.scope === 'project' || !isCopy) return [];
  const leftover = root === layout.plugin ? `, and delete ${root}` : '';
  return [
    {
      severity: 'error',
      message: `Kimi Code has its own copy of the plugin, in ${root}.`,
      fix: `To manage omk with omk-skills, first type \`/plugins remove omk\` in Kimi Code${leftover}.`,
    },
  ];
}

function inspect(place: InstallContext): Finding[] {
  const record = ourRecord(place);
  if (place.scope === 'project' && !record)
    return [
      {
        severity: 'warning',
        message: 'Kimi Code has no project-level hooks, so no keyword, loop or gate works.',
        fix: 'Run `omk-skills install --harness kimi` as well.',
      },
    ];
  const root = getValue(record, ['root']);
  if (typeof root === 'string' && !existsSync(root))
    return [
      {
        severity: 'error',
        message: `${registry(place)} looks for omk in ${root}, which is gone, so Kimi Code starts without it.`,
        fix: 'Run `omk-skills install --harness kimi`.',
      },
    ];
  if (getValue(record, ['enabled']) !== false) return [];
  return [
    {
      severity: 'error',
      message: 'The omk plugin is disabled.',
      fix: 'Enable it under `/plugins` in Kimi Code.',
    },
  ];
}

export const installation: Installation = {
  program: 'kimi',
  upgrade: 'kimi upgrade',
  home,
  layout: (place, code) => (place.scope === 'user' ? userLayout(place) : projectLayout(place, code)),
  skillFolders: (place) =>
    [
      harnessHome(home, place, 'project'),
      join(place.project, '.agents'),
      harnessHome(home, place, 'user'),
      join(place.home, '.agents'),
    ].map((dir) => join(dir, 'skills')),
  hookFiles: (place) => [join(harnessHome(home, place, 'user'), 'config.toml')],
  nativeCopies,
  inspect,
  lacks: (_place, version) => lacksInVersion(version, NEEDS),
  predecessor: (place) => findKimiCli(installation, place),
};
