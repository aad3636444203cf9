import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { phaseOf, type Route, routes } from '../machine/routes.ts';
import { own } from '../machine/values.ts';
import { Refusal } from '../refusal.ts';
import { createCallee, returnToCaller } from './calls.ts';
import { cancel, chainOf, putInFront } from './lifecycle.ts';
import { markProgress } from './progress.ts';
import { scopeOf } from './scope.ts';

/** Takes a declared transition whose gates are met, and gives back the run that is then in front. */
export function move(context: Context, run: Run, to: string): Run {
  const ways = routes(scopeOf(context, run));
  const route = ways.find((way) => way.to === to);
  if (!route)
    throw new Refusal(
      `${run.skill} cannot go from \`${run.phase}\` to \`${to}\`, only to ${ways.map((way) => `\`${way.to}\``).join(' or ')}.`,
    );
  if (route.gaps.length > 0)
    throw new Refusal([`${run.skill} cannot enter \`${route.lands}\` yet:`, ...route.gaps].join('\n- '));

  return take(context, run, route);
}

/** Takes the first transition that the workflow leaves to the runtime and whose gates are now met. */
export function moveAfterVerify(context: Context, run: Run): Run | undefined {
  const route = routes(scopeOf(context, run), 'verify').find(({ gaps }) => gaps.length === 0);
  return route && take(context, run, route);
}

function take(context: Context, run: Run, route: Route): Run {
  const chain = chainOf(context, run);
  cancel(context, chain.slice(0, chain.indexOf(run)));
  delete run.callee;
  if (route.raises) run.counters[route.raises] = (own(run.counters, route.raises) ?? 0) + 1;
  return enter(context, run, route.lands);
}

/** Starts a new run in its first phase. */
export function begin(context: Context, run: Run): Run {
  markProgress(context, run);
  return enter(context, run, run.phase);
}

function enter(context: Context, run: Run, name: string): Run {
  const phase = phaseOf(run, name);
  run.phase = name;
  run.history.push({ at: context.now, phase: name, chose: run.evidence.choice?.option });
  delete run.evidence.answered;
  // A choice is spent by the move that it allowed, except the last, which also decides the handoff.
  if (!phase?.final) delete run.evidence.choice;
  putInFront(context, run);

  if (phase?.calls) return begin(context, createCallee(context, run, phase.calls));
  if (!phase?.final) return run;
  run.status = phase.outcome === 'failure' ? 'failed' : 'complete';
  run.completed_at = context.now;
  const caller = context.store.run(run.caller);
  if (!caller) return run;
  returnToCaller(context, run, caller);
  putInFront(context, caller);
  return caller;
}
