import type { RoleFrontmatter, RoleTool } from '@omk-skills/schema';
import type { Loss } from './adapter.ts';

/** The harness's names for a role's tools, or undefined when the role may use them all. */
export function nativeTools(
  { tools }: RoleFrontmatter,
  names: Record<RoleTool, string[]>,
): string[] | undefined {
  return tools && [...new Set(tools.flatMap((tool) => names[tool]))];
}

export function ignoredModelTier({ model }: RoleFrontmatter): Loss[] {
  return model ? [{ feature: 'model tier', outcome: "runs on the conversation's model" }] : [];
}
