// The changes that `omk-skills run` makes to the run that it drives.
import { pauseReason } from '@omk-skills/messages';
import { changeRuns, type RunWriter } from '@omk-skills/runs';
import { reserveRun } from '@omk-skills/runs/driving';
import { recordReply } from '@omk-skills/runs/replies';
import { MAX_MINUTES, minutesAllowed, type PauseCause } from '@omk-skills/workflow';
import type { Progress } from './progress.ts';

// A fresh conversation knows neither the question nor its answer, so both are kept where its briefing shows them.
const QUESTION = 'last-question';
const ANSWER = 'user-answer';

function change<Result>(root: string, step: (runs: RunWriter) => Result): Result {
  return changeRuns(root, { explainPause: pauseReason }, step).result;
}

/** Gives back the variables that hand the run to the next conversation, or nothing if somebody else has taken it. */
export function reserveForConversation(
  root: string,
  seen: Progress,
  driver: string,
): Record<string, string> | undefined {
  return change(root, (runs) => {
    const { run_id, session_id, pause } = runs.get(seen.run_id);
    if (session_id !== seen.conversation) return undefined;
    if (pause?.cause === 'holds') runs.send(run_id, { kind: 'resume', session_id: '', unproven: [] });
    return reserveRun(runs, run_id, driver);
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
