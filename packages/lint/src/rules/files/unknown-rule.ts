import { suggest } from '@omk-skills/compiler/diagnostics';
import { findDirectives } from '../../directives.ts';
import { skill } from '../../example.ts';
import { listPartials } from '../../model/body.ts';
import { atOffset } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

export const unknownRule: Rule = {
  id: 'unknown-rule',
  severity: 'warning',
  summary: 'The config or a comment names a lint rule that does not exist.',
  hint: 'Use the id that a finding shows in brackets.',
  bad: skill({ keys: ['# omk-lint-disable dead-links'] }),
  good: skill({ keys: ['# omk-lint-disable dead-link'] }),
  *check({ skills, roles, packs, plugins, config, ruleIds }) {
    const inComments = [...skills, ...roles, ...packs.flatMap(listPartials), ...plugins.pages].flatMap(
      (document) =>
        findDirectives(document.text).flatMap(({ rules, offset }) =>
          rules.map((id) => ({ id, at: atOffset(document, offset) })),
        ),
    );
    const inConfig = config
      ? Object.keys(config.config.lint?.rules ?? {}).map((id) => ({
          id,
          at: { file: config.file, ...config.locate(['lint', 'rules', id]) },
        }))
      : [];
    for (const { id, at } of [...inComments, ...inConfig]) {
      if (!ruleIds.includes(id))
        yield { at, message: `There is no rule \`${id}\`.`, hint: suggest(id, ruleIds) };
    }
  },
};
