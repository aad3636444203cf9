import type { Bound, Condition } from '@omk-skills/schema';
import { violations } from '@omk-skills/schema/interpret';
import type { Scope } from './scope.ts';
import { type AreMet, boundValue, namedValue, own, sizeOf } from './values.ts';

/** A gate on a field, a counter, a flag or a setting. With no bound, the value has only to be set. */
export function valueGap(scope: Scope, condition: Condition, areMet: AreMet): string | undefined {
  const { field, counter, flag, setting } = condition;
  const value = namedValue(scope.run, condition, areMet);
  const wanted = unmetBound(value, condition, (bound) => boundValue(scope.run, bound, areMet));
  if (!wanted) return undefined;
  const shown =
    value === undefined
      ? 'not set'
      : Array.isArray(value)
        ? `a list of ${value.length}`
        : JSON.stringify(value).slice(0, 60);
  const subject = counter ? `The count of \`${counter}\`` : `\`${field ?? setting ?? `--${flag}`}\``;
  const demand = value === undefined && wanted === 'set' ? '' : `, and must be ${wanted}`;
  return `${subject} is ${shown}${demand}.${field ? howToSupply(scope, field) : ''}`;
}

function howToSupply({ run, command }: Scope, field: string): string {
  const [head = ''] = field.split('.');
  const { computed, state } = run.definition.workflow;
  const inputs = [own(computed, head) ?? []]
    .flat()
    .flatMap(({ weights, overlap }) => overlap ?? Object.keys(weights ?? {}));
  if (inputs.length > 0)
    return ` It is computed from ${[...new Set(inputs)].join(', ')}, which you save with: ${command("write '<json>'")}`;
  const isWritable = field === 'run.todos' || own(Object(state?.properties), head) !== undefined;
  return isWritable ? ` Save it with: ${command("write '<json>'")}` : '';
}

function unmetBound(
  value: unknown,
  { min, max, above, equals, schema }: Condition,
  resolve: (bound: Bound) => number,
): string | undefined {
  const size = sizeOf(value);
  if (min !== undefined && !(size >= resolve(min))) return `at least ${resolve(min)}`;
  if (max !== undefined && !(size <= resolve(max))) return `at most ${resolve(max)}`;
  if (above !== undefined && !(size > resolve(above))) return `above ${resolve(above)}`;
  if (equals !== undefined && value !== equals) return JSON.stringify(equals);
  if (schema && (value === undefined || violations(value, schema).length > 0))
    return `valid against ${JSON.stringify(schema)}`;
  const isBounded = [min, max, above, equals, schema].some((bound) => bound !== undefined);
  return isBounded || (value && size !== 0) ? undefined : 'set';
}
