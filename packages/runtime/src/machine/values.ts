import type { Bound, Formula, Gate, RUN_FACTS, Run } from '@omk-skills/schema';

export function own<Value>(record: Record<string, Value> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function optionValue(
  run: Run,
  { flag, setting }: Exclude<Bound, number>,
): string | number | boolean | undefined {
  return flag === undefined ? own(run.settings, setting ?? '') : own(run.flags, flag);
}

export type AreMet = (gates: Gate[] | undefined) => boolean;

/** The value of whichever of a field, a counter, a flag and a setting is named. */
export function namedValue(run: Run, source: Exclude<Bound, number>, areMet: AreMet): unknown {
  if (source.field !== undefined) return fieldValue(run, source.field, areMet);
  return source.counter === undefined ? optionValue(run, source) : (own(run.counters, source.counter) ?? 0);
}

/** A number, or a list's length. NaN, which meets no bound, for anything else. */
export function sizeOf(value: unknown): number {
  return Array.isArray(value) ? value.length : typeof value === 'number' ? value : Number.NaN;
}

export function boundValue(run: Run, bound: Bound, areMet: AreMet): number {
  return typeof bound === 'number' ? bound : sizeOf(namedValue(run, bound, areMet));
}

export function phaseBegan({ history }: Run): number {
  return history.findLastIndex(({ note }) => note === undefined);
}

function factsOf(run: Run): Record<(typeof RUN_FACTS)[number], unknown> {
  const { run_id: id, skill, task, slug, iteration, todos, artifacts, settings } = run;
  const minutes = Math.floor(
    (Date.now() - Date.parse(run.history[phaseBegan(run)]?.at ?? run.activated_at)) / 60_000,
  );
  return { id, skill, task, slug, iteration, minutes, todos, artifacts, settings };
}

/** A dotted path into the computed fields, the run's own facts, the saved fields, or those that a called skill returned. */
export function fieldValue(run: Run, path: string, areMet: AreMet): unknown {
  const [head = '', ...rest] = path.split('.');
  const formulas = own(run.definition.workflow.computed, head);
  const formula = formulas && [formulas].flat().find(({ when }) => areMet(when));
  const start = formulas
    ? formula && compute(formula, (input) => fieldValue(run, input, areMet))
    : head === 'run'
      ? factsOf(run)
      : (own(run.returned, head) ?? own(run.fields, head));
  return rest.reduce<unknown>(
    (value, step) => (Array.isArray(value) ? value.at(Number(step)) : own(Object(value), step)),
    start,
  );
}

export function computedFields(run: Run, areMet: AreMet): Record<string, unknown> {
  return Object.fromEntries(
    Object.keys(run.definition.workflow.computed ?? {}).map((name) => [name, fieldValue(run, name, areMet)]),
  );
}

/** Undefined until every input is there: a missing score must not pass for a good one. */
function compute({ weights, base = 0, overlap, from }: Formula, read: (path: string) => unknown): unknown {
  if (from !== undefined) return read(from);
  if (overlap !== undefined) {
    const lists = read(overlap);
    const [before, last] = Array.isArray(lists) ? lists.slice(-2) : [];
    if (!Array.isArray(before) || !Array.isArray(last) || last.length === 0) return undefined;
    const key = (item: unknown): string => JSON.stringify(item).toLowerCase();
    const known = new Set(before.map(key));
    return round(last.filter((item) => known.has(key(item))).length / last.length);
  }
  let sum = base;
  for (const [path, weight] of Object.entries(weights ?? {})) {
    const value = read(path);
    if (typeof value !== 'number') return undefined;
    sum += weight * value;
  }
  return round(sum);
}

/** So that 1 − 0.8 meets a bound of 0.2. */
function round(value: number): number {
  return Math.round(value * 1e6) / 1e6 || 0;
}
