import { workflowSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import { atKey } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

export const finalPhase: Rule = {
  id: 'final-phase',
  severity: 'error',
  summary:
    'A final phase has `next` or `calls`, though the run has ended there; or a phase that is not final has an `outcome`.',
  hint: 'Remove the key, or change `final`.',
  bad: workflowSkill(undefined, { others: ['done: { final: true, next: [working] }'] }),
  good: workflowSkill(),
  check: eachWorkflow(function* ({ phases }, source) {
    for (const [name, { final, next = [], calls, outcome }] of Object.entries(phases)) {
      const misplaced = final ? [next.length > 0 && 'next', calls && 'calls'] : [outcome && 'outcome'];
      for (const key of misplaced) {
        if (key)
          yield {
            at: atKey(source, 'workflow', 'phases', name, key),
            message: `\`${name}\` is ${final ? 'final' : 'not final'}, so it cannot have \`${key}\`.`,
          };
      }
    }
  }),
};
