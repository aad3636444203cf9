// A pack's own MCP servers, hooks and instructions, as keys of the plugin's manifest.
import {
  BUNDLE_PATHS,
  listVariables,
  type PackCode,
  type ServerManifest,
} from '@omk-skills/adapter-kit/basics';
import {
  listHookEntries,
  mapServers,
  type PackCodeSupport,
  planLaunch,
  sortHeaders,
} from '@omk-skills/adapter-kit/build';

/** A plugin's hooks and servers start in the plugin's folder. */
const RUNNER = `./${BUNDLE_PATHS.packRunner}`;
/** With a longer one, Kimi drops the hook. */
const MAX_TIMEOUT = 600;

export const packCode: PackCodeSupport = {
  // Its prompt is a list, and its Stop also fires for subagents.
  hookEvents: ['PreToolUse'],
  denial: 'nested',
  skillTool: 'Skill',
  refuseServer: (server) => {
    if (listVariables([server.url]).length > 0) return 'the harness fills in no variable in a URL';
    const { fromVariable, others } = sortHeaders(server);
    const [header] = [...Object.keys(fromVariable), ...others];
    return header && `the harness takes a variable only as a bearer token, and not in the header ${header}`;
  },
};

export function formatServer(server: ServerManifest, runner: string[]): object {
  if (server.type === 'stdio') {
    // Kimi refuses a plugin's command that is an absolute path, which the runner can start.
    const { command, args, env } = planLaunch(server, runner, { forceRunner: server.command?.includes('/') });
    return { command, args, env };
  }
  const { fixed, bearerVariable } = sortHeaders(server);
  return {
    transport: server.type === 'sse' ? 'sse' : 'http',
    url: server.url,
    headers: fixed,
    bearerTokenEnvVar: bearerVariable,
  };
}

export function listPackHooks(code: PackCode): object[] {
  return listHookEntries(code, packCode).map(({ event, matcher, args, handler }) => ({
    event,
    matcher: `^${matcher}$`,
    command: `node ${RUNNER} ${args.join(' ')}`,
    timeout: Math.min(Math.ceil(handler.timeout || 60), MAX_TIMEOUT),
  }));
}

export function emitPackKeys(code: PackCode): object {
  return {
    systemPrompt: code.instructions.join('\n\n') || undefined,
    mcpServers:
      code.servers.length > 0 ? mapServers(code, (server) => formatServer(server, [RUNNER])) : undefined,
  };
}

/** The server may be a plugin's, or the user's or the project's. */
export const nameMcpTool = (server: string, tool: string): string[] => [
  `mcp__plugin-omk_${server}__${tool}`,
  `mcp__${server}__${tool}`,
];
