import type { Adapter, TOOLS } from '@omk-skills/adapter-kit/build';
import { ROLE_TOOL_KINDS, type RoleTool } from '@omk-skills/adapter-kit/build';
import { toolNames } from '@omk-skills/compiler/syntax';
import type { ModelTier } from '@omk-skills/schema';
import { isMapping } from '@omk-skills/text';
import type { Collection } from '../collection.ts';
import type { Report } from '../types.ts';
import { setAside } from './set-aside.ts';

const MCP_TOOL = /^mcp__[A-Za-z0-9][\w.-]*(?:__\*)?$/;
const TIERS: ModelTier[] = ['fast', 'standard', 'deep'];
const GRANTS: Partial<Record<(typeof TOOLS)[number], RoleTool>> = {
  read: 'read',
  search: 'search',
  shell: 'shell',
  write: 'edit',
  edit: 'edit',
  'web-search': 'web',
  'web-fetch': 'web',
};

/** Turns a harness's tool names into a role's neutral ones. */
export function fitRoleTools(
  keys: Record<string, unknown>,
  { adapters, namespaces }: Collection,
  report: Report,
): void {
  const table = toolNames(adapters);
  const grantOf = (item: string): RoleTool | undefined => {
    const name = item.replace(/\(.*/s, '');
    const [tool] = table.get(name)?.means ?? [];
    return ROLE_TOOL_KINDS.find((one) => one === name) ?? (tool && GRANTS[tool]);
  };
  // `tools: { write: false }` switches tools off, and leaves the rest on.
  const switches = isMapping(keys.tools) ? Object.entries(keys.tools) : undefined;
  const allowed = switches ? [] : toList(keys.tools).filter((item) => item !== '*');
  const denied = [
    ...toList(keys.disallowedTools),
    ...(switches ?? []).filter(([, on]) => !on).map(([name]) => name),
    ...Object.entries(isMapping(keys.permission) ? keys.permission : {})
      .filter(([, rule]) => rule === 'deny')
      .map(([name]) => name),
  ];
  const offered = allowed.length > 0 ? allowed.map(grantOf) : ROLE_TOOL_KINDS;
  const granted = ROLE_TOOL_KINDS.filter(
    (tool) => offered.includes(tool) && !denied.map(grantOf).includes(tool),
  );

  const hasNone = Array.isArray(keys.tools) && keys.tools.length === 0;
  const isLimited = hasNone || allowed.length + denied.length > 0;
  // No `tools` would mean every tool, so a role that is left with none may read.
  const mcpTools = allowed.filter((item) => MCP_TOOL.test(item) && !denied.includes(item));
  const kept = [...granted, ...new Set(mcpTools.map((item) => dropPluginPrefix(item, namespaces)))];
  const least = kept.length > 0 && !hasNone ? kept : ['read'];
  const tools = isLimited ? least : undefined;
  const inexact = [...allowed, ...denied].filter(
    (item) => !mcpTools.includes(item) && (!grantOf(item) || item.includes('(')),
  );
  if (inexact.length === 0) {
    Object.assign(keys, { tools, disallowedTools: undefined });
    return;
  }
  const aside = allowed.length > 0 || switches ? ` ${setAside(keys, 'tools')}` : '';
  keys.tools = tools;
  report(
    'lost',
    `A role's tools cannot express ${inexact.join(', ')}. This one may use ${least.join(', ')}.${aside}`,
  );
}

/** Claude Code calls a tool of a plugin's own server `mcp__plugin_PLUGIN_SERVER__TOOL`. */
function dropPluginPrefix(tool: string, plugins: Set<string>): string {
  const prefix = [...plugins].map((name) => `mcp__plugin_${name}_`).find((one) => tool.startsWith(one));
  return prefix ? `mcp__${tool.slice(prefix.length)}` : tool;
}

/** Turns a model's name into the tier for which some adapter writes that name. */
export function fitRoleModel(keys: Record<string, unknown>, adapters: Adapter[], report: Report): void {
  const { model } = keys;
  if (model === undefined || TIERS.includes(model as ModelTier)) return;
  const named = splitWords(String(model));
  const tier = adapters
    .map((adapter) => {
      const written = TIERS.map((one) => {
        const frontmatter = { name: 'x', description: 'x', model: one };
        return splitWords(
          Buffer.from(adapter.emitRole({ frontmatter, prompt: '' }).file.contents).toString(),
        );
      });
      const telling = named.filter((word) => written.filter((words) => words.includes(word)).length === 1);
      return TIERS.find((_, index) => telling.some((word) => written[index]?.includes(word)));
    })
    .find(Boolean);
  if (tier || model === 'inherit' || model === null) keys.model = tier;
  else
    report(
      'lost',
      `The model \`${model}\` is in no tier, so the role runs on the conversation's. ${setAside(keys, 'model')}`,
    );
}

const splitWords = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? [];

function toList(value: unknown): string[] {
  return [value ?? []].flat().flatMap((item) => String(item).match(/[^\s,()]+(?:\([^()]*\))?/g) ?? []);
}
