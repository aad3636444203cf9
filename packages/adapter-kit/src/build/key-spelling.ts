import { looseSpelling } from '@omk-skills/text';

/** How the frontmatter spells a harness's key: one harness's `when_to_use` is another's `when-to-use`. */
export function findKeySpelling(frontmatter: object, key: string): string {
  if (Object.hasOwn(frontmatter, key)) return key;
  return Object.keys(frontmatter).find((one) => looseSpelling(one) === looseSpelling(key)) ?? key;
}
