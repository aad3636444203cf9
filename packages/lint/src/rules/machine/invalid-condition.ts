import { CONDITION_KINDS, getGateKind } from '@omk-skills/workflow';
import { gatedSkill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import { listConditions } from '../../model/gates.ts';
import { atKey, atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

const KINDS: string[] = CONDITION_KINDS;
const takes = (kind: string, key: string): boolean => getGateKind(kind).takes.some((one) => one === key);

export const invalidCondition: Rule = {
  id: 'invalid-condition',
  severity: 'error',
  summary:
    'A condition has no kind, several kinds, a key that its kind does not take, or bounds that nothing can meet.',
  hint: 'Give each condition an entry of its own in the list.',
  bad: gatedSkill('{ user-chose: approve, min: 2 }'),
  good: gatedSkill('{ user-chose: approve }'),
  check: eachSkill(function* (source) {
    for (const { condition, path } of listConditions(source)) {
      const at = atValue(source, ...path);
      const keys = Object.keys(condition).filter((key) => key !== 'hint');
      const [kind, second] = keys.filter((key) => KINDS.includes(key));
      if (!kind)
        yield {
          at,
          message: 'This condition does not say what it checks.',
          hint: `Add one of: ${KINDS.join(', ')}.`,
        };
      else if (second)
        yield { at, message: `One condition cannot check both \`${kind}\` and \`${second}\`.` };
      else {
        for (const key of keys.filter((one) => one !== kind && !takes(kind, one))) {
          const takers = KINDS.filter((one) => takes(one, key));
          yield {
            at: atKey(source, ...path, key),
            message: `\`${kind}\` takes no \`${key}\`.`,
            hint: `\`${key}\` goes with ${takers.join(', ')}.`,
          };
        }
      }
      const { min, max } = condition;
      if (typeof min === 'number' && typeof max === 'number' && min > max)
        yield {
          at,
          message: `Nothing is at least ${min} and at most ${max}.`,
          hint: 'Swap `min` and `max`.',
        };
    }
  }),
};
