// A pack's own MCP servers, hooks and instructions, as parts of the plugin.
import { BUNDLE_PATHS, type PackCode } from '@omk-skills/adapter-kit/basics';
import {
  addHookEntries,
  formatMcpJsonEntry,
  jsonFile,
  listHookEntries,
  listInstructionEntries,
  mapServers,
  type OutputFile,
  type PackCodeSupport,
} from '@omk-skills/adapter-kit/build';

const RUNNER = `\${CLAUDE_PLUGIN_ROOT}/${BUNDLE_PATHS.packRunner}`;

export const packCode: PackCodeSupport = { hookEvents: 'all', skillTool: 'Skill' };

export function emitServers(code: PackCode): OutputFile[] {
  const mcpServers = mapServers(code, (server) => formatMcpJsonEntry(server, [RUNNER]));
  return code.servers.length > 0 ? [jsonFile('.mcp.json', { mcpServers })] : [];
}

/** A command goes through the runner, because `CLAUDE_PLUGIN_ROOT` is the folder of all packs, and not its own. */
export function addPackHooks(own: Record<string, object[]>, code: PackCode): Record<string, object[]> {
  const entries = [...listInstructionEntries(code), ...listHookEntries(code, packCode)];
  return addHookEntries(own, entries, ({ matcher, args, handler }) => {
    const throughRunner = {
      ...handler,
      command: 'node',
      args: [RUNNER, ...args],
      shell: undefined,
      once: undefined,
    };
    return { matcher, hooks: [handler.type === 'command' ? throughRunner : handler] };
  });
}

/** The server may be a pack's, or the user's own. */
export const nameMcpTool = (server: string, tool: string): string[] => [
  `mcp__plugin_omk_${server}__${tool}`,
  `mcp__${server}__${tool}`,
];
