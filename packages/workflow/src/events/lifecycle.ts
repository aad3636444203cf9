import type { Pause, Run } from '@omk-skills/schema';
import { editedSince } from '../evidence/changes.ts';
import { artifactHashes } from '../evidence/judged.ts';
import type { Judge } from '../machine.ts';
import { MAX_ITERATIONS, minutesAllowed } from '../options.ts';
import { needs } from '../references.ts';
import { beginTurn } from './witnessed.ts';

const MAX_STALLS = 3;

export type PauseCause =
  | {
      cause:
        | 'idle'
        | 'interrupted'
        | 'asked'
        | 'goal-blocked'
        | 'plan-mode'
        | 'left-by-predecessor'
        | 'no-hooks';
    }
  | { cause: 'stalled' | 'holds' | 'iterations' | 'minutes' | 'tokens' | 'no-progress'; detail: number }
  | { cause: 'blocker' | 'superseded' | 'unwritable' | 'harness'; detail: string };

export interface Resumption extends Pick<Run, 'session_id' | 'unproven'> {
  /** New budgets. */
  flags?: Run['flags'];
}

export function pause(judge: Judge, cause: PauseCause): void {
  Object.assign(judge.run, { status: 'paused', pause: cause, waiting: undefined });
  note(judge, 'paused', cause);
}

export function cancel(judge: Judge): void {
  const { run, facts } = judge;
  Object.assign(run, {
    status: 'cancelled',
    cancelled_in: run.phase,
    phase: 'cancelled',
    cancelled_at: facts.now,
    waiting: undefined,
    reason: undefined,
    pause: undefined,
  });
  note(judge, 'cancelled');
}

export function resume(judge: Judge, { session_id, unproven, flags = {} }: Resumption): void {
  const { run, facts } = judge;
  const { [MAX_ITERATIONS]: cap, ...others } = flags;
  const wasPaused = run.status === 'paused';
  // What changed while the run was paused or cancelled is not its work.
  if (wasPaused && needs(judge.machine, 'files')) run.idle_tree ??= run.history.at(-1)?.tree;
  beginTurn(judge);
  if (wasPaused || run.session_id !== session_id) note(judge, 'resumed');
  Object.assign(run, {
    status: 'active',
    session_id,
    unproven: [...unproven],
    flags: { ...run.flags, ...others },
    stalls: 0,
    reason: undefined,
    pause: undefined,
    waiting: undefined,
    updated_at: facts.now,
  });
  markProgress(judge);
  if (wasPaused || Object.keys(others).length > 0) startClock(judge);
  if (typeof cap === 'number') run.max_iterations = cap > run.iteration ? cap : run.iteration + cap;
  // The user asked to go on, which a spent cap would make pointless.
  else if (run.iteration >= run.max_iterations)
    run.max_iterations = run.iteration + Number(run.flags[MAX_ITERATIONS]);
}

/** The model tries to stop in the middle of the work: it is sent back for one more iteration, or the run pauses. */
export function stop(judge: Judge): void {
  const { run } = judge;
  delete run.waiting;
  run.stalls = markProgress(judge) ? 0 : run.stalls + 1;
  if (run.stalls >= MAX_STALLS) pause(judge, { cause: 'stalled', detail: MAX_STALLS });
  else if (run.iteration >= run.max_iterations)
    pause(judge, { cause: 'iterations', detail: run.max_iterations });
  else run.iteration++;
}

export function startClock({ run, facts }: Judge): void {
  const minutes = minutesAllowed(run);
  const end = new Date(Date.parse(facts.now) + minutes * 60_000);
  run.deadline = minutes > 0 && end.getUTCFullYear() < 10_000 ? end.toISOString() : undefined;
}

/** Notes where the run is, and says whether that differs from the last note. */
export function markProgress(judge: Judge): boolean {
  const { run, facts } = judge;
  const mark = facts.digest(JSON.stringify([artifactHashes(judge), run.phase, run.todos, run.fields]));
  const hasMoved = mark !== run.progress_mark || editedSince(judge, run.progress_tree ?? '')?.length !== 0;
  run.progress_mark = mark;
  run.progress_tree = facts.snapshot();
  return hasMoved;
}

function note({ run, facts }: Judge, text: string, pause?: Pause): void {
  run.history.push({ at: facts.now, phase: run.phase, note: text, pause, tree: facts.snapshot() });
}
