import type { SkillSource } from '@omk-skills/compiler';
import { suggest } from '@omk-skills/compiler';
import type { OptionDeclaration } from '@omk-skills/schema';
import { skill, workflowSkill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import { optionFault } from '../../model/options.ts';
import { atValue } from '../../model/places.ts';
import { onlySkill } from '../../model/project.ts';
import { callsOf, handoffsOf } from '../../model/references.ts';
import { BUILT_IN_FLAG } from '../../model/uses.ts';
import type { Rule } from '../../rule.ts';

/** Quoted text is matched too, so that a flag within it is passed over. */
const ARGUMENT = /"[^"]*"|`[^`]*`|(?<![\w-])--([A-Za-z0-9][\w-]*)(?:(=|[ \t]+(?!--))("[^"]*"|\S*))?/g;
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
    for (const { name, args = '', argsPath } of [...handoffsOf(source), ...callsOf(source)]) {
      const target = args.includes('--') && onlySkill(project, name);
      if (!target) continue;
      const declared = declaredFlags(target);
      for (const [, flag, joiner, text = ''] of args.matchAll(ARGUMENT)) {
        if (flag === undefined) continue;
        const at = atValue(source, ...argsPath);
        const option = declared.get(flag);
        const fault =
          option &&
          optionFault(`--${flag}`, passedValue(text.replace(/^"(.*)"$/, '$1'), joiner, option), option);
        if (fault) yield { at, ...fault };
        if (!declared.has(flag))
          yield {
            at,
            message: `\`${name}\` has no flag \`--${flag}\`.`,
            hint: suggest(
              `--${flag}`,
              [...declared.keys()].map((one) => `--${one}`),
            ),
          };
      }
    }
  }),
};

function declaredFlags({
  frontmatter: { workflow },
  text,
}: SkillSource): Map<string, OptionDeclaration | undefined> {
  if (workflow)
    return new Map(Object.entries({ ...workflow.flags, [BUILT_IN_FLAG]: { default: 1, min: 1 } }));
  return new Map(text.match(/(?<=(?<![\w-])--)[A-Za-z0-9][\w-]*/g)?.map((flag) => [flag, undefined]));
}

function passedValue(text: string, joiner: string | undefined, option: OptionDeclaration): unknown {
  if (typeof option.default === 'boolean') return joiner !== '=' || ['true', 'false'].includes(text) || text;
  return typeof option.default === 'number' && text !== '' && Number.isFinite(Number(text))
    ? Number(text)
    : text;
}
