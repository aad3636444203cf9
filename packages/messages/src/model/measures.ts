import type { CheckValues, Run } from '@omk-skills/schema';
import { keepStart } from '@omk-skills/text';
import { own } from '@omk-skills/workflow';

const MOST_VALUES = 20;

/** What a check wrote to OMK_OUTPUT, each value beside the one from before the work. */
export function describeValues({ evidence }: Run, check: string, values: CheckValues = {}): string[] {
  const all = Object.entries(values);
  const lines = all.slice(0, MOST_VALUES).map(([name, value]) => {
    const before = own(own(evidence.baseline_values, check), name);
    return `  ${name}: ${showValue(value)}${before === undefined ? '' : ` (before the work: ${showValue(before)})`}`;
  });
  return all.length > MOST_VALUES ? [...lines, `  and ${all.length - MOST_VALUES} more`] : lines;
}

/** A check's text must not break out of its line. */
export function showValue(value: CheckValues[string]): string {
  return typeof value === 'string'
    ? JSON.stringify(keepStart(value, 200)).replaceAll('<', '\\u003c')
    : String(value);
}
