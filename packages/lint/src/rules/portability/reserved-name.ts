import { skill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import { atValue } from '../../model/places.ts';
import { titles } from '../../model/words.ts';
import type { Rule } from '../../rule.ts';

export const reservedName: Rule = {
  id: 'reserved-name',
  severity: 'warning',
  summary:
    'A harness has a command or a skill of its own by this name. `$name` and handoffs still reach yours, but the plain slash command may not.',
  hint: 'Rename the skill, or keep the name with `# omk-lint-disable reserved-name` in its frontmatter.',
  bad: skill({ name: 'plan' }),
  good: skill({ name: 'plan', keys: ['# omk-lint-disable reserved-name'] }),
  check: eachSkill(function* (source, { adapters }) {
    const { name } = source.frontmatter;
    const owners = adapters.filter(({ capabilities }) => capabilities.reservedNames.includes(name));
    if (owners.length > 0)
      yield { at: atValue(source, 'name'), message: `\`${name}\` is a built-in name in ${titles(owners)}.` };
  }),
};
