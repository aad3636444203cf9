import type { Condition } from '@omk-skills/schema';
import { violations } from '@omk-skills/schema/interpret';
import type { Scope } from './scope.ts';
import { boundValue, optionValue, own } from './values.ts';

/** A gate on a field, a counter, a flag or a setting. With no bound, the value has only to be set. */
export function valueGap(
  { run, command }: Scope,
  condition: Condition,
  readField: (path: string) => unknown,
): string | undefined {
  const { field, counter, flag, setting } = condition;
  const value =
    field !== undefined
      ? readField(field)
      : counter !== undefined
        ? (own(run.counters, counter) ?? 0)
        : optionValue(run, { flag, setting });
  const wanted = unmetBound(value, condition, (bound) => boundValue(run, bound));
  if (!wanted) return undefined;

  const shown =
    value === undefined
      ? 'not set'
      : Array.isArray(value)
        ? `a list of ${value.length}`
        : JSON.stringify(value).slice(0, 60);
  const gap = `\`${field ?? counter ?? setting ?? `--${flag}`}\` is ${shown}, and must be ${wanted}.`;
  if (field === undefined) return gap;
  const [head = ''] = field.split('.');
  const formulas = own(run.definition.workflow.computed, head);
  const inputs = [formulas ?? []]
    .flat()
    .flatMap(({ weights, overlap }) => overlap ?? Object.keys(weights ?? {}));
  const source = formulas ? ` It is computed from ${[...new Set(inputs)].join(', ')}.` : '';
  return `${gap}${source} Save fields with: ${command("write '<json>'")}`;
}

function unmetBound(
  value: unknown,
  { min, max, equals, schema }: Condition,
  resolve: (bound: NonNullable<Condition['min']>) => number,
): string | undefined {
  const size = Array.isArray(value) ? value.length : typeof value === 'number' ? value : Number.NaN;
  if (min !== undefined && !(size >= resolve(min))) return `at least ${resolve(min)}`;
  if (max !== undefined && !(size <= resolve(max))) return `at most ${resolve(max)}`;
  if (equals !== undefined && value !== equals) return JSON.stringify(equals);
  if (schema && (value === undefined || violations(value, schema).length > 0))
    return `valid against ${JSON.stringify(schema)}`;
  const isBounded = [min, max, equals, schema].some((bound) => bound !== undefined);
  return isBounded || (value && size !== 0) ? undefined : 'set';
}
