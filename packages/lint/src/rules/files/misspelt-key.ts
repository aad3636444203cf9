import { closest, ROLE_KEYS, SKILL_KEYS } from '@omk-skills/compiler';
import { skill } from '../../example.ts';
import { eachDocument, isSkill } from '../../model/each.ts';
import { atKey } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

export const misspeltKey: Rule = {
  id: 'misspelt-key',
  severity: 'warning',
  summary:
    'An unknown key is close to a known one. Unknown keys are allowed, so this one would just be ignored.',
  hint: 'Use the known key.',
  bad: skill({ keys: ['trigers: [ship it]'] }),
  good: skill({ keys: ['triggers: [ship it]'] }),
  check: eachDocument(function* (document, { adapters }) {
    const ours = isSkill(document) ? SKILL_KEYS : ROLE_KEYS;
    const theirs = isSkill(document) ? adapters.flatMap(({ capabilities }) => capabilities.skillKeys) : [];
    for (const key of Object.keys(document.frontmatter)) {
      if (ours.includes(key) || theirs.includes(key)) continue;
      // Short words such as `mode` and `model` are close by chance.
      const meant = closest(key, [...ours, ...theirs.filter(({ length }) => length > 7)]);
      if (!meant) continue;
      const hint = Object.hasOwn(document.frontmatter, meant)
        ? `\`${meant}\` is given too: keep one.`
        : `Did you mean \`${meant}\`?`;
      yield { at: atKey(document, key), message: `Nothing reads the key \`${key}\`.`, hint };
    }
  }),
};
