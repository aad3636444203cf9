import type { EventOf, EventOrigin } from '@omk-skills/adapter-kit';
import type { HookOutcome } from '@omk-skills/messages/data';
import { findReserved, pauseIfDriverIsGone } from '@omk-skills/runs/driving';
import { findLegacyRun } from '@omk-skills/runs/start';
import type { Run } from '@omk-skills/schema';
import { isOpen } from '@omk-skills/workflow';
import type { Context } from '../context.ts';
import { summarizeRun, viewRun } from '../view.ts';

export function onSessionStart(
  context: Context,
  event: EventOf<'session-start'>,
  found: Run | undefined,
): HookOutcome {
  const { runs } = context;
  const wasLeft = found?.status === 'active' && runs.isIdle(found);
  const run = wasLeft ? runs.send(found.run_id, { kind: 'pause', pause: { cause: 'idle' } }).run : found;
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
function tell({ runs }: Context, { mute, session }: EventOrigin, outcome: HookOutcome): HookOutcome {
  if (!mute || outcome.kind === 'nothing') return outcome;
  runs.conversation(session).briefing_due = true;
  return { kind: 'nothing' };
}

/** An unfinished run of another conversation: one that is active, or else the project's latest. */
export function offer(context: Context): HookOutcome {
  const { runs, catalog } = context;
  // `omk-skills run` has opened this conversation for that very run, and the first prompt attaches it.
  if (findReserved(runs, process.env)) return { kind: 'nothing' };
  const legacy = findLegacyRun(runs);
  if (legacy) return { kind: 'legacy-offer', skill: catalog.canonical(legacy.skill) };
  const latest = runs.findLatest();
  const active = runs.list().find((one) => one.status === 'active' && !runs.isIdle(one));
  const found = latest?.status === 'active' ? latest : (runs.find(active?.run_id) ?? latest);
  const run = found && pauseIfDriverIsGone(runs, found);
  if (!run || !isOpen(run)) return { kind: 'nothing' };
  const isAtWork = run.status === 'active' && !runs.isIdle(run);
  return {
    kind: isAtWork ? 'active-elsewhere' : 'reminder',
    summary: { ...summarizeRun(context, run), goal: undefined },
  };
}
