import { CANCEL_SKILL } from '@omk-skills/bundle';
import { skill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import { atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

const CANCEL_PRIORITY = 100;

export const rivalsCancel: Rule = {
  id: 'rivals-cancel',
  severity: 'warning',
  summary:
    'A skill claims the priority of `cancel`, or a word that cancels or resumes a run. The runtime comes first, so the skill would not start as its author expects.',
  hint: 'Use a priority below 100, and words other than `cancel` and `continue`.',
  bad: skill({ keys: ['priority: 100'] }),
  good: skill({ keys: ['priority: 90'] }),
  check: eachSkill(function* (source) {
    const { name, priority } = source.frontmatter;
    if (name === CANCEL_SKILL) return;
    if (priority === CANCEL_PRIORITY)
      yield { at: atValue(source, 'priority'), message: `Priority ${priority} belongs to \`cancel\`.` };
    for (const key of ['aliases', 'triggers'] as const) {
      for (const [index, word] of (source.frontmatter[key] ?? []).entries()) {
        if ([CANCEL_SKILL, 'continue'].includes(word.trim().toLowerCase()))
          yield { at: atValue(source, key, index), message: `\`${word}\` is a word of the runtime.` };
      }
    }
  }),
};
