import { skill } from '../../example.ts';
import { eachDocument } from '../../model/each.ts';
import { atOffset } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

export const emptyBody: Rule = {
  id: 'empty-body',
  severity: 'warning',
  summary: 'A skill or a role has no text, so the model is told nothing.',
  hint: 'Write the instructions below the frontmatter.',
  bad: skill({ body: '' }),
  good: skill(),
  check: eachDocument(function* (document) {
    const { text, bodyOffset } = document;
    if (!/\S/.test(text.slice(bodyOffset)))
      yield {
        at: atOffset(document, text.lastIndexOf('---', bodyOffset)),
        message: 'Nothing follows the frontmatter.',
      };
  }),
};
