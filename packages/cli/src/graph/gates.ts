import { type Bound, childGates, type Gate } from '@omk-skills/schema';

const COMPARISONS: Record<string, string> = { min: '≥', max: '≤', above: '>', equals: '=' };

export function describeGates(gates: Gate[] = []): string[] {
  return gates.map(describeGate);
}

/** In the frontmatter's own words, so that a reader can find the gate there. */
function describeGate(gate: Gate): string {
  if (typeof gate === 'string') return gate;
  const children = (key: string): string[] =>
    describeGates(childGates(gate).flatMap((child) => (child.path[0] === key ? child.gate : [])));
  const isQualifier = (key: string): number => Number(key in COMPARISONS || key === 'of' || key === 'schema');
  return Object.entries(gate)
    .filter(([key]) => key !== 'hint')
    .sort(([a], [b]) => isQualifier(a) - isQualifier(b))
    .map(([key, value]) => {
      if (key === 'any-of') return `(${children(key).join(' or ')})`;
      if (key === 'all-of') return `(${children(key).join(' and ')})`;
      if (key === 'not') return `not ${children(key)}`;
      if (key === 'schema') return 'fits its schema';
      if (key === 'field') return value;
      return key === 'flag' ? `--${value}` : `${COMPARISONS[key] ?? key} ${describeBound(value)}`;
    })
    .join(' ');
}

export function describeBound(bound: Bound): string {
  if (typeof bound !== 'object') return String(bound);
  if (bound.counter) return `counter ${bound.counter}`;
  return bound.flag ? `--${bound.flag}` : String(bound.setting ?? bound.field);
}
