import type { EventOf } from '@omk-skills/adapter-kit';
import { BRIEF_OPENING } from '@omk-skills/messages';
import type { HookOutcome } from '@omk-skills/messages/data';
import type { RunWriter } from '@omk-skills/runs';
import { buildBrief, getsBrief, isAwaited, isReviewedOutside, recordReport } from '@omk-skills/runs/review';
import type { Conversation, Run } from '@omk-skills/schema';
import { findSettledVerdict, judgedNow } from '@omk-skills/workflow';
import type { Context } from '../context.ts';

const MAX_REMEMBERED = 20;

export function onDelegation(
  { runs }: Context,
  { role }: EventOf<'delegation'>,
  run: Run | undefined,
): HookOutcome {
  if (run?.status !== 'active' || !getsBrief(runs, run, role)) return { kind: 'nothing' };
  if (isReviewedOutside(runs, run, role)) return askOutside(runs, run, role);
  return { kind: 'brief', brief: buildBrief(runs, run, role) };
}

/** The model asks for a review as it always does, and `omk-skills run` takes it from there. */
function askOutside(runs: RunWriter, run: Run, role: string): HookOutcome {
  const settled = findSettledVerdict(runs.judge(run), role);
  if (!settled) runs.send(run.run_id, { kind: 'review-asked', role });
  return { kind: 'reviewed-outside', role, settled };
}

export function onSubagentStart(
  { runs }: Context,
  { session, id, role, mute, prompt = '' }: EventOf<'subagent-start'>,
  run: Run | undefined,
): HookOutcome {
  if (run?.status !== 'active') return { kind: 'nothing' };
  if (isReviewedOutside(runs, run, role)) {
    const outcome = askOutside(runs, run, role);
    return mute ? { kind: 'nothing' } : outcome;
  }
  // A verdict is about the files as the role found them, not as they are when it ends.
  const judged = isAwaited(runs, run, role, 'report') ? judgedNow(runs.judge(run)) : undefined;
  const reviews = getsBrief(runs, run, role);
  const isBriefed = reviews && (!mute || prompt.includes(BRIEF_OPENING));
  runs.conversation(session).subagents.push({ id, judged, reviewer: isBriefed ? role : undefined });
  return reviews && !mute ? { kind: 'brief', brief: buildBrief(runs, run, role) } : { kind: 'nothing' };
}

/** One that failed, or was interrupted with its turn, never reports. A reviewer in the background still may. */
export function giveUpOnSubagents(conversation: Conversation): void {
  conversation.subagents = conversation.subagents
    .filter(({ reviewer }) => reviewer)
    .slice(-MAX_REMEMBERED)
    .map((subagent) => ({ ...subagent, erred: true }));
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
  const index = findStarted(subagents, id);
  const [started] = index < 0 ? [] : subagents.splice(index, 1);
  // The verdict of a role that had no brief rests on what the author told it.
  if (run && !started?.reviewer && isAwaited(runs, run, role, 'verdict')) return { kind: 'nothing' };
  if (run && role) recordReport(runs, run.run_id, { role, text: report, judged: started?.judged });
  return { kind: 'nothing' };
}

/** Where the id is only the role's name, several may have it. Without one, all that is known is that one has ended. */
function findStarted(subagents: Conversation['subagents'], id: string): number {
  const running = subagents.findIndex((one) => !one.erred && (one.id === id || id === ''));
  return running >= 0 ? running : subagents.findLastIndex((one) => one.id === id);
}
