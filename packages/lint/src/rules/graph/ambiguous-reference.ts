import { skill } from '../../example.ts';
import { resolved } from '../../model/references.ts';
import { shortPath } from '../../model/words.ts';
import type { Rule } from '../../rule.ts';

const posters = {
  ...skill({ name: 'blog', keys: ['aliases: [post]'] }),
  ...skill({ name: 'mail', keys: ['aliases: [post]'] }),
};

export const ambiguousReference: Rule = {
  id: 'ambiguous-reference',
  severity: 'error',
  summary: 'A reference could mean more than one skill or role.',
  hint: 'Use a name that only one of them has.',
  bad: { ...skill({ keys: ['next-skill: post'] }), ...posters },
  good: { ...skill({ keys: ['next-skill: blog'] }), ...skill({ name: 'blog' }) },
  *check(project) {
    for (const reference of [...resolved(project, 'skill'), ...resolved(project, 'role')]) {
      if (reference.found.length < 2) continue;
      const at = reference.at();
      const files = reference.found.flatMap(({ source }) =>
        source ? [shortPath(source.file, at.file)] : [],
      );
      yield { at, message: `\`${reference.name}\` could mean ${files.join(' or ')}.` };
    }
  },
};
