// The changes that `omk-skills run` makes to the run that it drives.
import { pauseReason } from '@omk-skills/messages';
import { identifyThisProcess } from '@omk-skills/project/processes';
import { changeRuns, type RunWriter } from '@omk-skills/runs';
import { reserveRun } from '@omk-skills/runs/driving';
import { recordReply } from '@omk-skills/runs/replies';
import { MAX_MINUTES, minutesAllowed, type PauseCause, type RunEvent } from '@omk-skills/workflow';
import { type Job, nameReviewer } from './job.ts';
import type { Progress } from './progress.ts';

// A fresh conversation knows neither the question nor its answer, so both are kept where its briefing shows them.
const QUESTION = 'last-question';
const ANSWER = 'user-answer';

export function change<Result>(root: string, step: (runs: RunWriter) => Result): Result {
  return changeRuns(root, { explainPause: pauseReason }, step).result;
}

/** Gives back the variables that hand the run to the next conversation, or nothing if somebody else has taken it. */
export function reserveForConversation(
  { id, place, commits, reviewer }: Job,
  seen: Progress,
): Record<string, string> | undefined {
  const duties = { commits: commits && true, reviewer: reviewer && nameReviewer(reviewer) };
  return change(place.project, (runs) => {
    const { run_id, session_id, pause } = runs.get(seen.run_id);
    if (session_id !== seen.conversation) return undefined;
    if (pause?.cause === 'holds') runs.send(run_id, { kind: 'resume', session_id: '', unproven: [] });
    return reserveRun(runs, run_id, id, { ...identifyThisProcess(), ...duties });
  });
}

/** While no harness runs, what changes is somebody else's. */
export function endTurn(root: string, { run_id, conversation }: Progress): void {
  change(root, (runs) => {
    if (runs.get(run_id).session_id === conversation) runs.send(run_id, { kind: 'turn-ended' });
  });
}

export function pauseRun(root: string, id: string, pause: PauseCause): void {
  change(root, (runs) => {
    // The harness has ended, so all that changed until now is of its turn.
    runs.send(id, { kind: 'turn-ended' });
    runs.send(id, { kind: 'pause', pause });
  });
}

/** Does nothing to a run that is gone. */
export function sendToRun(root: string, id: string, event: RunEvent): void {
  change(root, (runs) => runs.find(id) && runs.send(id, event));
}

export function saveQuestion(root: string, id: string, text: string): void {
  change(root, (runs) =>
    runs.send(id, { kind: 'set-data', blocks: { [QUESTION]: text, [ANSWER]: undefined } }),
  );
}

/** Only for words that the user gave. Gives back the option that they chose, if any. */
export function answerRun(runs: RunWriter, id: string, words: string): string | undefined {
  const minutes = minutesAllowed(runs.outermost(runs.get(id)));
  // The time that the user took to answer is not the run's.
  const flags = minutes > 0 ? { [MAX_MINUTES]: minutes } : undefined;
  runs.send(runs.outermost(runs.get(id)).run_id, { kind: 'resume', session_id: '', unproven: [], flags });
  runs.send(id, { kind: 'set-data', blocks: { [ANSWER]: words } });
  return recordReply(runs, id, [words], false).run.evidence.choice?.option;
}
