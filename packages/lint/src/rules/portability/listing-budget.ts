import { listingEntry } from '@omk-skills/compiler/syntax';
import type { Example } from '../../example.ts';
import { atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

function many(count: number): Example {
  const contents = (name: string): string =>
    `---\nname: ${name}\ndescription: ${'x'.repeat(240)}\n---\nDo the work.\n`;
  const names = Array.from({ length: count }, (_, index) => `task-${index + 1}`);
  const shown = `one of ${count} skills, each with a description of 240 characters`;
  return Object.fromEntries(
    names.map((name) => [`${name}/SKILL.md`, { shown, contents: () => contents(name) }]),
  );
}

export const listingBudget: Rule = {
  id: 'listing-budget',
  severity: 'warning',
  summary:
    'The names and descriptions of all the skills overflow the list that a harness shows its model, which then sees some of them cut short or not at all.',
  hint: 'Shorten the descriptions, or install fewer skills together.',
  bad: many(40),
  good: many(20),
  *check({ skills, adapters }) {
    for (const { title, capabilities } of adapters) {
      const { listing } = capabilities.limits;
      if (listing === undefined) continue;
      let total = 0;
      const [first] = skills.filter(({ frontmatter }) => {
        total += listingEntry(frontmatter, capabilities).length;
        return total > listing;
      });
      if (first)
        yield {
          at: atValue(first, 'description'),
          message: `The listing of skills takes ${total} characters, and overflows the budget of ${listing} in ${title} from this one on.`,
        };
    }
  },
};
