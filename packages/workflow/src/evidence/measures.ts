// The values that checks write to OMK_OUTPUT, as the fields `run.checks.CHECK.NAME` and `run.baseline.CHECK.NAME`.
import type { Judge } from '../machine.ts';
import { own } from '../own.ts';
import { type CheckState, checkState } from './checks.ts';

export const MEASURED_FACTS = ['checks', 'baseline'] as const;

export interface Measure {
  field: string;
  isBaseline: boolean;
  check: string;
  name: string;
}

/** A measure that has no value, with the state of its check. */
export type MissingMeasure = Measure & { state: CheckState };

export function parseMeasure(field: string): Measure | undefined {
  const [head, fact, check = '', ...name] = field.split('.');
  if (head !== 'run' || !MEASURED_FACTS.some((one) => one === fact)) return undefined;
  return { field, isBaseline: fact === 'baseline', check, name: name.join('.') };
}

export function readMeasure(judge: Judge, { isBaseline, check, name }: Measure): unknown {
  const { baseline_values, checks } = judge.run.evidence;
  if (isBaseline) return own(own(baseline_values, check), name);
  const value = own(checks.find((result) => result.name === check)?.values, name);
  return value === undefined || checkState(judge, check, { failureAges: true }).state === 'stale'
    ? undefined
    : value;
}

export function findMissingMeasure(judge: Judge, fields: string[]): MissingMeasure | undefined {
  const missing = fields
    .map(parseMeasure)
    .find((measure) => measure && readMeasure(judge, measure) === undefined);
  return missing && { ...missing, state: checkState(judge, missing.check, { failureAges: true }) };
}
