import { skill } from '../../example.ts';
import { eachDocument } from '../../model/each.ts';
import { onlySkill } from '../../model/project.ts';
import { listTags } from '../../model/references.ts';
import type { Rule } from '../../rule.ts';

const announce = skill({ name: 'announce', keys: ['aliases: [post]'] });

export const aliasInText: Rule = {
  id: 'alias-in-text',
  severity: 'error',
  summary:
    'A `{{skill "…"}}` gives an alias. The model loads skills through the harness, which knows only their names.',
  hint: "Use the skill's name.",
  bad: { ...skill({ body: 'Then use {{skill "post"}}.' }), ...announce },
  good: { ...skill({ body: 'Then use {{skill "announce"}}.' }), ...announce },
  check: eachDocument(function* (document, project) {
    for (const { name, at } of listTags(document, 'skill')) {
      const real = onlySkill(project, name)?.frontmatter.name ?? name;
      if (real !== name) yield { at: at(), message: `\`${name}\` is an alias of \`${real}\`.` };
    }
  }),
};
