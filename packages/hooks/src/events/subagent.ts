import type { EventOf } from '@omk-skills/adapter-kit';
import type { HookOutcome } from '@omk-skills/messages/data';
import { buildBrief, getsBrief, isAwaited, recordReport } from '@omk-skills/runs/review';
import type { Run } from '@omk-skills/schema';
import { judgedNow } from '@omk-skills/workflow';
import type { Context } from '../context.ts';

export function onSubagentStart(
  { runs }: Context,
  { session, id, role, mute }: EventOf<'subagent-start'>,
  run: Run | undefined,
): HookOutcome {
  if (run?.status !== 'active') return { kind: 'nothing' };
  // A verdict is about the files as the role found them, not as they are when it ends.
  const judged = isAwaited(runs, run, role, 'report') ? judgedNow(runs.judge(run)) : undefined;
  const reviews = getsBrief(runs, run, role);
  // Where this answer reaches nobody, the reviewer gets its brief when it tries to stop.
  runs.conversation(session).subagents.push({ id, judged, reviewer: reviews && mute ? role : undefined });
  return reviews ? { kind: 'brief', brief: buildBrief(runs, run, role), isLate: false } : { kind: 'nothing' };
}

/** No stop waits for it any longer. It stays on the list, so that a late verdict is about the files that it found. */
export function onSubagentError({ runs }: Context, { session, id }: EventOf<'subagent-error'>): HookOutcome {
  for (const subagent of runs.conversation(session).subagents) if (subagent.id === id) subagent.erred = true;
  return { kind: 'nothing' };
}

export function onSubagentStop(
  { runs }: Context,
  { session, id, role, report }: EventOf<'subagent-stop'>,
  run: Run | undefined,
): HookOutcome {
  const { subagents } = runs.conversation(session);
  // Without an id or a role, all that is known is that one of them has ended.
  const index = id || role ? subagents.findIndex((subagent) => subagent.id === id) : subagents.length - 1;
  const [started] = index < 0 ? [] : subagents.splice(index, 1);
  for (const other of subagents) delete other.stops;
  if (run && role) recordReport(runs, run.run_id, { role, text: report, judged: started?.judged });
  return { kind: 'nothing' };
}
