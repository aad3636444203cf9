import type { Run } from '@omk-skills/schema';
import { getMachine, goesOnward } from '@omk-skills/workflow';
import { advance } from './advance.ts';
import type { Context } from './context.ts';
import { hasWorkflow } from './create.ts';
import { handOff, successors } from './handoff.ts';

/** Takes the moves that the workflows leave to the runtime, and the only open handoff. Gives back the current run. */
export function goOnward(context: Context, from: Run): Run {
  const visited = new Set<string>();
  let current = from;
  // A circle of open moves is gone round once.
  while (!visited.has(`${current.skill} ${current.phase}`)) {
    visited.add(`${current.skill} ${current.phase}`);
    current = stepFrom(context, current);
  }
  return current;
}

function stepFrom(context: Context, run: Run): Run {
  if (run.status === 'active') return advance(context, run, { kind: 'onward' });
  if (run.status !== 'complete' || run.handed_to) return run;
  const [only, ...others] = successors(context, run).filter(({ obstacles }) => obstacles.length === 0);
  const isPlain = !only || others.length > 0 || !hasWorkflow(context.catalog.find(only.skill));
  return isPlain ? run : (handOff(context, run, only.skill).current ?? run);
}

/** Whether the runtime may go on by itself once the run has entered that phase. */
export function leadsOnward({ store }: Context, run: Run, name: string): boolean {
  const phase = getMachine(run.definition).phases.get(name);
  const caller = phase?.final ? store.run(run.caller) : undefined;
  // Working phases are left by a later command, when the work is done.
  return caller ? goesOnward(caller, caller.phase) : phase?.['waits-for'] === 'user' && goesOnward(run, name);
}
