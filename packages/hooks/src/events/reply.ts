import type { EventOf } from '@omk-skills/adapter-kit';
import { isBareContinue, readStop, TAKES_ASSENT } from '@omk-skills/intent';
import type { Context, HookOutcome } from '@omk-skills/runs';
import {
  findChosenOption,
  pause,
  readWaivers,
  recordReply,
  resume,
  summarizeRun,
  viewRun,
} from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { isOpen, waitsForUser } from '@omk-skills/workflow';
import { viewAside } from '../told.ts';
import type { Prompt } from './read-event.ts';
import { offer } from './session.ts';
import { stopByWord } from './stop-word.ts';

/** A prompt that names no skill: an answer to the run, or a change of subject. */
export function onPlainPrompt(
  context: Context,
  { session, typed, steering }: Prompt,
  run: Run | undefined,
): HookOutcome {
  const conversation = context.store.conversation(session);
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
    isBareContinue(typed) ||
    findChosenOption(context, run, typed) !== undefined ||
    readWaivers(context, run, typed).length > 0;
  if (run.status === 'paused') {
    if (!goesOn()) return { kind: 'reminder', summary: summarizeRun(context, run) };
    resume(context, run, { session_id: session, unproven: run.unproven });
  } else if (!steering && !run.waiting && !waitsForUser(run) && !goesOn()) {
    // Stop would have been held, so the turn before this prompt was interrupted.
    pause(context, run, { cause: 'interrupted' });
    return { kind: 'reminder', summary: summarizeRun(context, run) };
  }
  return replied(context, run, [typed], { byPrompt: true, isDue });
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
    more.length === 0 && !findChosenOption(context, run, first, true) && readStop(first.replace(/^\$/, ''));
  return stop
    ? stopByWord(context, run, stop)
    : replied(context, run, answers, { byPrompt: false, isDue: false });
}

function replied(
  context: Context,
  current: Run,
  answers: string[],
  { byPrompt, isDue }: { byPrompt: boolean; isDue: boolean },
): HookOutcome {
  const { run, hasDecided } = recordReply(context, current, answers, !byPrompt);
  const view = isDue ? { ...viewRun(context, run), isBriefingDue: true } : viewAside(context, run);
  const conversation = context.store.conversation(run.session_id);
  const place = `${run.run_id} ${run.phase}`;
  // An option that stands alone, such as leaving an interview early, is not what was asked.
  const isAsking = view.options.length > 1 || view.options.some((option) => TAKES_ASSENT.includes(option));
  if (hasDecided || !isAsking || conversation.told_what_to_type === place)
    return { kind: 'replied', view, byPrompt };
  conversation.told_what_to_type = place;
  return { kind: 'replied', view, byPrompt, whatToType: view.options };
}
