import type { Judge } from '../machine.ts';
import { pauseChain } from './lifecycle.ts';

export interface Import {
  /** As oh-my-kimi saved it. */
  state: Record<string, unknown>;
}

/** Takes the place of `begin` for a run that oh-my-kimi began. It is left paused, in the phase that it had reached. */
export function importState(judge: Judge, { state }: Import): void {
  const { run, machine, facts } = judge;
  const { phase, iteration, activated_at } = state;
  const isWorkingPhase =
    typeof phase === 'string' && machine.phases.has(phase) && !machine.phases.get(phase)?.final;
  const first = machine.start.find(({ when }) => judge.areMet(when)) ?? machine.start[0];
  run.phase = isWorkingPhase ? phase : (first?.phase ?? '');
  if (Number.isSafeInteger(iteration) && Number(iteration) > 0) run.iteration = Number(iteration);
  const began = new Date(typeof activated_at === 'string' ? activated_at : '');
  if (!Number.isNaN(began.getTime())) run.activated_at = began.toISOString();
  run.imported = state;
  run.history.push({ at: facts.now, phase: run.phase, tree: run.start_tree });
  pauseChain([judge], { cause: 'left-by-predecessor' });
}
