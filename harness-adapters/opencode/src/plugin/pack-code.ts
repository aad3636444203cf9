// A pack's own MCP servers and instructions, and the MCP tools of a role.
import { asRecord } from '@omk-skills/adapter-kit/basics';
import type { RoleFile } from '../capabilities.ts';
import type { Bundles } from './bundles.ts';
import type { Config } from './harness-api.ts';

/** The user's own server keeps its name. */
export function addServers(config: Config, bundles: Bundles): void {
  for (const server of bundles.bridges().flatMap((bridge) => bridge.servers())) {
    const entry =
      server.type === 'stdio'
        ? { type: 'local', command: [server.command, ...server.args], environment: server.env }
        : { type: 'remote', url: server.url, headers: server.headers };
    config.mcp = { [server.name]: entry, ...config.mcp };
  }
}

export function listInstructions(bundles: Bundles): string[] {
  return [...new Set(bundles.bridges().flatMap((bridge) => bridge.instructions()))];
}

/** The permissions that leave a role only the MCP tools that it lists. Of two that match, the later counts. */
export function limitMcpTools({ mcpTools = [] }: RoleFile, config: Config): [string, unknown][] {
  const spell = (name: string): string => name.replace(/[^\w-]/g, '_');
  const usersRules =
    typeof config.permission === 'string' ? { '*': config.permission } : asRecord(config.permission);
  return Object.keys(config.mcp ?? {}).flatMap((server): [string, unknown][] => {
    const listed = mcpTools.filter((one) => one.server === server).map(({ tool }) => tool);
    if (listed.includes('*')) return [];
    const all = `${spell(server)}_*`;
    // A role's rules come after the user's, so each tool gets back what the user gave it.
    const kept = listed.map((tool): [string, unknown] => {
      const name = `${spell(server)}_${spell(tool)}`;
      const matching = Object.entries(usersRules).findLast(
        ([pattern]) => pattern === name || (pattern.endsWith('*') && name.startsWith(pattern.slice(0, -1))),
      );
      return [name, matching?.[1] ?? 'allow'];
    });
    return [[all, 'deny'], ...kept];
  });
}
