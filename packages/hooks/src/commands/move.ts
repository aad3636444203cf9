import type { Moved } from '@omk-skills/messages/data';
import type { RunWriter } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import type { RunEvent } from '@omk-skills/workflow';
import type { Context } from '../context.ts';
import { viewIntroduction, viewNews } from '../told.ts';
import { listChecks, viewRun } from '../view.ts';

/** Sends an event that may move the run, and says where that has led. */
export function moveBy(context: Context, id: string, event: RunEvent, onward = false): Moved {
  const { runs } = context;
  const before = runs.get(id);
  const knownIds = runs.chain(before).map(({ run_id }) => run_id);
  const sent = runs.send(id, event);
  const reached = sent.entered ?? sent.run;
  const current = onward ? goOnward(runs, reached) : reached;

  const run = runs.get(id);
  const hasEntered = run.phase !== before.phase;
  if (current.run_id === id) return { view: viewNews(context, run), hasEntered };
  const left = { view: viewRun(context, run), hasEntered, callerSkill: runs.find(run.caller)?.skill };
  // A conversation that began with a pass has not been told of its caller.
  const viewCaller = run.pass ? viewIntroduction : viewNews;
  if (knownIds.includes(current.run_id)) return { ...left, current: viewCaller(context, current) };

  const caller = runs.find(current.caller);
  const outermost = runs.outermost(run);
  const handedOff = outermost.handed_to && {
    after: viewRun(context, outermost),
    checkList: listChecks(context, current),
  };
  const begun = { caller: caller && viewRun(context, caller), ...handedOff };
  return { ...left, current: viewIntroduction(context, current), begun };
}

/** Takes the moves that the workflows leave to the runtime. A circle of open moves is gone round once. */
function goOnward(runs: RunWriter, from: Run): Run {
  const visited = new Set<string>();
  let current = from;
  while (!visited.has(`${current.skill} ${current.phase}`)) {
    visited.add(`${current.skill} ${current.phase}`);
    const { run, entered } = runs.send(current.run_id, { kind: 'onward' });
    current = entered ?? run;
  }
  return current;
}
