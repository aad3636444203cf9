import { type Phase, type Run, type Transition, transitionsOf } from '@omk-skills/schema';
import { areMet, gaps, isNeverMet } from './gates.ts';
import type { Scope } from './scope.ts';
import { boundValue, own } from './values.ts';

/** A declared transition as it stands now. */
export interface Route {
  /** What the model asks for. */
  to: string;
  /** Where that leads, which differs when it reaches a cap. */
  lands: string;
  /** The counter that it raises. */
  raises?: string;
  gaps: string[];
  /** Closed for the whole run, by its flags or settings. */
  isRuledOut: boolean;
}

export function phaseOf(run: Run, name = run.phase): Phase | undefined {
  return own(run.definition.workflow.phases, name);
}

/** The ways out of the current phase. Of several to one phase, the first that is open is the one. */
export function routes(scope: Scope, after?: Transition['after']): Route[] {
  const declared = transitionsOf(phaseOf(scope.run)).filter((transition) => transition.after === after);
  const byTarget = new Map<string, Route>();
  for (const route of declared.map((transition) => routeOf(scope, transition))) {
    const earlier = byTarget.get(route.to);
    if (!earlier || (earlier.gaps.length > 0 && route.gaps.length === 0)) byTarget.set(route.to, route);
  }
  return [...byTarget.values()];
}

function routeOf(scope: Scope, { to, requires = [], counts }: Transition): Route {
  const { run } = scope;
  const counter = counts === undefined ? undefined : own(run.definition.workflow.counters, counts);
  const count = own(run.counters, counts ?? '') ?? 0;
  const cap =
    counter?.max === undefined ? Number.POSITIVE_INFINITY : boundValue(run, counter.max, areMet(scope));
  const lands = count + 1 >= cap ? (counter?.['at-max'] ?? to) : to;

  const open = gaps(scope, [...requires, ...(phaseOf(run, lands)?.requires ?? [])]);
  if (count >= cap && !counter?.['at-max']) open.push(`\`${counts}\` has reached its cap of ${cap}.`);
  // Only the user can cut a called skill short.
  if (run.callee && !requires.some((gate) => typeof gate !== 'string' && gate['user-chose'])) {
    open.push(`The skill that this phase called has not returned (run ${run.callee}).`);
  }
  return {
    to,
    lands,
    raises: count < cap ? counts : undefined,
    gaps: open,
    isRuledOut: requires.some((gate) => isNeverMet(scope, gate)),
  };
}
