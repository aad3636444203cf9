import type { Bound, ChangeRule } from '@omk-skills/schema';
import { type Gate, getGateKind } from '@omk-skills/workflow';

const COMPARISONS: Record<string, string> = { min: '≥', max: '≤', above: '>', equals: '=' };

export function describeGates(gates: Gate[]): string[] {
  return gates.map(describeGate);
}

/** In the frontmatter's own words, so that a reader can find the gate there. */
function describeGate(gate: Gate): string {
  const qualifiers = getGateKind(gate.kind).takes.flatMap((key) => {
    const value = gate[key];
    if (value === undefined) return [];
    return key === 'schema'
      ? 'fits its schema'
      : `${COMPARISONS[key] ?? key} ${describeBound(value as Bound)}`;
  });
  return [describeSubject(gate), ...qualifiers].join(' ');
}

function describeSubject({ kind, value, children }: Gate): string {
  if (kind === 'any-of') return `(${describeGates(children).join(' or ')})`;
  if (kind === 'all-of') return `(${describeGates(children).join(' and ')})`;
  if (kind === 'not') return `not ${describeGates(children)}`;
  if (kind === 'field') return String(value);
  if (kind === 'flag') return `--${value}`;
  if (kind === 'changed') return describeChanges(value as ChangeRule);
  if (value === undefined) return kind;
  return `${kind} ${Array.isArray(value) ? listed(value) : describeBound(value as Bound)}`;
}

const listed = (names: string[]): string => `(${names.join(', ')})`;

function describeChanges({ only, some, never, since }: ChangeRule): string {
  return [
    'changed',
    only && (only.length > 0 ? `only ${listed(only)}` : 'nothing'),
    some && `some ${listed(some)}`,
    never && `never ${listed(never)}`,
    since && `since ${since}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeBound(bound: Bound): string {
  if (typeof bound !== 'object') return String(bound);
  const { times, ...source } = bound;
  if (times !== undefined) return `${times} × ${describeBound(source)}`;
  if (bound.counter) return `counter ${bound.counter}`;
  return bound.flag ? `--${bound.flag}` : String(bound.setting ?? bound.field);
}
