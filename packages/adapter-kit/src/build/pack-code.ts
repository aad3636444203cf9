// Helpers for writing a pack's MCP servers and hooks in a harness's own form.
// What a harness cannot do itself, such as find the pack's files or fill in a variable, the bundle's runner does.
import { listVariables, type PackCode, type StoredPackCode } from '@omk-skills/bundle';
import type { HookManifest, ServerManifest } from '@omk-skills/schema';

export interface PackCodeSupport {
  /** Why the harness cannot have this server, if it cannot. */
  refuseServer?(server: ServerManifest): string | undefined;
  /** The events that mean what they do in Claude Code. Short of `all`, a tool's event does so only for the shell. */
  hookEvents: 'all' | string[];
  denial?: StoredPackCode['denial'];
  /** Matches the tool with which the model loads a skill. */
  skillTool?: string;
  /** Why no conversation would get a pack's instructions. */
  refuseInstructions?: string;
}

export const TOOL_EVENTS = ['PreToolUse', 'PostToolUse'];

/** The runner fills these in. */
const OWN_VARIABLES = ['PLUGIN_ROOT', 'PLUGIN_DATA', 'CLAUDE_PROJECT_DIR'];

export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
  /** The user's variables that the runner needs. None for a server that is started as it is written. */
  variables: string[];
}

/** How to start a local server. `runner` is the arguments with which `node` starts the bundle's runner. */
export function planLaunch(
  server: ServerManifest,
  runner: string[],
  { expandsVariables = false, forceRunner = false } = {},
): Launch {
  const { name, command = '', args = [], env = {}, root, cwd } = server;
  const used = listVariables([command, ...args, ...Object.values(env), cwd]);
  const variables = used.filter((variable) => !OWN_VARIABLES.includes(variable));
  const needsRunner = forceRunner || root || cwd || used.length > (expandsVariables ? variables.length : 0);
  return needsRunner
    ? { command: 'node', args: [...runner, 'server', name], env: {}, variables }
    : { command, args, env, variables: [] };
}

/** The entry of an `.mcp.json`, for a harness that fills in `${NAME}` and `${NAME:-default}` as Claude Code does. */
export function formatMcpJsonEntry(server: ServerManifest, runner: string[]): object {
  const { type, url, headers } = server;
  if (type !== 'stdio') return { type: type === 'sse' ? type : 'http', url, headers };
  const { command, args, env, variables } = planLaunch(server, runner, { expandsVariables: true });
  const passed = variables.map((name) => [name, `\${${name}:-}`]);
  return { type, command, args, env: { ...env, ...Object.fromEntries(passed) } };
}

export function mapServers<Entry>(
  { servers }: PackCode,
  format: (server: ServerManifest) => Entry,
): Record<string, Entry> {
  return Object.fromEntries(servers.map((server) => [server.name, format(server)]));
}

/** A remote server's headers, by what a harness that fills in no variables can be told of them. */
export function sortHeaders({ headers = {} }: ServerManifest): {
  fixed: Record<string, string>;
  /** From a header to the variable that is its whole value. */
  fromVariable: Record<string, string>;
  bearerVariable?: string;
  others: string[];
} {
  const sorted: ReturnType<typeof sortHeaders> = { fixed: {}, fromVariable: {}, others: [] };
  for (const [header, value] of Object.entries(headers)) {
    const [variable] = listVariables([value]);
    const plain = value.replace(':-}', '}');
    if (!variable) sorted.fixed[header] = value;
    else if (plain === `\${${variable}}`) sorted.fromVariable[header] = variable;
    else if (/^authorization$/i.test(header) && plain === `Bearer \${${variable}}`)
      sorted.bearerVariable = variable;
    else sorted.others.push(header);
  }
  return sorted;
}

/** A call of the runner that the harness makes at an event. */
export interface HookEntry {
  event: string;
  matcher?: string;
  /** The runner's arguments. Plain words, which no shell needs quoted. */
  args: string[];
  handler: HookManifest['handler'];
}

export function listHookEntries(
  { hooks }: PackCode,
  { hookEvents, skillTool }: PackCodeSupport,
): HookEntry[] {
  const entries = hooks.map(({ event, matcher, id, handler }) => ({
    event,
    matcher: hookEvents !== 'all' && TOOL_EVENTS.includes(event) ? 'Bash' : matcher,
    args: ['hook', id],
    handler,
  }));
  const noteLoading = {
    event: 'PreToolUse',
    matcher: skillTool,
    args: ['loaded'],
    handler: { type: 'command' },
  };
  return skillTool && hooks.some(({ skill }) => skill) ? [...entries, noteLoading] : entries;
}

/** For a harness that takes instructions from a hook. Each pack has its own, since an answer's size is limited. */
export function listInstructionEntries({ instructions }: PackCode): HookEntry[] {
  return instructions.map((_, index) => ({
    event: 'SessionStart',
    matcher: 'startup|clear|compact',
    args: ['instructions', String(index)],
    handler: { type: 'command' },
  }));
}

/** A harness's own lists of hooks by event, with one more item for each entry. */
export function addHookEntries<Item>(
  own: Record<string, Item[]>,
  entries: HookEntry[],
  format: (entry: HookEntry) => Item,
): Record<string, Item[]> {
  const all = { ...own };
  for (const entry of entries) all[entry.event] = [...(all[entry.event] ?? []), format(entry)];
  return all;
}

/** Code for `node -e` that finds a project's file from any folder in it: `module.paths` has an entry in each one above. */
const findInProject = (path: string): string =>
  `module.paths.map(d=>path.join(d,'../${path}')).find(fs.existsSync)`;

export const requireFromProject = (path: string): string => `require(${findInProject(path)})`;

/** The same for a hook, which an open harness still runs after an uninstall. It then says nothing. */
export const requireHookFromProject = (path: string): string =>
  `p=${findInProject(path)};p?require(p):fs.readFileSync(0)`;
