import { skill } from '../../example.ts';
import { atValue } from '../../model/places.ts';
import { repeats } from '../../model/repeats.ts';
import type { Rule } from '../../rule.ts';

export const duplicateTrigger: Rule = {
  id: 'duplicate-trigger',
  severity: 'warning',
  summary: 'Two skills have the same trigger phrase, which can start only one of them.',
  hint: 'Give each skill a phrase of its own.',
  bad: {
    ...skill({ keys: ['triggers: [ship it]'] }),
    ...skill({ name: 'deploy', keys: ['triggers: [Ship it]'] }),
  },
  good: {
    ...skill({ keys: ['triggers: [ship it]'] }),
    ...skill({ name: 'deploy', keys: ['triggers: [deploy it]'] }),
  },
  *check({ skills }) {
    const triggers = skills.flatMap((owner) =>
      (owner.frontmatter.triggers ?? []).map((phrase, index) => ({ owner, phrase, index })),
    );
    for (const [{ owner, phrase, index }, first] of repeats(triggers, (one) => asMatched(one.phrase))) {
      if (first.owner.frontmatter.name !== owner.frontmatter.name)
        yield {
          at: atValue(owner, 'triggers', index),
          message: `"${phrase}" is also a trigger of \`${first.owner.frontmatter.name}\`.`,
        };
    }
  },
};

/** Prompts are matched whatever their case, width, hyphens and apostrophes. */
function asMatched(phrase: string): string {
  return phrase
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[\s-]+/g, ' ')
    .trim();
}
