import type { OptionDeclaration, Run, Workflow } from '@omk-skills/schema';

export const MAX_ITERATIONS = 'max-iterations';
export const MAX_MINUTES = 'max-minutes';

/** With those that every workflow takes. One that declares `max-minutes` itself keeps its own. */
export function declaredFlags(workflow: Workflow): Record<string, OptionDeclaration> {
  return {
    [MAX_MINUTES]: { default: 0, min: 0 },
    ...workflow.flags,
    [MAX_ITERATIONS]: { default: workflow[MAX_ITERATIONS] ?? 50, min: 1 },
  };
}

export function defaultFlags(workflow: Workflow): Run['flags'] {
  const { [MAX_MINUTES]: _, ...always } = declaredFlags(workflow);
  return listDefaults({ ...workflow.flags, ...always });
}

export function listDefaults(declared: Record<string, OptionDeclaration> = {}): Run['flags'] {
  return Object.fromEntries(Object.entries(declared).map(([name, option]) => [name, option.default]));
}

export function fitsOption(
  value: unknown,
  { default: sample, min, max }: OptionDeclaration,
): value is Run['flags'][string] {
  const inRange = typeof value !== 'number' || (value >= (min ?? value) && value <= (max ?? value));
  return typeof value === typeof sample && inRange;
}

/** The run's budget of time; 0 when it has none. */
export function minutesAllowed({ flags, definition }: Run): number {
  return definition.workflow.flags?.[MAX_MINUTES] ? 0 : Number(flags[MAX_MINUTES] ?? 0);
}
