import { skill, workflowSkill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import { listGates } from '../../model/gates.ts';
import { atValue } from '../../model/places.ts';
import { listCommands } from '../../model/references.ts';
import type { Rule } from '../../rule.ts';

const body = 'When you are done, run {{command "phase done"}}.';

export const missingWorkflow: Rule = {
  id: 'missing-workflow',
  severity: 'error',
  summary:
    'A skill with no `workflow` has gates on its handoff, or tells the model to move to a named phase. It has no run to hold either.',
  hint: 'Add a `workflow` to the frontmatter.',
  bad: skill({ body }),
  good: workflowSkill(undefined, { body }),
  check: eachSkill(function* (source) {
    if (source.frontmatter.workflow) return;
    const [gate] = listGates(source);
    if (gate) yield { at: atValue(source, ...gate.path), message: 'Only a workflow can check a gate.' };
    for (const { argument, at } of listCommands(source, 'phase')) {
      if (argument)
        yield { at: at(), message: `There is no phase \`${argument}\`: the skill has no workflow.` };
    }
  }),
};
