import type { EventOf } from '@omk-skills/adapter-kit';
import { asksToWaive, isBareContinue, readStop, TAKES_ASSENT } from '@omk-skills/intent';
import type { HookOutcome } from '@omk-skills/messages/data';
import { findChosenOption, recordRemark, recordReply } from '@omk-skills/runs/replies';
import type { Run } from '@omk-skills/schema';
import { isOpen, waitsForUser } from '@omk-skills/workflow';
import type { Context } from '../context.ts';
import { viewAside } from '../told.ts';
import { summarizeRun, viewRun } from '../view.ts';
import type { Prompt } from './read-event.ts';
import { offer } from './session.ts';
import { stopByWord } from './stop-word.ts';

/** A prompt that names no skill: an answer to the run, or a change of subject. */
export function onPlainPrompt(
  context: Context,
  { session, typed, steering }: Prompt,
  run: Run | undefined,
): HookOutcome {
  const { runs } = context;
  const conversation = runs.conversation(session);
  const isDue = conversation.briefing_due === true;
  delete conversation.briefing_due;
  if (!run || !isOpen(run)) {
    // Forgetting a finished run puts this conversation's prompts back on the fast path.
    if (conversation.goal_reminders === undefined) delete conversation.front;
    delete conversation.told_what_to_type;
    return isDue ? offer(context) : { kind: 'nothing' };
  }
  // Later on, "continue" or "yes" is about whatever the conversation has turned to.
  if (run.status === 'paused' && !isDue) return { kind: 'nothing' };

  const goesOn = (): boolean =>
    isBareContinue(typed) || findChosenOption(runs, run, typed) !== undefined || asksToWaive(typed);
  if (run.status === 'paused') {
    if (!goesOn()) return remind(context, run.run_id, typed);
    runs.send(run.run_id, { kind: 'resume', session_id: session, unproven: run.unproven });
  } else if (!steering && !run.waiting && !waitsForUser(run) && !goesOn()) {
    // Stop would have been held, so the turn before this prompt was interrupted.
    runs.send(run.run_id, { kind: 'pause', pause: { cause: 'interrupted' } });
    return remind(context, run.run_id, typed);
  }
  return onReply(context, run.run_id, [typed], { byPrompt: true, isDue });
}

/** The first words after a pause may be why the user stopped the work, so they are kept for when it goes on. */
function remind(context: Context, id: string, typed: string): HookOutcome {
  recordRemark(context.runs, id, typed);
  return { kind: 'reminder', summary: summarizeRun(context, context.runs.get(id)) };
}

/** The user answered through the harness's ask tool. */
export function onAnswer(
  context: Context,
  { answers }: EventOf<'answer'>,
  run: Run | undefined,
): HookOutcome {
  const [first, ...more] = answers;
  if (run?.status !== 'active' || first === undefined) return { kind: 'nothing' };
  const stop =
    more.length === 0 &&
    !findChosenOption(context.runs, run, first, true) &&
    readStop(first.replace(/^\$/, ''));
  return stop
    ? stopByWord(context, run, stop)
    : onReply(context, run.run_id, answers, { byPrompt: false, isDue: false });
}

function onReply(
  context: Context,
  id: string,
  answers: string[],
  { byPrompt, isDue }: { byPrompt: boolean; isDue: boolean },
): HookOutcome {
  const { run, hasDecided, waived, waivable } = recordReply(context.runs, id, answers, !byPrompt);
  const view = isDue ? { ...viewRun(context, run), isBriefingDue: true } : viewAside(context, run);
  const conversation = context.runs.conversation(run.session_id);
  const place = `${run.run_id} ${run.phase}`;
  // An option that stands alone, such as leaving an interview early, is not what was asked.
  const isAsking = view.options.length > 1 || view.options.some((option) => TAKES_ASSENT.includes(option));
  const addsToTask = run.remarks?.at(-1)?.at === context.runs.now;
  if (hasDecided || waivable || !isAsking || conversation.told_what_to_type === place)
    return { kind: 'replied', view, byPrompt, addsToTask, waived, waivable };
  conversation.told_what_to_type = place;
  return { kind: 'replied', view, byPrompt, addsToTask, waived, whatToType: view.options };
}
