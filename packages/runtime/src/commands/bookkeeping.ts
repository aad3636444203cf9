import type { Context } from '../context.ts';
import { writeFields } from '../machine/fields.ts';
import { briefing } from '../messages/briefing.ts';
import { cancelMessage } from '../messages/cancel.ts';
import { UsageError } from '../refusal.ts';
import { barRestart, cancel, chainOf, isOpen, pause } from '../runs/lifecycle.ts';
import { move } from '../runs/move.ts';
import { type Invocation, jsonArgument } from './invocation.ts';
import { reply, replyToMove } from './reply.ts';
import { activeRun, findTarget, ownedRun, requireCaller } from './target.ts';

export function read(context: Context, invocation: Invocation): string {
  const { store } = context;
  // Reading harms nobody, so a caller that cannot be told apart gets the project's latest run.
  const run = findTarget(context, invocation) ?? (invocation.session ? undefined : store.latestRun());
  if (invocation.args.includes('--json')) return JSON.stringify(run ?? null, null, 2);
  return run
    ? briefing(context, run, { withSkill: false })
    : '[omk] Nothing is running in this conversation.';
}

export function write(context: Context, invocation: Invocation): string {
  const json = jsonArgument(invocation, invocation.args);
  const run = activeRun(context, invocation);
  const known = run.todos.length;
  writeFields(run, json);
  const added = run.todos.slice(known).map(({ id }) => id);
  return reply(
    context,
    run,
    added.length > 0 ? `Saved. The new to-dos have the ids ${added.join(', ')}.` : 'Saved.',
  );
}

export function phase(context: Context, invocation: Invocation): string {
  const [name, ...rest] = invocation.args;
  if (!name) throw new UsageError('Name the phase to move to.');
  const run = activeRun(context, invocation);
  if (rest.length > 0) writeFields(run, jsonArgument(invocation, rest));
  const from = run.phase;
  const front = move(context, run, name);
  return replyToMove(context, run, from, front);
}

export function wait(context: Context, invocation: Invocation): string {
  const run = activeRun(context, invocation);
  run.waiting = 'user';
  return reply(
    context,
    run,
    "Ask your question now, and end your turn. The run goes on with the user's answer.",
  );
}

export function block(context: Context, invocation: Invocation): string {
  const why = invocation.args.join(' ').replace(/\s+/g, ' ').trim();
  if (!why) throw new UsageError('Say what blocks the work.');
  const run = activeRun(context, invocation);
  pause(context, run, `the model reported a blocker, ${JSON.stringify(why.slice(0, 1000))}`);
  barRestart(context, run);
  context.store.conversation(run.session_id).briefing_due = true;
  return reply(context, run);
}

export function cancelRun(context: Context, invocation: Invocation): string {
  requireCaller(invocation);
  const run = findTarget(context, invocation) && ownedRun(context, invocation);
  if (run && isOpen(run)) {
    cancel(context, chainOf(context, run));
    barRestart(context, run);
  }
  return cancelMessage(context, run);
}
