import { getSkillMachine, phasesAfter, reachable } from '@omk-skills/workflow';
import { workflowSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import { strayPhases } from '../../model/gates.ts';
import { atKey } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

const others = ['checking: { next: [done] }', 'done: { final: true }'];

export const unreachablePhase: Rule = {
  id: 'unreachable-phase',
  severity: 'warning',
  summary: 'Nothing leads from the start to a phase, so its text and its gates never apply.',
  hint: "Add it to another phase's `next`, or remove it.",
  bad: workflowSkill('{ next: [done] }', { others }),
  good: workflowSkill('{ next: [checking] }', { others }),
  check: eachWorkflow(function* (_, source) {
    // One misspelt name would cut off every phase behind it.
    if (strayPhases(source).length > 0) return;
    const machine = getSkillMachine(source.frontmatter);
    const reached = reachable(
      machine.start.map(({ phase }) => phase),
      (phase) => phasesAfter(machine, phase),
    );
    for (const phase of machine.phases.keys()) {
      if (!reached.has(phase))
        yield { at: atKey(source, 'workflow', 'phases', phase), message: `No run can reach \`${phase}\`.` };
    }
  }),
};
