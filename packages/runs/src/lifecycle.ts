import type { Run } from '@omk-skills/schema';
import { isOpen, type PauseCause, type Resumption, type RunEvent, transition } from '@omk-skills/workflow';
import type { Workspace } from './context.ts';
import { gatherFacts } from './run-facts.ts';

const DEFAULT_IDLE_MINUTES = 240;

/** Puts an event to a run, and keeps the result in the same object, which the store and the caller hold. */
export function send(
  { project, now }: Workspace,
  run: Run,
  event: RunEvent,
): ReturnType<typeof transition>['effects'] {
  const { run: next, effects } = transition(run, event, gatherFacts(project, run, now));
  for (const key of Object.keys(run)) if (!(key in next)) Reflect.deleteProperty(run, key);
  Object.assign(run, next);
  return effects;
}

/** A conversation's current run, if it still owns that. An empty owner matches nobody. */
export function currentRun(workspace: Workspace, session: string): Run | undefined {
  const { store } = workspace;
  const run = session ? store.run(store.conversation(session).front) : undefined;
  // A writer that stalled through a cancel may have gone on to start it.
  if (run && store.run(run.caller)?.status === 'cancelled') send(workspace, run, { kind: 'cancel' });
  return run?.session_id === session ? run : undefined;
}

/** A run with those that it called and those that called it, the innermost first. They share their fate. */
export function chainOf({ store }: Workspace, run: Run): [Run, ...Run[]] {
  const chain: [Run, ...Run[]] = [run];
  for (let inner = store.run(run.callee); inner && !chain.includes(inner); inner = store.run(inner.callee))
    chain.unshift(inner);
  for (let outer = store.run(run.caller); outer && !chain.includes(outer); outer = store.run(outer.caller))
    chain.push(outer);
  return chain;
}

export function outermostOf(workspace: Workspace, run: Run): Run {
  return chainOf(workspace, run).at(-1) ?? run;
}

export function makeCurrent(workspace: Workspace, run: Run): void {
  const previous = currentRun(workspace, run.session_id);
  if (previous?.status === 'active' && !chainOf(workspace, run).includes(previous))
    pause(workspace, previous, { cause: 'superseded', detail: run.skill });
  workspace.store.conversation(run.session_id).front = run.run_id;
}

export function pause(workspace: Workspace, run: Run, cause: PauseCause): void {
  for (const one of chainOf(workspace, run)) send(workspace, one, { kind: 'pause', ...cause });
  barRestart(workspace, run);
}

/** The same, such that a bare "continue" in the next prompt takes it up again. */
export function pauseForNow(workspace: Workspace, run: Run, cause: PauseCause): void {
  pause(workspace, run, cause);
  workspace.store.conversation(run.session_id).briefing_due = true;
}

/** Final. The run's file stays, and `continue` starts from a copy of it. */
export function cancel(workspace: Workspace, run: Run): void {
  if (!isOpen(run)) return;
  for (const one of chainOf(workspace, run)) send(workspace, one, { kind: 'cancel' });
  barRestart(workspace, run);
}

/** Keeps the model from undoing a pause or a cancel, or dodging a cap, before the user has spoken again. */
function barRestart(workspace: Workspace, run: Run): void {
  // Without hooks no prompt would ever lift the bar.
  if (run.unproven.includes('hooks')) return;
  const conversation = workspace.store.conversation(run.session_id);
  const skills = chainOf(workspace, run).map(({ skill }) => skill);
  conversation.ruled_out = [...new Set([...conversation.ruled_out, ...skills])];
}

/** Moves an open run to a conversation, and gives back the innermost run of its chain. */
export function resume(workspace: Workspace, run: Run, { session_id, unproven, flags }: Resumption): Run {
  const chain = chainOf(workspace, run).filter(isOpen);
  for (const one of chain) send(workspace, one, { kind: 'resume', session_id, unproven, flags });
  const [innermost = run] = chain;
  makeCurrent(workspace, innermost);
  return innermost;
}

export function isIdle({ project, now }: Workspace, { updated_at }: Pick<Run, 'updated_at'>): boolean {
  return (
    Date.parse(now) - Date.parse(updated_at) > (project.config().idleMinutes ?? DEFAULT_IDLE_MINUTES) * 60_000
  );
}

/** Why the run has to pause, if its `--max-minutes` are spent. */
export function overtime(workspace: Workspace, run: Run): PauseCause | undefined {
  const { deadline, flags } = outermostOf(workspace, run);
  return deadline && deadline < workspace.now
    ? { cause: 'minutes', detail: Number(flags['max-minutes']) }
    : undefined;
}
