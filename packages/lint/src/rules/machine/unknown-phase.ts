import { suggest } from '@omk-skills/compiler/diagnostics';
import { workflowSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import { strayPhases } from '../../model/gates.ts';
import { atOffset, atValue } from '../../model/places.ts';
import { listCommands } from '../../model/references.ts';
import type { Rule } from '../../rule.ts';

export const unknownPhase: Rule = {
  id: 'unknown-phase',
  severity: 'error',
  summary:
    'A `start`, a `next`, an `at-max`, a notice, a gate, a `## Phase:` section or a `{{command "phase …"}}` names a phase that the workflow does not have.',
  hint: 'Add the phase under `workflow.phases`.',
  bad: workflowSkill(undefined, { body: '## Phase: workign\n\nDo the work.' }),
  good: workflowSkill(undefined, { body: '## Phase: working\n\nDo the work.' }),
  check: eachWorkflow(function* (workflow, source) {
    const phases = Object.keys(workflow.phases);
    const mentions = [
      ...strayPhases(source).map(({ name, path }) => ({
        name,
        at: () => atValue(source, ...path),
      })),
      ...source.sections.map(({ phase, offset }) => ({ name: phase, at: () => atOffset(source, offset) })),
      ...listCommands(source, 'phase').map(({ argument, at }) => ({ name: argument, at })),
    ];
    for (const { name, at } of mentions) {
      if (name && !phases.includes(name))
        yield { at: at(), message: `There is no phase \`${name}\`.`, hint: suggest(name, phases) };
    }
  }),
};
