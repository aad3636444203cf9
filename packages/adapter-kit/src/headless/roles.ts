// Helpers for an adapter's `readRole`.
import { join } from 'node:path';
import { splitCompiledSkill } from '@omk-skills/bundle';
import { readIfFile } from '@omk-skills/project/storage';
import { asText, parseObject } from '@omk-skills/text';
import type { Layout } from '../install/installation.ts';

/** One of the bundle's `agents/` files, wherever the install has put those. */
export function readRoleFile(
  { plugin, agents = join(plugin, 'agents') }: Layout,
  fileName: string,
): string | undefined {
  return readIfFile(join(agents, fileName));
}

export function readMarkdownRole(layout: Layout, name: string): string | undefined {
  const text = readRoleFile(layout, `${name}.md`);
  return text && splitCompiledSkill(text).body;
}

export function readJsonRole({ plugin }: Layout, name: string, key = 'prompt'): string | undefined {
  return asText(parseObject(readIfFile(join(plugin, 'roles', `${name}.json`)) ?? '')?.[key]) || undefined;
}
