import type { Run } from '@omk-skills/schema';
import type { RunEvent } from '@omk-skills/workflow';
import { createCallee, returnToCaller } from './calls.ts';
import type { Context } from './context.ts';
import { chainOf, makeCurrent, send } from './lifecycle.ts';

/** Puts an event that may move a run, carries out its effects, and gives back the run that is then current. */
export function advance(context: Context, run: Run, event: RunEvent): Run {
  const inner = chainOf(context, run).filter((_, index, chain) => index < chain.indexOf(run));
  let current = run;
  for (const effect of send(context, run, event)) {
    const caller = context.store.run(run.caller);
    if (effect.kind === 'cancel-callee') for (const one of inner) send(context, one, { kind: 'cancel' });
    if (effect.kind === 'entered') makeCurrent(context, run);
    if (effect.kind === 'call')
      current = advance(context, createCallee(context, run, effect.call), { kind: 'begin' });
    if (effect.kind === 'ended' && caller) {
      returnToCaller(context, run, caller);
      makeCurrent(context, caller);
      current = caller;
    }
  }
  return current;
}
