import { gatedSkill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import { atValue } from '../../model/places.ts';
import { unmeetableGates } from '../../model/reach/unmeetable.ts';
import type { Rule } from '../../rule.ts';

export const impossibleGate: Rule = {
  id: 'impossible-gate',
  severity: 'error',
  summary:
    'No run can meet a gate: `in` or `since` names a phase that cannot come before it, `changed` forbids all that its `some` asks for, or one route needs two choices at once, a gate and its opposite, or a check both to pass and to fail.',
  hint: 'Change the gate, or remove it.',
  bad: gatedSkill('{ changed: { some: [db/schema.sql], never: [db/] } }'),
  good: gatedSkill('{ changed: { some: [db/schema.sql], never: [db/seeds/] } }'),
  check: eachSkill((source) =>
    unmeetableGates(source)
      .filter(({ isMild }) => !isMild)
      .map(({ path, message, hint }) => ({ at: atValue(source, ...path), message, hint })),
  ),
};
