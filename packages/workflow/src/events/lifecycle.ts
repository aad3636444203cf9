import type { Pause } from '@omk-skills/schema';
import { markTaskListsIdle } from '../checklist/task-list.ts';
import { editedSince } from '../evidence/changes.ts';
import { artifactHashes } from '../evidence/judged.ts';
import type { Judge } from '../machine.ts';
import { minutesAllowed } from '../options.ts';
import { endUnseenTurn } from './turns.ts';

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
        | 'no-hooks'
        | 'driver-gone';
    }
  | { cause: 'stalled' | 'holds' | 'iterations' | 'minutes' | 'tokens' | 'no-progress'; detail: number }
  | { cause: 'blocker' | 'superseded' | 'unwritable' | 'harness' | 'reviewer' | 'commit'; detail: string };

export function pauseChain(chain: Judge[], cause: PauseCause): void {
  for (const judge of chain.filter(({ run }) => run.status === 'active')) {
    endUnseenTurn(judge);
    Object.assign(judge.run, { status: 'paused', pause: cause, waiting: undefined });
    addNote(judge, 'paused', cause);
  }
}

export function cancel(judge: Judge): void {
  const { run, facts } = judge;
  endUnseenTurn(judge);
  Object.assign(run, {
    status: 'cancelled',
    cancelled_in: run.phase,
    phase: 'cancelled',
    cancelled_at: facts.now,
    waiting: undefined,
    reason: undefined,
    pause: undefined,
  });
  addNote(judge, 'cancelled');
  markTaskListsIdle(judge);
}

/** The model tries to stop in the middle of the work: it is sent back for one more iteration, or the run pauses. */
export function stop(judge: Judge, chain: Judge[]): void {
  const { run } = judge;
  delete run.waiting;
  run.stalls = markProgress(judge) ? 0 : run.stalls + 1;
  if (run.stalls >= MAX_STALLS) pauseChain(chain, { cause: 'stalled', detail: MAX_STALLS });
  else if (run.iteration >= run.max_iterations)
    pauseChain(chain, { cause: 'iterations', detail: run.max_iterations });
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

export function addNote({ run, facts }: Judge, text: string, pause?: Pause): void {
  run.history.push({ at: facts.now, phase: run.phase, note: text, pause, tree: facts.snapshot() });
}
