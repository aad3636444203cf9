import { getSkillMachine, reachable } from '@omk-skills/workflow';
import { workflowSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import { listGateNames } from '../../model/gates.ts';
import { atKey } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

const state = 'state: { properties: { clarity: { type: number } } }';

export const invalidFormula: Rule = {
  id: 'invalid-formula',
  severity: 'error',
  summary: 'A formula has not exactly one of `weights`, `overlap` and `from`, or depends on its own result.',
  hint: 'Give it one of `weights`, `overlap` and `from`, over other fields.',
  bad: workflowSkill(undefined, { declares: [state, 'computed: { doubt: { base: 1 } }'] }),
  good: workflowSkill(undefined, {
    declares: [state, 'computed: { doubt: { base: 1, weights: { clarity: -1 } } }'],
  }),
  check: eachWorkflow(function* (workflow, source) {
    if (!workflow.computed) return;
    const fields = listGateNames(source, 'field').filter(({ path }) => path[1] === 'computed');
    const inputs = (computed: string): string[] =>
      fields.filter(({ path }) => path[2] === computed).map(({ name }) => name);
    for (const formula of [...getSkillMachine(source.frontmatter).computed.values()].flat()) {
      const { path } = formula;
      const name = path[2];
      const kinds = [formula.weights, formula.overlap, formula.from].filter(Boolean).length;
      if (kinds !== 1) {
        const fault = `${kinds === 0 ? 'none' : 'more than one'} of \`weights\`, \`overlap\` and \`from\``;
        yield { at: atKey(source, ...path), message: `This formula for \`${name}\` has ${fault}.` };
      }
    }
    for (const name of Object.keys(workflow.computed)) {
      if (reachable(inputs(name), inputs).has(name))
        yield { at: atKey(source, 'workflow', 'computed', name), message: `\`${name}\` depends on itself.` };
    }
  }),
};
