import type { Run } from '@omk-skills/schema';
import { isOpen, MAX_ITERATIONS, MAX_MINUTES } from '@omk-skills/workflow';
import type { Context } from './context.ts';
import { newRunId } from './create.ts';
import { chainOf, resume } from './lifecycle.ts';
import { refuse } from './problem.ts';
import type { RunListing } from './store/store.ts';

type Resumer = Pick<Run, 'session_id' | 'unproven' | 'language'>;

/** Only a budget can be given anew: any other flag may have decided what the run has done so far. */
export function takeUp(context: Context, earlier: Run, request: Resumer, flags: Run['flags']): Run {
  const isBudget = (name: string): boolean =>
    [MAX_ITERATIONS, MAX_MINUTES].includes(name) && !earlier.definition.workflow.flags?.[name];
  const fixed = Object.keys(flags).find((name) => !isBudget(name) && flags[name] !== earlier.flags[name]);
  if (fixed) refuse({ kind: 'flag-is-fixed', flag: fixed, run: earlier });
  const budgets = Object.fromEntries(Object.entries(flags).filter(([name]) => isBudget(name)));
  const current = resume(context, isOpen(earlier) ? earlier : copyOf(context, earlier), {
    ...request,
    flags: budgets,
  });
  if (request.language === 'zh') for (const run of chainOf(context, current)) run.language = 'zh';
  return current;
}

/** This conversation's own first, then the project's latest. */
export function findEarlier(
  context: Context,
  current: Run | undefined,
  matches: (run: RunListing) => boolean,
  { orCancelled, onlyCurrent }: { orCancelled: boolean; onlyCurrent: boolean },
): Run | undefined {
  const summaries = onlyCurrent ? [] : context.store.summaries();
  const continued = new Set(summaries.map(({ continues }) => continues));
  const isResumable = (run: RunListing): boolean =>
    isOpen(run) || (orCancelled && run.status === 'cancelled' && !continued.has(run.run_id));
  for (const summary of [...(current ? chainOf(context, current) : []), ...summaries]) {
    const run = matches(summary) && isResumable(summary) && context.store.run(summary.run_id);
    // A called skill that the user skipped has a caller that went on without it.
    if (run && isResumable(run) && (!run.caller || context.store.run(run.caller)?.callee === run.run_id))
      return run;
  }
  return undefined;
}

/** A cancelled run never revives: its copy goes on instead. */
function copyOf(context: Context, cancelled: Run): Run {
  const copies = chainOf(context, cancelled).map((run): Run => {
    const { cancelled_in = run.phase, cancelled_at: _, ...kept } = structuredClone(run);
    return {
      ...kept,
      run_id: newRunId(run.skill),
      status: 'paused',
      phase: cancelled_in,
      continues: run.run_id,
      activated_at: context.now,
    };
  });
  for (const [index, copy] of copies.entries()) {
    Object.assign(copy, { callee: copies[index - 1]?.run_id, caller: copies[index + 1]?.run_id });
    context.store.add(copy);
  }
  return copies[0] as Run;
}
