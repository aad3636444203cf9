import type { Adapter, TOOLS } from '@omk-skills/adapter-kit/build';
import { toolNames } from '@omk-skills/compiler';
import type { ModelTier, RoleTool } from '@omk-skills/schema';
import { isMapping } from '@omk-skills/text';
import type { Report } from '../types.ts';
import { setAside } from './set-aside.ts';

const ROLE_TOOLS: RoleTool[] = ['read', 'search', 'shell', 'edit', 'web'];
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
export function fitRoleTools(keys: Record<string, unknown>, adapters: Adapter[], report: Report): void {
  const table = toolNames(adapters);
  const grantOf = (item: string): RoleTool | undefined => {
    const name = item.replace(/\(.*/s, '');
    const [tool] = table.get(name)?.means ?? [];
    return ROLE_TOOLS.find((one) => one === name) ?? (tool && GRANTS[tool]);
  };
  // `tools: { write: false }` switches tools off, and leaves the rest on.
  const switches = isMapping(keys.tools) ? Object.entries(keys.tools) : undefined;
  const allowed = switches ? [] : listOf(keys.tools).filter((item) => item !== '*');
  const denied = [
    ...listOf(keys.disallowedTools),
    ...(switches ?? []).filter(([, on]) => !on).map(([name]) => name),
    ...Object.entries(isMapping(keys.permission) ? keys.permission : {})
      .filter(([, rule]) => rule === 'deny')
      .map(([name]) => name),
  ];
  const offered = allowed.length > 0 ? allowed.map(grantOf) : ROLE_TOOLS;
  const granted = ROLE_TOOLS.filter((tool) => offered.includes(tool) && !denied.map(grantOf).includes(tool));

  const hasNone = Array.isArray(keys.tools) && keys.tools.length === 0;
  const isLimited = hasNone || allowed.length + denied.length > 0;
  // No `tools` would mean every tool, so a role that is left with none may read.
  const least = granted.length > 0 && !hasNone ? granted : ['read'];
  const tools = isLimited ? least : undefined;
  const inexact = [...allowed, ...denied].filter((item) => !grantOf(item) || item.includes('('));
  if (inexact.length === 0) {
    Object.assign(keys, { tools, disallowedTools: undefined });
    return;
  }
  const kept = allowed.length > 0 || switches ? ` ${setAside(keys, 'tools')}` : '';
  keys.tools = tools;
  report(
    'lost',
    `A role's tools cannot express ${inexact.join(', ')}. This one may use ${least.join(', ')}.${kept}`,
  );
}

/** Turns a model's name into the tier for which some adapter writes that name. */
export function fitRoleModel(keys: Record<string, unknown>, adapters: Adapter[], report: Report): void {
  const { model } = keys;
  if (model === undefined || TIERS.includes(model as ModelTier)) return;
  const named = wordsOf(String(model));
  const tier = adapters
    .map((adapter) => {
      const written = TIERS.map((one) => {
        const frontmatter = { name: 'x', description: 'x', model: one };
        return wordsOf(Buffer.from(adapter.emitRole({ frontmatter, prompt: '' }).file.contents).toString());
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

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? [];

function listOf(value: unknown): string[] {
  return [value ?? []].flat().flatMap((item) => String(item).match(/[^\s,()]+(?:\([^()]*\))?/g) ?? []);
}
