import type { SkillSource } from '@omk-skills/compiler';
import { suggest } from '@omk-skills/compiler';
import { skill, workflowSkill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import { atValue } from '../../model/places.ts';
import { onlySkill } from '../../model/project.ts';
import { callsOf, handoffsOf } from '../../model/references.ts';
import { BUILT_IN_FLAG } from '../../model/uses.ts';
import type { Rule } from '../../rule.ts';

const FLAG = /(?<![\w-])--([A-Za-z0-9][\w-]*)/g;
const deploy = workflowSkill(undefined, {
  name: 'deploy',
  declares: ['flags: { canary: { default: false } }'],
});

export const unknownFlag: Rule = {
  id: 'unknown-flag',
  severity: 'error',
  summary:
    'A handoff or a call passes a flag that the other skill does not declare. A skill without a workflow declares a flag by mentioning it.',
  hint: "Declare it under that skill's `workflow.flags`, or name it in the `argument-hint` of a skill with no workflow.",
  bad: { ...skill({ keys: ['next-skill: deploy', 'next-skill-args: --canery'] }), ...deploy },
  good: { ...skill({ keys: ['next-skill: deploy', 'next-skill-args: --canary'] }), ...deploy },
  check: eachSkill(function* (source, project) {
    for (const { name, args = '', argsPath } of [...handoffsOf(source), ...callsOf(source)]) {
      const passed = flagsIn(args.replace(/"[^"]*"|(?<!\w)'[^']*'/g, ''));
      const target = passed.length > 0 && onlySkill(project, name);
      if (!target) continue;
      const declared = declaredFlags(target);
      for (const flag of passed.filter((one) => !declared.includes(one)))
        yield {
          at: atValue(source, ...argsPath),
          message: `\`${name}\` has no flag \`${flag}\`.`,
          hint: suggest(flag, declared),
        };
    }
  }),
};

function flagsIn(text: string): string[] {
  return [...new Set(text.match(FLAG))];
}

function declaredFlags({ frontmatter: { workflow }, text }: SkillSource): string[] {
  if (!workflow) return flagsIn(text);
  return [...Object.keys(workflow.flags ?? {}), BUILT_IN_FLAG].map((flag) => `--${flag}`);
}
