import { skill } from '../../example.ts';
import { atValue } from '../../model/places.ts';
import { repeats } from '../../model/repeats.ts';
import type { Rule } from '../../rule.ts';

export const duplicateAlias: Rule = {
  id: 'duplicate-alias',
  severity: 'error',
  summary: "An alias is another skill's name or alias, so it would start the wrong skill.",
  hint: 'Remove the alias from one of them.',
  bad: { ...skill({ keys: ['aliases: [deploy]'] }), ...skill({ name: 'deploy' }) },
  good: { ...skill({ keys: ['aliases: [send]'] }), ...skill({ name: 'deploy' }) },
  *check({ skills }) {
    const names = skills.map((owner) => ({ owner, word: owner.frontmatter.name, index: -1 }));
    const aliases = skills.flatMap((owner) =>
      (owner.frontmatter.aliases ?? []).map((word, index) => ({ owner, word, index })),
    );
    for (const [{ owner, word, index }, first] of repeats([...names, ...aliases], (one) => one.word)) {
      const other = first.owner.frontmatter.name;
      if (index >= 0 && other !== owner.frontmatter.name)
        yield { at: atValue(owner, 'aliases', index), message: `\`$${word}\` already starts \`${other}\`.` };
    }
  },
};
