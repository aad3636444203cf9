import { runPhrases } from '@omk-skills/messages';
import type { PauseCause } from '@omk-skills/workflow';
import { commitTask } from '../commit/commit-task.ts';
import { endTurn, pauseRun, saveQuestion, sendToRun } from '../driven-run.ts';
import { type Ending, type Job, limitReached } from '../job.ts';
import { readProgress, takeProgressMark } from '../progress.ts';
import type { Tally } from '../tally.ts';
import { readFirstWait } from './persistence.ts';
import { lookBetween, refresh, waitUntil } from './refresh.ts';
import { review } from './review.ts';
import { Roster, type Shift } from './roster.ts';
import { playRound, type RoundEnd } from './round.ts';
import { chargeTo } from './usage.ts';

export interface Result extends Tally {
  ending: Ending;
}

/** Drives the run until it ends or needs the user. A run that it gives up on is left paused. */
export async function drive(job: Job, runId: string): Promise<Result> {
  const root = job.place.project;
  const tally: Tally = {
    startedAt: Date.now(),
    conversations: 0,
    tokens: 0,
    denied: new Set(),
    harnesses: new Set(),
    commits: [],
    leftOut: new Set(),
    run: readProgress(root, runId, job.language),
  };
  const ending = await playRounds(job, tally);
  const { run } = tally;
  if (!run || ending.kind === 'taken-over') return { ...tally, ending };
  // A run that ended just as a limit was reached has ended all the same.
  if (run.status !== 'active' && ending.kind !== 'not-started')
    return { ...tally, ending: { kind: 'by-run' } };
  sendToRun(root, run.run_id, { kind: 'released' });
  if (ending.kind === 'question') saveQuestion(root, run.run_id, ending.text);
  const cause = causeToPause(ending);
  if (cause) pauseRun(root, run.run_id, cause);
  refresh(job, tally);
  return { ...tally, ending: ending.kind === 'pause' ? { kind: 'by-run' } : ending };
}

function causeToPause(ending: Ending): PauseCause | undefined {
  if (ending.kind === 'pause') return ending.cause;
  if (ending.kind === 'login') return { cause: 'harness', detail: ending.text };
  return ending.kind === 'not-started' ? { cause: 'no-hooks' } : undefined;
}

async function playRounds(job: Job, tally: Tally): Promise<Ending> {
  const phrases = runPhrases(job.language);
  const roster = new Roster(job.workers, readFirstWait(job.place.env));
  let previous: { shift: Shift; end: RoundEnd } | undefined;
  for (;;) {
    const shift = roster.next();
    const interruption = previous && (await waitFor(job, tally, shift));
    if (interruption) return interruption;
    const before = tally.run;
    if (!before) return { kind: 'lost' };

    if (previous && previous.shift !== shift)
      job.display.say(phrases.goesOnWith(shift.worker.harness.adapter.title));
    job.display.say(phrases.conversation(++tally.conversations));
    const followsHang = previous?.end.wasSilent === true;
    const end = await chargeTo(job, tally, () => playRound(job, shift.worker, tally, before, followsHang));
    previous = { shift, end };
    // A harness that was killed may have left a step half saved, which the change above has finished.
    const ending =
      end.ending ?? refresh(job, tally) ?? findEnding(end, shift, tally) ?? (await takeOwnStep(job, tally));
    if (ending) return ending;

    const hasFinishedTask = tally.run?.tasksDone !== before.tasksDone;
    if (hasFinishedTask) roster.beginTask();
    const givenUp = weigh(job, tally, roster, shift, { ...end, hasFinishedTask });
    if (givenUp) return givenUp;
  }
}

/** Undefined when a fresh conversation may do better. */
function findEnding(end: RoundEnd, { worker: { harness } }: Shift, tally: Tally): Ending | undefined {
  const { failure, hasRun, wasKilled, said } = end;
  const { run } = tally;
  if (!run) return { kind: 'lost' };
  if (run.status !== 'active') return { kind: 'by-run' };
  if (run.handed_back) return undefined;
  // The user has only just started the job, and had better hear of this now than find a fallback at work.
  if (failure?.kind === 'login')
    return tally.conversations === 1 ? { kind: 'login', text: failure.message, harness } : undefined;
  if (!tally.harnesses.has(harness.adapter.id) && failure?.kind !== 'rate-limit' && !wasKilled)
    return { kind: 'not-started', text: failure?.message ?? said, harness };
  // A phase may wait for the user from its start, so only a turn that ended well has asked something.
  if (run.waitsWith && hasRun && !failure) return { kind: 'question', text: said };
  // `continue` would grant as many again, which only the user may.
  return run.spentCap ? { kind: 'pause', cause: { cause: 'iterations', detail: run.spentCap } } : undefined;
}

/** Does what the model has handed the run back for. */
async function takeOwnStep(job: Job, tally: Tally): Promise<Ending | undefined> {
  const { run_id: runId = '', handed_back: handBack } = tally.run ?? {};
  if (handBack?.for === 'commit') return (await commitTask(job, tally, runId)) ?? lookBetween(job, tally);
  const limit = limitReached(job, tally);
  if (limit || handBack?.for !== 'review') return limit;
  return (await review(job, tally, runId, handBack.roles ?? [])) ?? lookBetween(job, tally);
}

/** Settles when that harness is tried next. Gives the ending if nothing is worth trying any more. */
function weigh(
  job: Job,
  tally: Tally,
  roster: Roster,
  shift: Shift,
  end: RoundEnd & { hasFinishedTask: boolean },
): Ending | undefined {
  const phrases = runPhrases(job.language);
  const { harness } = shift.worker;
  const { failure, hasReplied, hasFinishedTask } = end;
  if (!tally.run) return { kind: 'lost' };
  const { run_id, max_iterations, handed_back } = tally.run;
  const mark = takeProgressMark(job.place.project, run_id);
  const maxRounds = hasFinishedTask ? Number.POSITIVE_INFINITY : max_iterations;
  const verdict = shift.persistence.after(mark, failure, maxRounds, hasReplied || hasFinishedTask);

  if (failure && (failure.kind === 'login' || ('giveUp' in verdict && verdict.giveUp.cause === 'harness'))) {
    if (roster.drop(shift))
      return void job.display.say(phrases.givenUp(harness.adapter.title, failure.message));
    if (failure.kind === 'login') return { kind: 'login', text: failure.message, harness };
  }
  if ('giveUp' in verdict) return { kind: 'pause', cause: verdict.giveUp };
  if (failure) job.display.say(phrases.failures[failure.kind](failure.message));
  else if (!handed_back && !tally.run.isCommitRefused) job.display.say(phrases.unfinished);
  shift.notBefore = Date.now() + verdict.waitSeconds * 1000;
  return undefined;
}

/** No model is at work during a wait, which may last for hours, so what changes meanwhile is the user's. */
async function waitFor(job: Job, tally: Tally, { notBefore }: Shift): Promise<Ending | undefined> {
  const seconds = (notBefore - Date.now()) / 1000;
  if (seconds <= 0 || !tally.run) return lookBetween(job, tally);
  endTurn(job.place.project, tally.run);
  job.display.say(runPhrases(job.language).waiting(Math.ceil(seconds)));
  return waitUntil(job, tally, notBefore);
}
