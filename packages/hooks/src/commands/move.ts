import type { Context, Moved } from '@omk-skills/runs';
import { advance, chainOf, goOnward, listChecks, outermostOf, viewRun } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import type { RunEvent } from '@omk-skills/workflow';
import { viewIntroduction, viewNews } from '../told.ts';

/** Puts an event that may move the run, and says where that has led. */
export function moveBy(context: Context, run: Run, event: RunEvent, onward = false): Moved {
  const [from, outermost, earlier] = [run.phase, outermostOf(context, run), chainOf(context, run)];
  const moved = advance(context, run, event);
  const current = onward ? goOnward(context, moved) : moved;
  const hasEntered = run.phase !== from;
  if (current === run) return { view: viewNews(context, run), hasEntered };
  const left = { view: viewRun(context, run), hasEntered, callerSkill: context.store.run(run.caller)?.skill };
  if (earlier.includes(current)) return { ...left, current: viewNews(context, current) };

  const caller = context.store.run(current.caller);
  const begun = {
    caller: caller && viewRun(context, caller),
    ...(outermost.handed_to && {
      after: viewRun(context, outermost),
      checkList: listChecks(context, current),
    }),
  };
  return { ...left, current: viewIntroduction(context, current), begun };
}
