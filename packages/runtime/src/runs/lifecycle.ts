import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { phaseOf } from '../machine/routes.ts';
import { MAX_ITERATIONS } from './options.ts';
import { markProgress } from './progress.ts';

export function isOpen({ status }: Pick<Run, 'status'>): boolean {
  return status === 'active' || status === 'paused';
}

export function waitsForUser(run: Run): boolean {
  return run.waiting === 'user' || phaseOf(run)?.['waits-for'] === 'user';
}

/** The run in front of a conversation, if that conversation still owns it. An empty owner matches nobody. */
export function frontRun({ store }: Context, session: string): Run | undefined {
  const run = session ? store.run(store.conversation(session).front) : undefined;
  return run?.session_id === session ? run : undefined;
}

/** A run with those that it called and those that called it, the innermost first. They share their fate. */
export function chainOf({ store }: Pick<Context, 'store'>, run: Run): [Run, ...Run[]] {
  const chain: [Run, ...Run[]] = [run];
  for (let inner = store.run(run.callee); inner && !chain.includes(inner); inner = store.run(inner.callee))
    chain.unshift(inner);
  for (let outer = store.run(run.caller); outer && !chain.includes(outer); outer = store.run(outer.caller))
    chain.push(outer);
  return chain;
}

/** The skill whose name takes a run up again. */
export function outermostSkill(context: Context, run: Run): string {
  return (chainOf(context, run).at(-1) ?? run).skill;
}

export function putInFront(context: Context, run: Run): void {
  const previous = frontRun(context, run.session_id);
  if (previous?.status === 'active' && !chainOf(context, run).includes(previous)) {
    pause(context, previous, `${run.skill} was started`);
    // Or a model could dodge every cap by going back and forth between runs.
    barRestart(context, previous);
  }
  context.store.conversation(run.session_id).front = run.run_id;
}

export function pause(context: Context, run: Run, reason: string): void {
  for (const one of chainOf(context, run).filter(({ status }) => status === 'active')) {
    Object.assign(one, { status: 'paused', reason, waiting: undefined });
    note(context, one, `paused: ${reason}`);
  }
}

/** Keeps the model from undoing a pause or a cancel on its own, before the user has spoken again. */
export function barRestart(context: Context, run: Run): void {
  // Without hooks no prompt would ever lift the bar.
  if (run.unproven.includes('hooks')) return;
  const conversation = context.store.conversation(run.session_id);
  conversation.ruled_out = [
    ...new Set([...conversation.ruled_out, ...chainOf(context, run).map(({ skill }) => skill)]),
  ];
}

/** Final. The run's file stays as the snapshot that `continue` starts from. */
export function cancel(context: Context, runs: Run[]): void {
  for (const run of runs.filter(isOpen)) {
    Object.assign(run, {
      status: 'cancelled',
      cancelled_in: run.phase,
      phase: 'cancelled',
      cancelled_at: context.now,
      waiting: undefined,
      reason: undefined,
    });
    note(context, run, 'cancelled');
  }
}

/** Moves an open run to this conversation, and gives back the innermost run of its chain. */
export function resume(
  context: Context,
  run: Run,
  owner: Pick<Run, 'session_id' | 'unproven'>,
  newCap?: number,
): Run {
  const chain = chainOf(context, run).filter(isOpen);
  const [innermost = run] = chain;
  for (const one of chain) {
    if (one.status === 'paused' || one.session_id !== owner.session_id) note(context, one, 'resumed');
    Object.assign(one, {
      status: 'active',
      session_id: owner.session_id,
      unproven: [...owner.unproven],
      stalls: 0,
      reason: undefined,
      waiting: undefined,
      updated_at: context.now,
    });
    markProgress(context, one);
  }
  if (newCap !== undefined && newCap > innermost.iteration) innermost.max_iterations = newCap;
  // The user asked to go on, which a spent cap would make pointless.
  else if (newCap !== undefined || innermost.iteration >= innermost.max_iterations) {
    innermost.max_iterations = innermost.iteration + (newCap ?? Number(innermost.flags[MAX_ITERATIONS]));
  }
  putInFront(context, innermost);
  return innermost;
}

function note({ now }: Context, run: Run, text: string): void {
  run.history.push({ at: now, phase: run.phase, note: text });
}
