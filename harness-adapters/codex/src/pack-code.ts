// A pack's own MCP servers, hooks and instructions. Codex has them in config.toml and hooks.json.
import { listVariables, type PackCode, type ServerManifest } from '@omk-skills/adapter-kit/basics';
import {
  listHookEntries,
  listInstructionEntries,
  type PackCodeSupport,
  planLaunch,
  sortHeaders,
} from '@omk-skills/adapter-kit/build';

export const packCode: PackCodeSupport = {
  hookEvents: ['SessionStart', 'UserPromptSubmit', 'PreToolUse', 'Stop'],
  denial: 'nested',
  refuseServer: (server) => {
    if (server.type === 'sse') return 'the harness has no SSE servers';
    if (listVariables([server.url]).length > 0) return 'the harness fills in no variable in a URL';
    const [header] = sortHeaders(server).others;
    return header && `the harness cannot put a variable inside the header ${header}`;
  },
};

/** A table under `mcp_servers`. */
export function formatServer(server: ServerManifest, runner: string[]): object {
  if (server.type === 'stdio') {
    const { command, args, env, variables } = planLaunch(server, runner);
    // A server gets no other variable than those named.
    return { command, args, env, env_vars: variables };
  }
  const { fixed, fromVariable, bearerVariable } = sortHeaders(server);
  return {
    url: server.url,
    bearer_token_env_var: bearerVariable,
    http_headers: fixed,
    env_http_headers: fromVariable,
  };
}

/** `runner` is the start of a shell line. */
export function listPackHookGroups(code: PackCode, runner: string): { event: string; group: object }[] {
  return [...listInstructionEntries(code), ...listHookEntries(code, packCode)].map(
    ({ event, matcher, args, handler }) => {
      const hook = {
        type: 'command',
        command: `${runner} ${args.join(' ')}`,
        timeout: Math.ceil(handler.timeout ?? 60),
      };
      return { event, group: { ...(matcher && { matcher }), hooks: [hook] } };
    },
  );
}
