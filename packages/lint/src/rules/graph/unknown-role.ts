import { suggest } from '@omk-skills/compiler/diagnostics';
import { skill } from '../../example.ts';
import { resolved } from '../../model/references.ts';
import type { Rule } from '../../rule.ts';

const reviewer = {
  'roles/reviewer.md': '---\nname: reviewer\ndescription: Reads a diff.\n---\nFind its faults.\n',
};

export const unknownRole: Rule = {
  id: 'unknown-role',
  severity: 'error',
  summary: 'A gate or a `{{role "…"}}` names no role in the linted or the built-in packs.',
  hint: 'Add the role as `roles/<name>.md`.',
  bad: { ...skill({ body: 'Ask {{role "reveiwer"}}.' }), ...reviewer },
  good: { ...skill({ body: 'Ask {{role "reviewer"}}.' }), ...reviewer },
  *check(project) {
    for (const { name, at, found } of resolved(project, 'role')) {
      if (found.length === 0)
        yield {
          at: at(),
          message: `There is no role \`${name}\`.`,
          hint: suggest(name, project.roleDirectory.names()),
        };
    }
  },
};
