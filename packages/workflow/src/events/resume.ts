import type { Run } from '@omk-skills/schema';
import type { Draft } from '../draft.ts';
import type { Judge } from '../machine.ts';
import { MAX_ITERATIONS, MAX_MINUTES } from '../options.ts';
import type { Owner } from './conversation.ts';
import { release } from './driving.ts';
import { addNote, markProgress, startClock } from './lifecycle.ts';
import { refuse } from './problem.ts';
import { beginTurn } from './turns.ts';

export interface Resumption extends Owner, Pick<Run, 'language'> {
  /** Only a budget can be given anew: any other flag may have decided what the run has done so far. */
  flags?: Run['flags'];
}

/** Moves a run and its chain to a conversation. Gives back the innermost run. */
export function resume(draft: Draft, { run }: Judge, resumption: Resumption): Run | undefined {
  const budgets = pickBudgets(run, resumption.flags ?? {});
  const chain = run.status === 'cancelled' ? copyCancelledChain(draft, run) : draft.editChain(run);
  for (const judge of chain) resumeOne(judge, resumption, budgets);
  return chain[0]?.run;
}

function pickBudgets(run: Run, flags: Run['flags']): Run['flags'] {
  const isBudget = (name: string): boolean =>
    [MAX_ITERATIONS, MAX_MINUTES].includes(name) && !run.definition.workflow.flags?.[name];
  const fixed = Object.keys(flags).find((name) => !isBudget(name) && flags[name] !== run.flags[name]);
  if (fixed) refuse({ kind: 'flag-is-fixed', flag: fixed, run });
  return Object.fromEntries(Object.entries(flags).filter(([name]) => isBudget(name)));
}

/** A cancelled run never revives: its copy goes on instead. */
function copyCancelledChain(draft: Draft, cancelled: Run): Judge[] {
  const copies = draft.chain(cancelled).map((original) => {
    const { cancelled_in = original.phase, cancelled_at: _, ...kept } = original;
    const run_id = draft.world.newRunId(original.skill);
    return draft.edit({ ...kept, run_id, status: 'paused', phase: cancelled_in, continues: original.run_id });
  });
  for (const [index, { run, facts }] of copies.entries()) {
    run.activated_at = facts.now;
    run.callee = copies[index - 1]?.run.run_id;
    run.caller = copies[index + 1]?.run.run_id;
  }
  return copies;
}

function resumeOne(
  judge: Judge,
  { session_id, unproven, language }: Resumption,
  budgets: Run['flags'],
): void {
  const { run, facts } = judge;
  const { [MAX_ITERATIONS]: cap, ...timeBudget } = budgets;
  const wasPaused = run.status === 'paused';
  beginTurn(judge);
  // A model that starts its own run again does not take it from `omk-skills run`.
  if (wasPaused || !session_id || run.session_id !== session_id) {
    release(judge);
    delete run.driver;
  }
  if (wasPaused || run.session_id !== session_id) addNote(judge, 'resumed');
  Object.assign(run, {
    status: 'active',
    session_id,
    unproven: [...unproven],
    flags: { ...run.flags, ...timeBudget },
    stalls: 0,
    reason: undefined,
    pause: undefined,
    waiting: undefined,
    updated_at: facts.now,
  });
  // A bare "continue" in English says nothing of the language that the user prefers.
  if (language === 'zh') run.language = language;
  markProgress(judge);
  if (wasPaused || MAX_MINUTES in timeBudget) startClock(judge);
  if (typeof cap === 'number') run.max_iterations = cap > run.iteration ? cap : run.iteration + cap;
  // The user asked to go on, which a spent cap would make pointless.
  else if (run.iteration >= run.max_iterations)
    run.max_iterations = run.iteration + Number(run.flags[MAX_ITERATIONS]);
}
