import type { Run } from '@omk-skills/schema';
import { isOpen, MAX_MINUTES, minutesAllowed } from '@omk-skills/workflow';
import type { Workspace } from './context.ts';
import { chainOf, currentRun, outermostOf, resume, send } from './lifecycle.ts';
import { recordReply } from './replies.ts';

// A fresh conversation knows neither the question nor its answer, so both are kept where its briefing shows them.
const QUESTION = 'last-question';
const ANSWER = 'user-answer';

/** Where the work that began with a run has got to: through handoffs and calls, to the innermost run. */
export function followOn(workspace: Workspace, runId: string): Run | undefined {
  const seen = new Set<Run>();
  let run = workspace.store.run(runId);
  while (run && !seen.has(run)) {
    seen.add(run);
    const outermost = outermostOf(workspace, run);
    run = workspace.store.run(outermost.handed_to) ?? outermost;
  }
  return run && (currentRun(workspace, run.session_id) ?? chainOf(workspace, run).find(isOpen) ?? run);
}

export function keepQuestion(run: Run, text: string): void {
  run.data = [
    ...run.data.filter(({ label }) => label !== QUESTION && label !== ANSWER),
    { label: QUESTION, text },
  ];
}

/** Records the user's words as the prompt hook would. Gives back the option that they chose, if any. */
export function takeAnswer(workspace: Workspace, run: Run, words: string): string | undefined {
  const outermost = outermostOf(workspace, run);
  const minutes = minutesAllowed(outermost);
  const owner = { session_id: run.session_id, unproven: run.unproven };
  resume(workspace, run, owner);
  // The time that the user took to answer is not the run's.
  if (minutes > 0)
    send(workspace, outermost, { kind: 'resume', ...owner, flags: { [MAX_MINUTES]: minutes } });
  for (const one of chainOf(workspace, run)) send(workspace, one, { kind: 'turn-began' });
  run.data = [...run.data.filter(({ label }) => label !== ANSWER), { label: ANSWER, text: words }];
  return recordReply(workspace, run, [words], false).run.evidence.choice?.option;
}
