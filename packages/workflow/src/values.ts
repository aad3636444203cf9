import type { Bound, Run } from '@omk-skills/schema';
import { parseMeasure, readMeasure } from './evidence/measures.ts';
import { phaseBegan } from './history.ts';
import type { Judge, MachineFormula } from './machine.ts';
import { own } from './own.ts';

/** What a workflow can read of its own run, as the field `run.<name>`. */
export const RUN_FACTS = [
  'id',
  'skill',
  'task',
  'slug',
  'iteration',
  'minutes',
  'todos',
  'artifacts',
  'settings',
  'verdicts',
] as const;

type Source = Exclude<Bound, number>;

export function optionValue(run: Run, { flag, setting }: Source): string | number | boolean | undefined {
  return flag === undefined ? own(run.settings, setting ?? '') : own(run.flags, flag);
}

/** The value of whichever of a field, a counter, a flag and a setting is named. */
export function namedValue(judge: Judge, source: Source): unknown {
  if (source.field !== undefined) return fieldValue(judge, source.field);
  const { run } = judge;
  return source.counter === undefined ? optionValue(run, source) : (own(run.counters, source.counter) ?? 0);
}

/** A number, or a list's length. NaN, which meets no bound, for anything else. */
export function measure(value: unknown): number {
  return Array.isArray(value) ? value.length : typeof value === 'number' ? value : Number.NaN;
}

export function boundValue(judge: Judge, bound: Bound): number {
  if (typeof bound === 'number') return bound;
  const value = measure(namedValue(judge, bound));
  // To as many digits as are sure, so that 0.9 times 110 is 99.
  return bound.times === undefined ? value : Number((value * bound.times).toPrecision(14));
}

function runFacts({ run, facts }: Judge): Record<(typeof RUN_FACTS)[number], unknown> {
  const { run_id: id, skill, task, slug, iteration, todos, artifacts, settings } = run;
  const began = run.history[phaseBegan(run)]?.at ?? run.activated_at;
  const minutes = Math.floor((Date.parse(facts.now) - Date.parse(began)) / 60_000);
  const verdicts = Object.fromEntries(
    run.evidence.reports.map(({ role, verdict, failed }) => [role, failed ? 'fail' : verdict]),
  );
  return { id, skill, task, slug, iteration, minutes, todos, artifacts, settings, verdicts };
}

/** A dotted path into the computed fields, the run's own facts, the saved fields, or those that a called skill returned. */
export function fieldValue(judge: Judge, path: string): unknown {
  const { run, machine } = judge;
  const measured = parseMeasure(path);
  if (measured) return readMeasure(judge, measured);
  const [head = '', ...rest] = path.split('.');
  const formulas = machine.computed.get(head);
  const formula = formulas?.find(({ when }) => judge.areMet(when));
  const start = formulas
    ? formula && compute(formula, (input) => fieldValue(judge, input))
    : head === 'run'
      ? runFacts(judge)
      : (own(run.returned, head) ?? own(run.fields, head));
  return rest.reduce<unknown>(
    (value, step) => (Array.isArray(value) ? value.at(Number(step)) : own(Object(value), step)),
    start,
  );
}

export function computedFields(judge: Judge): Record<string, unknown> {
  return Object.fromEntries(
    [...judge.machine.computed.keys()].map((name) => [name, fieldValue(judge, name)]),
  );
}

/** Undefined until every input is there: a missing score must not pass for a good one. */
function compute(
  { weights, base = 0, overlap, from }: MachineFormula,
  read: (path: string) => unknown,
): unknown {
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
