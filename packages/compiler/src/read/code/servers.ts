import type { ServerManifest } from '@omk-skills/schema';
import { isMapping } from '@omk-skills/text';

const NAME = /^[A-Za-z0-9][A-Za-z0-9_-]{0,31}$/;
const TYPES = new Map<unknown, ServerManifest['type']>([
  ['stdio', 'stdio'],
  ['local', 'stdio'],
  ['http', 'streamable-http'],
  ['streamable-http', 'streamable-http'],
  ['sse', 'sse'],
]);
const LOCAL_KEYS = ['command', 'args', 'env', 'cwd'];
const REMOTE_KEYS = ['url', 'headers'];
/** These change nothing about how a server runs. */
const REMARKS = ['type', 'description', 'note', 'title'];

export type Complain = (message: string, isFault?: boolean) => void;

/** The servers of an mcp.json or a `.mcp.json`, which may also be just the object under `mcpServers`. */
export function parseServers(json: unknown, complain: Complain): ServerManifest[] {
  const servers = isMapping(json) && 'mcpServers' in json ? json.mcpServers : json;
  if (!isMapping(servers) || isMapping(servers.servers)) {
    complain('The servers must be in an object under `mcpServers`.');
    return [];
  }
  return Object.entries(servers)
    .filter(([name]) => name !== '$schema')
    .flatMap(([name, entry]) => {
      const fault = findFault(name, entry);
      if (!fault) return [parseServer(name, entry as Record<string, unknown>, complain)];
      complain(`The MCP server "${name}" ${fault}.`);
      return [];
    });
}

function findType({ type, url }: Record<string, unknown>): ServerManifest['type'] | undefined {
  return TYPES.get(type ?? (url === undefined ? 'stdio' : 'http'));
}

function findFault(name: string, entry: unknown): string | undefined {
  if (!NAME.test(name)) return 'needs a name of up to 32 letters, digits, `-` and `_`';
  if (!isMapping(entry)) return 'must be an object';
  const type = findType(entry);
  if (!type) return 'needs a `type` of stdio, streamable-http or sse';
  const required = type === 'stdio' ? 'command' : 'url';
  if (typeof entry[required] !== 'string' || !entry[required]) return `needs a \`${required}\``;
  const { args = [], cwd = '', env = {}, headers = {} } = entry;
  if (!Array.isArray(args) || !args.every(isScalar)) return 'needs its `args` to be a list of texts';
  if (typeof cwd !== 'string') return 'needs its `cwd` to be text';
  const isTable = (value: unknown): boolean => isMapping(value) && Object.values(value).every(isScalar);
  return isTable(env) && isTable(headers)
    ? undefined
    : 'needs its `env` and `headers` to be objects of texts';
}

const isScalar = (value: unknown): boolean => ['string', 'number', 'boolean'].includes(typeof value);

function parseServer(name: string, entry: Record<string, unknown>, complain: Complain): ServerManifest {
  const type = findType(entry) ?? 'stdio';
  const known = type === 'stdio' ? LOCAL_KEYS : REMOTE_KEYS;
  for (const key of Object.keys(entry).filter((one) => ![...known, ...REMARKS].includes(one)))
    complain(`The MCP server "${name}" goes without its \`${key}\`, which harnesses do not share.`, false);
  const kept = known.filter((key) => entry[key] !== undefined).map((key) => [key, normalize(entry[key])]);
  return { name, type, ...Object.fromEntries(kept) };
}

/** Texts only, with each harness's name for a variable in the form of Agent Plugins. */
function normalize(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(normalize);
  if (isMapping(value))
    return Object.fromEntries(Object.entries(value).map(([key, held]) => [key, normalize(held)]));
  return String(value)
    .replace(/\$\{(?:CLAUDE|CODEX|CURSOR|KIMI)_(PLUGIN_ROOT|PLUGIN_DATA)\b/g, (_, name) => `\${${name}`)
    .replaceAll('${env:', '${');
}
