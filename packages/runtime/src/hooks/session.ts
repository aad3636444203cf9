import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import type { Decision, EventOf, HookEvent } from '../events.ts';
import { textOf } from '../json-hooks.ts';
import { briefing } from '../messages/briefing.ts';
import { dataBlock } from '../messages/data-block.ts';
import { headline, howToGoOn } from '../messages/standing.ts';
import { importLegacy, legacySkill } from '../runs/legacy.ts';
import { frontRun, isOpen, pause, resume } from '../runs/lifecycle.ts';
import { isIdle } from '../runs/progress.ts';

export function onSessionStart(
  context: Context,
  event: EventOf<'session-start'>,
  front: Run | undefined,
): Decision {
  if (front?.status === 'active' && isIdle(context, front)) pause(context, front, 'it lay idle');
  return tell(context, event, front && isOpen(front) ? whereItWas(context, front) : offer(context));
}

export function onCompacted(context: Context, event: EventOf<'compacted'>, front: Run | undefined): Decision {
  return tell(context, event, front?.status === 'active' ? whereItWas(context, front) : undefined);
}

function tell({ store }: Context, event: HookEvent, text: string | undefined): Decision {
  if (!text) return {};
  if (!event.mute) return { context: text };
  store.conversation(event.session).briefing_due = true;
  return {};
}

export function whereItWas(context: Context, run: Run): string {
  if (run.status !== 'active') return reminder(context, run);
  return briefing(context, run, {
    withSkill: false,
    maxBytes: context.dialect.contextBytes,
    lead: `This conversation is in the middle of ${run.skill}.`,
  });
}

/** Short, so that an unrelated question is simply answered. */
export function reminder(context: Context, run: Run): string {
  const cause = run.reason ? ` It is paused because ${run.reason}.` : '';
  const advice = `Do not work on it now. Answer the user as usual, and add one line: ${howToGoOn(context, run)}`;
  return `${headline(run)}${cause} ${advice}\n${dataBlock('task', run.task, 200)}`;
}

/** The project's latest run, when it is unfinished and nobody is at work on it. */
export function offer(context: Context): string | undefined {
  const legacy = legacySkill(context);
  if (legacy)
    return `[omk] oh-my-kimi left a ${context.catalog.canonical(legacy.skill).slice(0, 64)} run unfinished. Tell the user in one line that its name followed by \`continue\` takes it up.`;
  const run = context.store.latestRun();
  return run && (run.status === 'paused' || (run.status === 'active' && isIdle(context, run)))
    ? reminder(context, run)
    : undefined;
}

/** A conversation that began under oh-my-kimi goes on where it was. */
export function adoptOwnLegacyRun(context: Context, session: string): void {
  const legacy = legacySkill(context);
  if (!session || legacy?.session !== session || frontRun(context, session)) return;
  const run = importLegacy(context, legacy.skill);
  if (!run) return;
  context.store.conversation(session).front = run.run_id;
  if (!isIdle(context, { updated_at: textOf(run.imported?.updated_at) || run.activated_at }))
    resume(context, run, run);
}
