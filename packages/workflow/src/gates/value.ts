import { violations } from '@omk-skills/schema/interpret';
import { findMissingMeasure, type MissingMeasure, parseMeasure } from '../evidence/measures.ts';
import type { Gate, Judge } from '../machine.ts';
import { own } from '../own.ts';
import { boundValue, measure, namedValue } from '../values.ts';
import { boundReferences, type GateKind, reference } from './kind.ts';

type Source = 'field' | 'counter' | 'flag' | 'setting';

export interface ValueUnmet {
  kind: 'value';
  source: Source;
  name: string;
  value: unknown;
  wanted: { test: 'min' | 'max' | 'above' | 'equals' | 'schema' | 'set'; bound?: unknown };
  /** The saved fields that supply it: itself, or those that it is computed from. */
  inputs: string[];
  /** What a check has yet to supply, for the value or for a bound. */
  missing?: MissingMeasure;
}

/** A gate on a field, a counter, a flag or a setting. With no bound, the value has only to be set. */
export function valueGate(source: Source): GateKind<string, ValueUnmet> {
  return {
    takes: ['min', 'max', 'above', 'equals', 'schema'],
    needs: [],
    isFixed: source === 'flag' || source === 'setting',
    references: (gate) => [
      ...reference(source, gate.value, [...gate.path, source]),
      ...(['min', 'max', 'above'] as const).flatMap((key) => boundReferences(gate[key], [...gate.path, key])),
    ],
    unmet(gate, judge) {
      const name = gate.value;
      const value = namedValue(judge, { [source]: name });
      const wanted = failedTest(value, gate, judge);
      if (!wanted) return undefined;
      const inputs =
        source === 'field' ? listInputs(judge, name).filter((input) => !parseMeasure(input)) : [];
      return {
        kind: 'value',
        source,
        name,
        value,
        wanted,
        inputs,
        missing: findMissingMeasure(judge, listFieldsRead(judge, gate)),
      };
    },
  };
}

function failedTest(value: unknown, gate: Gate, judge: Judge): ValueUnmet['wanted'] | undefined {
  const { equals, schema } = gate;
  const [min, max, above] = [gate.min, gate.max, gate.above].map((bound) =>
    bound === undefined ? undefined : boundValue(judge, bound),
  );
  const size = measure(value);
  if (min !== undefined && !(size >= min)) return { test: 'min', bound: min };
  if (max !== undefined && !(size <= max)) return { test: 'max', bound: max };
  if (above !== undefined && !(size > above)) return { test: 'above', bound: above };
  if (equals !== undefined && value !== equals) return { test: 'equals', bound: equals };
  if (schema && (value === undefined || violations(value, schema).length > 0))
    return { test: 'schema', bound: schema };
  const isBounded = [min, max, above, equals, schema].some((bound) => bound !== undefined);
  return isBounded || (value && size !== 0) ? undefined : { test: 'set' };
}

/** The fields that the gate and its bounds name, and those that these are computed from. */
function listFieldsRead({ machine }: Judge, { kind, value, min, max, above }: Gate<string>): string[] {
  const bounds = [min, max, above].map((bound) => (typeof bound === 'object' ? bound.field : undefined));
  const named = [...bounds, kind === 'field' ? value : undefined].filter((field) => field !== undefined);
  const formulas = named.flatMap((field) => machine.computed.get(field) ?? []);
  return [...named, ...formulas.flatMap(({ from, weights = {} }) => from ?? Object.keys(weights))];
}

function listInputs({ run, machine }: Judge, field: string): string[] {
  const [head = ''] = field.split('.');
  const formulas = machine.computed.get(head);
  if (formulas)
    return [...new Set(formulas.flatMap(({ weights, overlap }) => overlap ?? Object.keys(weights ?? {})))];
  const isSaved = field === 'run.todos' || own(Object(run.definition.workflow.state?.properties), head);
  return isSaved ? [field] : [];
}
