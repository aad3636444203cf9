import { suggest } from '@omk-skills/compiler/diagnostics';
import { declaredFlags, readFlags } from '@omk-skills/workflow';
import { skill, workflowSkill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import { optionFault } from '../../model/options.ts';
import { atValue } from '../../model/places.ts';
import { onlySkill } from '../../model/project.ts';
import { listCalls, listHandoffs } from '../../model/references.ts';
import type { Rule } from '../../rule.ts';

const deploy = workflowSkill(undefined, {
  name: 'deploy',
  declares: ['flags: { canary: { default: false } }'],
});

export const invalidFlag: Rule = {
  id: 'invalid-flag',
  severity: 'error',
  summary:
    'A handoff or a call passes a flag that the other skill does not declare, or a value that the flag cannot take. A skill without a workflow declares a flag by mentioning it.',
  hint: "Declare it under that skill's `workflow.flags`, or name it in the `argument-hint` of a skill with no workflow.",
  bad: { ...skill({ keys: ['next-skill: deploy', 'next-skill-args: --canery'] }), ...deploy },
  good: { ...skill({ keys: ['next-skill: deploy', 'next-skill-args: --canary'] }), ...deploy },
  check: eachSkill(function* (source, project) {
    for (const { name, args = '', argsPath } of [...listHandoffs(source), ...listCalls(source)]) {
      const target = args.includes('--') && onlySkill(project, name);
      if (!target) continue;
      const at = atValue(source, ...argsPath);
      const { workflow } = target.frontmatter;
      const declared = workflow ? declaredFlags(workflow) : {};
      const { values, task } = readFlags(args, declared);
      for (const [flag, value] of values) {
        const fault = declared[flag] && optionFault(`--${flag}`, value, declared[flag]);
        if (fault) yield { at, ...fault };
      }
      const known = workflow ? Object.keys(declared).map((flag) => `--${flag}`) : flagsMentioned(target.text);
      const unquoted = /^"[^"]*"$/.test(args) ? '' : task.replace(/"[^"]*"|`[^`]*`/g, '');
      for (const flag of flagsMentioned(unquoted).filter((one) => !known.includes(one)))
        yield { at, message: `\`${name}\` has no flag \`${flag}\`.`, hint: suggest(flag, known) };
    }
  }),
};

function flagsMentioned(text: string): string[] {
  return [...new Set(text.match(/(?<![\w-])--[A-Za-z0-9][\w-]*/g))];
}
