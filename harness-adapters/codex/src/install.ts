import { join } from 'node:path';
import { NO_PACK_CODE, PROJECT_PLUGIN } from '@omk-skills/adapter-kit/basics';
import { mapServers } from '@omk-skills/adapter-kit/build';
import {
  getList,
  getValue,
  harnessHome,
  type Installation,
  type InstallContext,
  type Layout,
  lacksInVersion,
  peekConfig,
} from '@omk-skills/adapter-kit/install';
import { hookGroups } from './hooks.ts';
import { approvalStep } from './install/approval.ts';
import { home, hookGlue, isOurHandler, ourEntries, spellRunner } from './install/entries.ts';
import { inspect, nativeCopies, strictJsonFault } from './install/inspect.ts';
import { NEEDS } from './needs.ts';
import { formatServer, listPackHookGroups } from './pack-code.ts';

function layout(place: InstallContext, code = NO_PACK_CODE): Layout {
  const base = harnessHome(home, place);
  const plugin = join(base, 'skills', 'omk');
  const file = join(base, 'hooks.json');
  const { command, files } = hookGlue(plugin, place);
  const entries = Object.entries(hookGroups(command)).map(([event, group]) => ({
    list: ['hooks', event],
    item: () => group,
    addedLater: event === 'PreToolUse',
  }));
  const runner = spellRunner(plugin, place);
  const packEntries = listPackHookGroups(code, runner.line).map(({ event, group }) => ({
    list: ['hooks', event],
    item: () => group,
  }));
  return {
    base,
    plugin,
    pluginName: place.scope === 'project' ? PROJECT_PLUGIN : undefined,
    glue: () => files,
    agents: join(base, 'agents'),
    configs: [{ file, entries: [...entries, ...packEntries], ours: ourEntries }],
    servers: {
      file: join(base, 'config.toml'),
      key: 'mcp_servers',
      entries: mapServers(code, (server) => formatServer(server, runner.args)),
    },
    steps: [
      ...(place.scope === 'project'
        ? ["Codex reads a project's hooks and roles only once you trust the project."]
        : []),
      approvalStep(file, hookGroups(command)),
      ...strictJsonFault(file).map(({ message, fix }) => `${message} ${fix}`),
    ],
    partingSteps: precedesTheirs(file)
      ? ['Hooks of yours that came after ours have moved up, so Codex will ask you to approve them again.']
      : [],
    promptHook: () => {
      const handler = getList(peekConfig(file), 'hooks', 'UserPromptSubmit')
        .flatMap((group) => getList(group, 'hooks'))
        .find(isOurHandler);
      return handler ? { command: String(getValue(handler, ['command'])), cwd: place.project } : undefined;
    },
  };
}

function precedesTheirs(file: string): boolean {
  const value = peekConfig(file);
  return ourEntries(value).some(
    (path) => getList(value, ...path.slice(0, -1)).length > Number(path.at(-1)) + 1,
  );
}

const folders = (place: InstallContext): string[] => [
  harnessHome(home, place, 'user'),
  harnessHome(home, place, 'project'),
];

export const installation: Installation = {
  program: 'codex',
  upgrade: 'npm install --global @openai/codex@latest',
  home,
  layout,
  skillFolders: (place) =>
    [...folders(place), join(place.home, '.agents'), join(place.project, '.agents')].map((dir) =>
      join(dir, 'skills'),
    ),
  hookFiles: (place) => folders(place).map((dir) => join(dir, 'config.toml')),
  nativeCopies,
  inspect,
  lacks: (_place, version) => lacksInVersion(version, NEEDS),
};
