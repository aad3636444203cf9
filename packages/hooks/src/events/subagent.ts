import type { EventOf } from '@omk-skills/adapter-kit';
import { readVerdict, saysItFailed } from '@omk-skills/intent';
import type { HookOutcome } from '@omk-skills/runs';
import { buildBrief, type Context, isAwaited, judge, namesFile, send } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { findOpenDoubts, judgedNow } from '@omk-skills/workflow';

export function onSubagentStart(
  context: Context,
  { session, id, role, mute }: EventOf<'subagent-start'>,
  run: Run | undefined,
): HookOutcome {
  if (run?.status !== 'active') return { kind: 'nothing' };
  // A verdict is about the files as the role found them, not as they are when it ends.
  const judged = isAwaited(context, run, role, 'report') ? judgedNow(judge(context, run)) : undefined;
  const reviews = isAwaited(context, run, role, 'verdict');
  // Where this answer reaches nobody, the reviewer gets its brief when it tries to stop.
  context.store
    .conversation(session)
    .subagents.push({ id, judged, reviewer: reviews && mute ? role : undefined });
  return reviews
    ? { kind: 'brief', brief: buildBrief(context, run, role), isLate: false }
    : { kind: 'nothing' };
}

/** No stop waits for it any longer. It stays on the list, so that a late verdict is about the files that it found. */
export function onSubagentError({ store }: Context, { session, id }: EventOf<'subagent-error'>): HookOutcome {
  for (const subagent of store.conversation(session).subagents) if (subagent.id === id) subagent.erred = true;
  return { kind: 'nothing' };
}

export function onSubagentStop(
  context: Context,
  { session, id, role, report }: EventOf<'subagent-stop'>,
  run: Run | undefined,
): HookOutcome {
  const { subagents } = context.store.conversation(session);
  // Without an id or a role, all that is known is that one of them has ended.
  const index = id || role ? subagents.findIndex((subagent) => subagent.id === id) : subagents.length - 1;
  const [started] = index < 0 ? [] : subagents.splice(index, 1);
  for (const other of subagents) delete other.stops;
  if (run?.status !== 'active' || !isAwaited(context, run, role, 'report') || !report.trim())
    return { kind: 'nothing' };

  const reviews = isAwaited(context, run, role, 'verdict');
  const doubted = (): string[] => findOpenDoubts(judge(context, run)).map(({ path }) => path);
  send(context, run, {
    kind: 'reported',
    role,
    verdict: readVerdict(report),
    failed: saysItFailed(report) || undefined,
    findings: reviews ? report : undefined,
    judged: started?.judged ?? judgedNow(judge(context, run)),
    names: reviews ? (path) => namesFile(report, path, doubted()) : undefined,
  });
  return { kind: 'nothing' };
}
