import { getSkillMachine, phasesAfter, reachable } from '@omk-skills/workflow';
import { workflowSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import { strayPhases } from '../../model/gates.ts';
import { atKey } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

const withFixing = (next: string): string[] => [`fixing: { next: [${next}] }`, 'done: { final: true }'];

export const deadEnd: Rule = {
  id: 'dead-end',
  severity: 'error',
  summary: 'No way leads from a phase to a final one, so a run that enters it can never finish.',
  hint: 'Give it a `next` that leads to an end, or mark it `final: true`.',
  bad: workflowSkill('{ next: [fixing, done] }', { others: withFixing('fixing') }),
  good: workflowSkill('{ next: [fixing, done] }', { others: withFixing('working') }),
  check: eachWorkflow(function* (workflow, source) {
    const phases = Object.keys(workflow.phases);
    const finals = phases.filter((phase) => workflow.phases[phase]?.final);
    if (finals.length === 0) {
      yield {
        at: atKey(source, 'workflow', 'phases'),
        message: 'No phase is final.',
        hint: 'Mark the last one `final: true`.',
      };
      return;
    }
    const machine = getSkillMachine(source.frontmatter);
    // An unknown phase is another rule's finding, and may be a misspelt way out.
    const unknown = strayPhases(source).map(({ name }) => name);
    const ending = reachable([...finals, ...unknown], (to) =>
      phases.filter((from) => phasesAfter(machine, from).includes(to)),
    );
    for (const phase of phases.filter((one) => !ending.has(one)))
      yield {
        at: atKey(source, 'workflow', 'phases', phase),
        message: `A run in \`${phase}\` can never end.`,
      };
  }),
};
