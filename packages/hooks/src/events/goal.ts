import type { EventOf } from '@omk-skills/adapter-kit';
import type { HookOutcome, RunSummary } from '@omk-skills/messages/data';
import type { Run } from '@omk-skills/schema';
import { waitsForUser } from '@omk-skills/workflow';
import type { Context } from '../context.ts';
import { pauseForNow } from '../pausing.ts';
import { summarizeRun, viewRun } from '../view.ts';

const MAX_REMINDERS = 3;

const isAtWork = (run: Run): boolean => run.status === 'active' && !waitsForUser(run);

/** Tracks the goal that drives a run, and vetoes one thing: calling it complete when the run is not. */
export function onGoal(context: Context, event: EventOf<'goal'>, run: Run | undefined): HookOutcome {
  const conversation = context.runs.conversation(event.session);
  const isRunning = run?.status === 'active';
  if (event.status === 'active') {
    // Outside a run, a goal is the user's own.
    if (isRunning) conversation.goal_reminders = 0;
    // It takes the place of the run's, which is then no longer to be ended.
    else if (run?.status === 'complete') delete conversation.goal_reminders;
    return { kind: 'nothing' };
  }
  const isOurs = conversation.goal_reminders !== undefined;
  if (event.status === 'complete' && run && (isRunning || (isOurs && run.status === 'paused')))
    return { kind: 'goal-vetoed', view: viewRun(context, run) };
  delete conversation.goal_reminders;
  delete conversation.halt_due;
  if (isOurs && isRunning && !waitsForUser(run) && !run.handed_back)
    pauseForNow(context.runs, run.run_id, { cause: 'goal-blocked' });
  return { kind: 'nothing' };
}

/** A goal that outlives its run would start turn after turn, so the model is reminded of it, a few times. */
export function summarizeAtStop(context: Context, run: Run): RunSummary {
  const summary = summarizeRun(context, run);
  const conversation = context.runs.conversation(run.session_id);
  const reminders = conversation.goal_reminders;
  if (reminders !== undefined)
    conversation.goal_reminders = reminders + 1 < MAX_REMINDERS ? reminders + 1 : undefined;
  return summary.goal === 'ask' ? { ...summary, goal: 'suspend' } : summary;
}

/** For an event whose answer the harness discards. Only a goal would keep the model going. */
export function markHaltDue({ runs }: Context, run: Run): void {
  const conversation = runs.conversation(run.session_id);
  if (conversation.goal_reminders !== undefined) conversation.halt_due = (conversation.halt_due ?? 0) + 1;
}

/** Refuses one call, which is the quickest way left to tell the model that its goal has to end. */
export function onAction(
  context: Context,
  { session }: EventOf<'action'>,
  run: Run | undefined,
): HookOutcome {
  const conversation = context.runs.conversation(session);
  const isDue = conversation.halt_due !== undefined;
  delete conversation.halt_due;
  if (!isDue || !run || isAtWork(run)) return { kind: 'nothing' };
  return { kind: 'halted', summary: summarizeAtStop(context, run) };
}

/** A hold here comes a turn late, so it is kept for a model that went a whole turn without a call to refuse. */
export function onGoalGoesOn(
  context: Context,
  { session, mute }: EventOf<'goal-goes-on'>,
  run: Run | undefined,
): HookOutcome {
  const conversation = context.runs.conversation(session);
  if (mute || (conversation.halt_due ?? 0) < 2 || !run || isAtWork(run)) return { kind: 'nothing' };
  conversation.halt_due = 0;
  return { kind: 'end-goal', summary: summarizeAtStop(context, run) };
}
