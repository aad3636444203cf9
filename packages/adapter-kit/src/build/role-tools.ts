import type { RoleFrontmatter } from '@omk-skills/schema';
import type { Loss } from './adapter.ts';

export const ROLE_TOOL_KINDS = ['read', 'search', 'shell', 'edit', 'web'] as const;
export type RoleTool = (typeof ROLE_TOOL_KINDS)[number];

/** The MCP tools that a role lists. The `tool` of a whole server is `*`. */
export function listMcpTools({ tools = [] }: RoleFrontmatter): { server: string; tool: string }[] {
  return tools
    .filter((name) => name.startsWith('mcp__'))
    .map((name) => {
      const [, server = '', ...tool] = name.split('__');
      return { server, tool: tool.join('__') || '*' };
    });
}

/** The harness's names for a role's tools, or undefined when the role may use them all. */
export function nativeTools(
  role: RoleFrontmatter,
  names: Record<RoleTool, string[]>,
  nameMcpTool: (server: string, tool: string) => string[] = () => [],
): string[] | undefined {
  const own = role.tools?.flatMap((tool) => names[tool as RoleTool] ?? []);
  const mcp = listMcpTools(role).flatMap(({ server, tool }) => nameMcpTool(server, tool));
  return own && [...new Set([...own, ...mcp])];
}

export function ignoredModelTier({ model }: RoleFrontmatter): Loss[] {
  return model ? [{ feature: 'model tier', outcome: "runs on the conversation's model" }] : [];
}
