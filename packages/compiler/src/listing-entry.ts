import type { SkillFrontmatter } from '@omk-skills/schema';
import type { Capabilities } from './adapter.ts';
import { keyIn } from './key-in.ts';

const UNLISTED = 'disable-model-invocation';

/** A skill's line in the list that a harness shows its model in every conversation. Empty when it is left out. */
export function listingEntry(frontmatter: SkillFrontmatter, { skillKeys, limits }: Capabilities): string {
  if (frontmatter[keyIn(frontmatter, UNLISTED)] === true && skillKeys.includes(UNLISTED)) return '';
  const { name, description } = frontmatter;
  const isCut = description.length > limits.description;
  return `- ${name}: ${isCut ? [...description].slice(0, limits.description).join('') : description}\n`;
}
