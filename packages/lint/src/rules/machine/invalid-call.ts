import type { SkillSource } from '@omk-skills/compiler';
import { suggest } from '@omk-skills/compiler/diagnostics';
import { reachable } from '@omk-skills/workflow';
import { skill, workflowSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import { optionFault } from '../../model/options.ts';
import { atKey, atValue } from '../../model/places.ts';
import { onlySkill } from '../../model/project.ts';
import { listCalls } from '../../model/references.ts';
import type { Rule } from '../../rule.ts';

const caller = workflowSkill('{ calls: { skill: audit }, next: [done] }');

export const invalidCall: Rule = {
  id: 'invalid-call',
  severity: 'error',
  summary:
    'A phase calls a skill that could never return: one with no workflow, or one that calls back in a circle. Or it passes a setting that the skill lacks or cannot take, or data with no one source.',
  hint: 'Call a skill that has a workflow and does not call this one, or hand off with `next-skill`.',
  bad: { ...caller, ...skill({ name: 'audit' }) },
  good: { ...caller, ...workflowSkill(undefined, { name: 'audit' }) },
  check: eachWorkflow(function* ({ phases }, source, project) {
    const callees = (from: SkillSource): SkillSource[] =>
      listCalls(from).flatMap(({ name }) => onlySkill(project, name) ?? []);
    for (const [phase, { calls }] of Object.entries(phases)) {
      if (!calls) continue;
      const path = ['workflow', 'phases', phase, 'calls'];
      for (const [index, { artifact, field, section }] of (calls.data ?? []).entries()) {
        if (Boolean(artifact) === Boolean(field) || (section && !artifact))
          yield {
            at: atValue(source, ...path, 'data', index),
            message: 'This data has no one source.',
            hint: 'Give it a `field`, or an `artifact` and perhaps its `section`.',
          };
      }
      const callee = onlySkill(project, calls.skill);
      if (!callee) continue;
      const at = atValue(source, ...path, 'skill');
      if (!callee.frontmatter.workflow)
        yield { at, message: `\`${calls.skill}\` has no workflow, so it would never return.` };
      else if (reachable([callee], callees).has(source))
        yield { at, message: `Calling \`${calls.skill}\` leads back to this skill, in a circle.` };

      const declared = new Map(Object.entries(callee.frontmatter.workflow?.settings ?? {}));
      for (const [setting, value] of Object.entries(calls.settings ?? {})) {
        const option = declared.get(setting);
        const fault = option && typeof value !== 'object' ? optionFault(setting, value, option) : undefined;
        if (fault) yield { at: atValue(source, ...path, 'settings', setting), ...fault };
        if (!option)
          yield {
            at: atKey(source, ...path, 'settings', setting),
            message: `\`${calls.skill}\` has no setting \`${setting}\`.`,
            hint:
              suggest(setting, [...declared.keys()]) ?? "Declare it under that skill's `workflow.settings`.",
          };
      }
    }
  }),
};
