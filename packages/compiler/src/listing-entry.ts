import type { Capabilities } from '@omk-skills/adapter-kit/build';
import { findKeySpelling } from '@omk-skills/adapter-kit/build';
import type { SkillFrontmatter } from '@omk-skills/schema';

const UNLISTED = 'disable-model-invocation';

/** A skill's line in the list that a harness shows its model in every conversation. Empty when it is left out. */
export function listingEntry(frontmatter: SkillFrontmatter, { skillKeys, limits }: Capabilities): string {
  if (frontmatter[findKeySpelling(frontmatter, UNLISTED)] === true && skillKeys.includes(UNLISTED)) return '';
  const { name, description } = frontmatter;
  const isCut = description.length > limits.description;
  return `- ${name}: ${isCut ? [...description].slice(0, limits.description).join('') : description}\n`;
}
