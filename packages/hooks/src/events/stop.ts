import type { EventOf } from '@omk-skills/adapter-kit';
import type { Context, HookOutcome } from '@omk-skills/runs';
import {
  buildBrief,
  chainOf,
  isIdle,
  isVerifying,
  overtime,
  pauseForNow,
  send,
  viewForModel,
} from '@omk-skills/runs';
import type { Conversation, Run } from '@omk-skills/schema';
import { type PauseCause, waitsForUser } from '@omk-skills/workflow';
import { summarizeAtStop } from './goal.ts';
import { endsByItself } from './jobs.ts';

type Stop = EventOf<'stop'>;

export function onStop(context: Context, event: Stop, run: Run | undefined): HookOutcome {
  const { store, harness } = context;
  if (run) store.latest(run.skill);
  // With damaged state nothing is certain, and letting go is the safe side.
  if (!run || store.records.damage.length > 0) return { kind: 'nothing' };

  const conversation = store.conversation(event.session);
  if (event.maybeSubagent && isSubagents(conversation)) {
    const role = conversation.subagents.find(({ reviewer }) => reviewer)?.reviewer;
    return role && run.status === 'active'
      ? { kind: 'brief', brief: buildBrief(context, run, role), isLate: true }
      : { kind: 'nothing' };
  }
  if (harness.maxHolds) conversation.holds = event.afterHold ? (conversation.holds ?? 0) + 1 : undefined;
  if (run.status !== 'active' || waitsForUser(run)) return allowStop(context, run, 'end-goal');

  const hasSubagents =
    event.backgroundWork ?? (!event.maybeSubagent && conversation.subagents.some(({ erred }) => !erred));
  const isBusy =
    hasSubagents || event.jobs?.some(endsByItself) || isVerifying(context.project.root, run.run_id);
  if (isBusy && harness.wakesAfterBackgroundWork) {
    send(context, run, { kind: 'wait', for: 'background' });
    return { kind: 'nothing' };
  }

  const cause = causeToPause(context, event, run);
  if (!cause) send(context, run, { kind: 'stop' });
  const pausedFor = cause ?? (run.pause as PauseCause | undefined);
  if (pausedFor) {
    pauseForNow(context, run, pausedFor);
    return allowStop(context, run, 'paused-at-stop');
  }
  const hasBackgroundWork = isBusy || Boolean(event.jobs?.length);
  return {
    kind: 'held',
    view: viewForModel(context, run),
    maybeSubagent: event.maybeSubagent === true,
    hasBackgroundWork,
  };
}

/**
 * Where a subagent's stop looks like the main agent's. Each stops once and then reports, so more stops than that
 * with no report between mean that it has died.
 */
function isSubagents({ subagents }: Conversation): boolean {
  for (const subagent of subagents) subagent.stops = (subagent.stops ?? 0) + 1;
  return subagents.some(({ stops = 0 }) => stops <= subagents.length + 1);
}

function allowStop(context: Context, run: Run, kind: 'end-goal' | 'paused-at-stop'): HookOutcome {
  for (const one of chainOf(context, run)) if (!one.idle_tree) send(context, one, { kind: 'turn-ended' });
  return { kind, summary: summarizeAtStop(context, run) };
}

function causeToPause(context: Context, { planMode, session }: Stop, run: Run): PauseCause | undefined {
  if (planMode) return { cause: 'plan-mode' };
  if (isIdle(context, run)) return { cause: 'idle' };
  const remedy = run.unproven.includes('writes') && context.harness.remedies?.writes?.(context.project.root);
  if (remedy) return { cause: 'unwritable', detail: remedy };
  const { holds = 0 } = context.store.conversation(session);
  const isLast = holds >= (context.harness.maxHolds ?? Number.POSITIVE_INFINITY);
  return overtime(context, run) ?? (isLast ? { cause: 'holds', detail: holds } : undefined);
}
