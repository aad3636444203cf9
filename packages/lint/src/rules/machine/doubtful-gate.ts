import { gatedSkill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import { atValue } from '../../model/places.ts';
import { unmeetableGates } from '../../model/reach/unmeetable.ts';
import type { Rule } from '../../rule.ts';

export const doubtfulGate: Rule = {
  id: 'doubtful-gate',
  severity: 'warning',
  summary:
    'A gate is unlikely to do what was meant. It cannot be met as one choice of an `any-of`, or on one of the ways into its phase; or its `some` fits its `only` just where one folder lies in the other.',
  hint: 'Change the gate, or remove it.',
  bad: gatedSkill('{ changed: { only: [src/], some: [test/] } }'),
  good: gatedSkill('{ changed: { only: [src/, test/], some: [test/] } }'),
  check: eachSkill((source) =>
    unmeetableGates(source)
      .filter(({ isMild }) => isMild)
      .map(({ path, message, hint }) => ({ at: atValue(source, ...path), message, hint })),
  ),
};
