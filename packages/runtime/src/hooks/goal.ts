import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import type { Decision, EventOf } from '../events.ts';
import { goalAdvice } from '../messages/goal.ts';
import { headline, standing } from '../messages/standing.ts';
import { barRestart, pause, waitsForUser } from '../runs/lifecycle.ts';

const MAX_REMINDERS = 3;

/** Tracks the goal that drives a run, and vetoes one thing: calling it complete when the run is not. */
export function onGoal(context: Context, event: EventOf<'goal'>, front: Run | undefined): Decision {
  const conversation = context.store.conversation(event.session);
  const isRunning = front?.status === 'active';
  if (event.status === 'active') {
    // Outside a run, a goal is the user's own.
    if (isRunning) conversation.goal_reminders = 0;
    return {};
  }
  const isOurs = conversation.goal_reminders !== undefined;
  if (event.status === 'complete' && front && (isRunning || (isOurs && front.status === 'paused'))) {
    return { hold: `The goal is not complete, because ${front.skill} is not.\n${standing(context, front)}` };
  }
  delete conversation.goal_reminders;
  if (isOurs && isRunning && !waitsForUser(front)) {
    pause(context, front, 'the model reported its goal as blocked');
    barRestart(context, front);
    conversation.briefing_due = true;
  }
  return {};
}

/** A goal that outlives its run would start turn after turn. */
export function remindToEndGoal(context: Context, run: Run): Decision {
  const conversation = context.store.conversation(run.session_id);
  const reminders = conversation.goal_reminders;
  if (reminders === undefined) return {};
  const hold = [headline(run), ...goalAdvice(context, run)].join('\n');
  conversation.goal_reminders = reminders + 1 < MAX_REMINDERS ? reminders + 1 : undefined;
  return { hold };
}
