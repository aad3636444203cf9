import { setTimeout as sleep } from 'node:timers/promises';
import { runPhrases } from '@omk-skills/messages';
import type { PauseCause } from '@omk-skills/workflow';
import { endTurn, pauseRun, saveQuestion } from '../driven-run.ts';
import { type Ending, type Job, limitReached } from '../job.ts';
import { readProgress, takeProgressMark } from '../progress.ts';
import type { Tally } from '../tally.ts';
import { Persistence } from './persistence.ts';
import { playRound, type RoundEnd, refresh, TICK_MS } from './round.ts';

export interface Result extends Tally {
  ending: Ending;
}

/** Drives the run until it ends or needs the user. A run that it gives up on is left paused. */
export async function drive(job: Job, runId: string): Promise<Result> {
  const tally: Tally = { startedAt: Date.now(), conversations: 0, tokens: 0, denied: new Set() };
  tally.run = readProgress(job.place.project, runId, job.language);
  const ending = await playRounds(job, tally);
  const { run } = tally;
  if (!run || ending.kind === 'taken-over') return { ...tally, ending };
  // A run that ended just as a limit was reached has ended all the same.
  if (run.status !== 'active' && ending.kind !== 'not-started')
    return { ...tally, ending: { kind: 'by-run' } };
  if (ending.kind === 'question') saveQuestion(job.place.project, run.run_id, ending.text);
  const cause = causeToPause(ending);
  if (cause) pauseRun(job.place.project, run.run_id, cause);
  refresh(job, tally);
  return { ...tally, ending: ending.kind === 'pause' ? { kind: 'by-run' } : ending };
}

function causeToPause(ending: Ending): PauseCause | undefined {
  if (ending.kind === 'pause') return ending.cause;
  if (ending.kind === 'login') return { cause: 'harness', detail: ending.text };
  return ending.kind === 'not-started' ? { cause: 'no-hooks' } : undefined;
}

async function playRounds(job: Job, tally: Tally): Promise<Ending> {
  const { place, display } = job;
  const phrases = runPhrases(job.language);
  const backOff = Number(place.env.OMK_BACKOFF_SECONDS);
  const persistence = new Persistence(backOff > 0 ? backOff : undefined);
  for (;;) {
    if (!tally.run) return { kind: 'lost' };
    display.say(phrases.conversation(++tally.conversations));
    const end = await playRound(job, tally, tally.run);
    const ending = end.ending ?? findEnding(end, tally) ?? limitReached(job, tally);
    if (ending) return ending;

    endTurn(place.project, tally.run);
    const { run_id, max_iterations } = tally.run;
    const verdict = persistence.after(takeProgressMark(place.project, run_id), end.failure, max_iterations);
    if ('giveUp' in verdict) return { kind: 'pause', cause: verdict.giveUp };
    display.say(end.failure ? phrases.failures[end.failure.kind](end.failure.message) : phrases.unfinished);
    if (verdict.waitSeconds > 0) display.say(phrases.waiting(Math.ceil(verdict.waitSeconds)));
    const interruption = await wait(job, tally, verdict.waitSeconds);
    if (interruption) return interruption;
  }
}

/** Undefined when a fresh conversation may do better. */
function findEnding({ failure, hasRun, said }: RoundEnd, { run, hasBegun }: Tally): Ending | undefined {
  if (!run) return { kind: 'lost' };
  if (run.status !== 'active') return { kind: 'by-run' };
  if (failure?.kind === 'login') return { kind: 'login', text: failure.message };
  if (!hasBegun)
    return failure?.kind === 'rate-limit'
      ? undefined
      : { kind: 'not-started', text: failure?.message ?? said };
  // A phase may wait for the user from its start, so only a turn that ended well has asked something.
  if (run.waitsWith && hasRun && !failure) return { kind: 'question', text: said };
  // `continue` would grant as many again, which only the user may.
  return run.spentCap ? { kind: 'pause', cause: { cause: 'iterations', detail: run.spentCap } } : undefined;
}

async function wait(job: Job, tally: Tally, seconds: number): Promise<Ending | undefined> {
  const until = Date.now() + seconds * 1000;
  for (;;) {
    const ending = refresh(job, tally) ?? limitReached(job, tally);
    if (ending || Date.now() >= until) return ending;
    job.display.show(tally);
    await sleep(Math.min(TICK_MS, until - Date.now()));
  }
}
