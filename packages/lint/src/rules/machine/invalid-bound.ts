import type { SkillSource } from '@omk-skills/compiler';
import type { Bound } from '@omk-skills/schema';
import { workflowSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import type { Path } from '../../model/finding.ts';
import { listConditions, listGateNames } from '../../model/gates.ts';
import { optionFault } from '../../model/options.ts';
import { atKey, atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

export const invalidBound: Rule = {
  id: 'invalid-bound',
  severity: 'error',
  summary:
    'A counter has `at-max` but no `max`, a bound names no one value, or a flag or a setting that is not a number, or a default is outside its own limits.',
  hint: 'Bounds are numbers, and the type of a flag or a setting is that of its default.',
  bad: workflowSkill(undefined, { declares: ['flags: { rounds: { default: 9, max: 5 } }'] }),
  good: workflowSkill(undefined, { declares: ['flags: { rounds: { default: 3, max: 5 } }'] }),
  check: eachWorkflow(function* (workflow, source) {
    for (const [name, counter] of Object.entries(workflow.counters ?? {})) {
      if (counter['at-max'] && counter.max === undefined)
        yield {
          at: atKey(source, 'workflow', 'counters', name, 'at-max'),
          message: `The counter \`${name}\` has no cap to reach.`,
          hint: 'Give it a `max`.',
        };
    }
    for (const [bound, path] of listBounds(source)) {
      if (typeof bound === 'object' && Object.keys(bound).filter((key) => key !== 'times').length !== 1)
        yield {
          at: atValue(source, ...path),
          message: 'This bound names no one value.',
          hint: 'Give it one of `field`, `counter`, `flag` and `setting`, and perhaps `times`.',
        };
    }
    for (const { kind, name, path, isBound } of listGateNames(source, 'flag', 'setting')) {
      const value = isBound ? workflow[kind === 'flag' ? 'flags' : 'settings']?.[name]?.default : undefined;
      if (value !== undefined && typeof value !== 'number')
        yield { at: atValue(source, ...path), message: `The ${kind} \`${name}\` is not a number.` };
    }
    for (const key of ['flags', 'settings'] as const) {
      for (const [name, option] of Object.entries(workflow[key] ?? {})) {
        const { default: value, min, max } = option;
        if (min === undefined && max === undefined) continue;
        if (typeof value === 'number' && !optionFault(name, value, option)) continue;
        yield {
          at: atValue(source, 'workflow', key, name, 'default'),
          message: `The default of \`${name}\` is not a number within its \`min\` and \`max\`.`,
          hint: 'Change the default, or the limits.',
        };
      }
    }
  }),
};

function listBounds(source: SkillSource): [Bound | undefined, Path][] {
  const bounds: ReturnType<typeof listBounds> = [];
  for (const [name, { max }] of Object.entries(source.frontmatter.workflow?.counters ?? {}))
    bounds.push([max, ['workflow', 'counters', name, 'max']]);
  for (const { condition, path } of listConditions(source))
    for (const key of ['min', 'max', 'above', 'same-failure'] as const)
      bounds.push([condition[key], [...path, key]]);
  return bounds;
}
