import { suggest } from '@omk-skills/compiler/diagnostics';
import workflowSchema from '@omk-skills/schema/schemas/workflow.schema.json';
import { CONDITION_KINDS } from '@omk-skills/workflow';
import { workflowSkill } from '../../example.ts';
import { isInCode, matchesInBody } from '../../model/body.ts';
import { eachWorkflow } from '../../model/each.ts';
import { atOffset } from '../../model/places.ts';
import { onlySkill } from '../../model/project.ts';
import { listCalls } from '../../model/references.ts';
import type { Rule } from '../../rule.ts';

const NAME = '`([a-z0-9-]+)`';
const MENTION = new RegExp(`\\b(?:[Mm]ove(?: on| back)? to|(phase|gate)) ${NAME}|${NAME} (phase|gate)\\b`);
const GATES: string[] = [
  ...new Set([...(workflowSchema.$defs.gate.anyOf[0]?.enum ?? []), ...CONDITION_KINDS]),
];

export const staleMention: Rule = {
  id: 'stale-mention',
  severity: 'warning',
  summary:
    'The body of a workflow speaks of a phase or a gate that does not exist, in the words "move to `x`", "phase `x`", "the `x` phase" or the same with "gate".',
  hint: 'Use the name that the workflow has.',
  bad: workflowSkill(undefined, { body: 'When it works, move to `complete`.' }),
  good: workflowSkill(undefined, { body: 'When it works, move to `done`.' }),
  check: eachWorkflow(function* (workflow, source, project) {
    // Its text may speak of the phases of a skill that it calls.
    const called = listCalls(source).map(({ name }) => onlySkill(project, name)?.frontmatter.workflow);
    const phases = [workflow, ...called].flatMap((one) => Object.keys(one?.phases ?? {}));
    for (const { 1: before, 2: named, 3: namedFirst, 4: after, index } of matchesInBody(source, MENTION)) {
      const [kind, name] = [before ?? after ?? 'phase', named ?? namedFirst ?? ''];
      const known = kind === 'phase' ? phases : [...GATES, ...phases];
      if (known.includes(name) || name === 'cancelled' || isInCode(source, index, ['code'])) continue;
      if (!before && !after && project.skillDirectory.find(name).length > 0) continue;
      yield {
        at: atOffset(source, index),
        message: `There is no ${kind} \`${name}\`.`,
        hint: suggest(name, known),
      };
    }
  }),
};
