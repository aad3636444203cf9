import { workflowSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import { edgesOf, reachable, startsOf, strayPhases } from '../../model/phase-graph.ts';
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
  check: eachWorkflow(function* (workflow, source) {
    // One misspelt name would cut off every phase behind it.
    if (strayPhases(workflow).length > 0) return;
    const edges = edgesOf(workflow);
    const reached = reachable(startsOf(workflow), (phase) => edges.get(phase) ?? []);
    for (const phase of edges.keys()) {
      if (!reached.has(phase))
        yield { at: atKey(source, 'workflow', 'phases', phase), message: `No run can reach \`${phase}\`.` };
    }
  }),
};
