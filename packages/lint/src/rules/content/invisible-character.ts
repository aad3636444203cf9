import { skill } from '../../example.ts';
import { findInvisible } from '../../model/invisible.ts';
import { atOffset } from '../../model/places.ts';
import { shippedTexts } from '../../model/shipped-texts.ts';
import { codePoint } from '../../model/words.ts';
import type { Rule } from '../../rule.ts';

export const invisibleCharacter: Rule = {
  id: 'invisible-character',
  severity: 'warning',
  summary:
    'The text has invisible or direction-changing characters, so the model reads something other than what a reviewer sees. Joiners in emoji and in scripts that need them are fine.',
  hint: 'Remove it.',
  bad: skill({ body: 'Delete \u202eeno\u202c file.' }),
  good: skill({ body: 'Delete one file.' }),
  *check(project) {
    for (const source of shippedTexts(project)) {
      for (const { start, end, mayBeMeant } of findInvisible(source.text, source.isProse)) {
        const [first = '', ...more] = source.text.slice(start, end);
        yield {
          at: atOffset(source, start),
          message: `Here is the invisible character ${codePoint(first)}${more.length > 0 ? `, and ${more.length} more` : ''}.`,
          fix: mayBeMeant ? undefined : [{ start, end, text: '' }],
        };
      }
    }
  },
};
