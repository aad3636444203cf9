import type { EventOf, EventOrigin } from '@omk-skills/adapter-kit';
import type { Context, HookOutcome } from '@omk-skills/runs';
import { isIdle, legacySkill, pause, summarizeRun, viewRun } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { isOpen } from '@omk-skills/workflow';

export function onSessionStart(
  context: Context,
  event: EventOf<'session-start'>,
  run: Run | undefined,
): HookOutcome {
  if (run?.status === 'active' && isIdle(context, run)) pause(context, run, { cause: 'idle' });
  if (!run || !isOpen(run)) return tell(context, event, offer(context));
  return tell(
    context,
    event,
    run.status === 'active'
      ? { kind: 'where-it-was', view: viewRun(context, run) }
      : { kind: 'reminder', summary: summarizeRun(context, run) },
  );
}

export function onCompacted(
  context: Context,
  event: EventOf<'compacted'>,
  run: Run | undefined,
): HookOutcome {
  if (run?.status !== 'active') return { kind: 'nothing' };
  return tell(context, event, { kind: 'where-it-was', view: viewRun(context, run) });
}

/** Where the harness discards this event's answer, the next one that it hears makes up for it. */
function tell({ store }: Context, { mute, session }: EventOrigin, outcome: HookOutcome): HookOutcome {
  if (!mute || outcome.kind === 'nothing') return outcome;
  store.conversation(session).briefing_due = true;
  return { kind: 'nothing' };
}

/** An unfinished run of another conversation: one that is active, or else the project's latest. */
export function offer(context: Context): HookOutcome {
  const { store, catalog } = context;
  const legacy = legacySkill(context);
  if (legacy) return { kind: 'legacy-offer', skill: catalog.canonical(legacy.skill) };
  const latest = store.latestRun();
  const active = store.summaries().find((one) => one.status === 'active' && !isIdle(context, one));
  const run = latest?.status === 'active' ? latest : (store.run(active?.run_id) ?? latest);
  if (!run || !isOpen(run)) return { kind: 'nothing' };
  const isAtWork = run.status === 'active' && !isIdle(context, run);
  return {
    kind: isAtWork ? 'active-elsewhere' : 'reminder',
    summary: { ...summarizeRun(context, run), goal: undefined },
  };
}
