import type { EventOf } from '@omk-skills/adapter-kit';
import type { HookOutcome } from '@omk-skills/messages/data';
import { isVerifying } from '@omk-skills/runs/verify';
import type { Run } from '@omk-skills/schema';
import { listUnheard, type PauseCause, waitsForUser } from '@omk-skills/workflow';
import type { Context } from '../context.ts';
import { findDuePause, pauseForNow } from '../pausing.ts';
import { viewForModel } from '../view.ts';
import { markHaltDue, summarizeAtStop } from './goal.ts';
import { endsByItself } from './jobs.ts';

type Stop = EventOf<'stop'>;

export function onStop(context: Context, event: Stop, found: Run | undefined): HookOutcome {
  const { runs, harness } = context;
  // Reading the skill's own copy shows whether that is damaged.
  if (found) runs.legacyFiles.latest(found.skill);
  // With damaged state nothing is certain, and letting go is the safe side.
  if (!found || runs.damage().length > 0) return { kind: 'nothing' };
  const { run } = runs.send(found.run_id, { kind: 'turn-seen' });

  const conversation = runs.conversation(event.session);
  if (harness.maxHolds) conversation.holds = event.afterHold ? (conversation.holds ?? 0) + 1 : undefined;
  if (run.status === 'active' && run.handed_back) return { kind: 'nothing' };

  const hasSubagents = event.backgroundWork ?? conversation.subagents.some(({ erred }) => !erred);
  const isBusy =
    hasSubagents || event.jobs?.some(endsByItself) || isVerifying(context.runs.project.root, run.run_id);
  const hasNews = listUnheard(run).length > 0;
  if (run.status !== 'active' || (waitsForUser(run) && !hasNews)) {
    if (run.driving && !hasSubagents) conversation.stopped_in = run.run_id;
    return allowStop(context, event, run, 'end-goal');
  }
  if (isBusy && harness.wakesAfterBackgroundWork && !hasNews) {
    runs.send(run.run_id, { kind: 'wait', for: 'background' });
    return { kind: 'nothing' };
  }

  const cause = causeToPause(context, event, run);
  const stopped = cause ? run : runs.send(run.run_id, { kind: 'stop' }).run;
  const pausedFor = cause ?? (stopped.pause as PauseCause | undefined);
  if (pausedFor) return allowStop(context, event, pauseForNow(runs, run.run_id, pausedFor), 'paused-at-stop');
  // The harness begins the next turn by itself, and the model is not sent anything.
  if (event.mute) return { kind: 'nothing' };
  const hasBackgroundWork = isBusy || Boolean(event.jobs?.length);
  return {
    kind: 'held',
    view: viewForModel(context, stopped),
    hasBackgroundWork,
  };
}

function allowStop(
  context: Context,
  { mute }: Stop,
  run: Run,
  kind: 'end-goal' | 'paused-at-stop',
): HookOutcome {
  const ended = context.runs.send(run.run_id, { kind: 'turn-ended' }).run;
  if (!mute) return { kind, summary: summarizeAtStop(context, ended) };
  markHaltDue(context, ended);
  return { kind: 'nothing' };
}

function causeToPause(context: Context, { planMode, session }: Stop, run: Run): PauseCause | undefined {
  if (planMode) return { cause: 'plan-mode' };
  if (context.runs.isIdle(run)) return { cause: 'idle' };
  const remedy =
    run.unproven.includes('writes') && context.harness.remedies?.writes?.(context.runs.project.root);
  if (remedy) return { cause: 'unwritable', detail: remedy };
  const { holds = 0 } = context.runs.conversation(session);
  const isLast = holds >= (context.harness.maxHolds ?? Number.POSITIVE_INFINITY);
  return findDuePause(context.runs, run) ?? (isLast ? { cause: 'holds', detail: holds } : undefined);
}
