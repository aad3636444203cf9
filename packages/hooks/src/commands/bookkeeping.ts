import type { CommandOutcome, RunView } from '@omk-skills/messages/data';
import { catchUp } from '@omk-skills/runs';
import { hasLostItsDriver } from '@omk-skills/runs/driving';
import { joinNewChecks } from '@omk-skills/runs/verify';
import type { Json } from '@omk-skills/text';
import type { Context } from '../context.ts';
import { findDuePause, pauseForNow } from '../pausing.ts';
import { cancelSkill } from '../skills.ts';
import { viewNews } from '../told.ts';
import { viewForModel, viewRun } from '../view.ts';
import { moveBy } from './move.ts';
import { findTarget, getOwnedRun, openActiveRun, requireSender, type Sender } from './target.ts';

export function read(context: Context, sender: Sender, asJson: boolean): CommandOutcome {
  const { runs } = context;
  // Reading harms nobody, so a caller that cannot be told apart gets the project's latest run.
  const found = findTarget(runs, sender) ?? (sender.session ? undefined : runs.findLatest());
  if (asJson) return { kind: 'json', run: found };
  if (!found) return { kind: 'read' };
  const run = found.status === 'active' ? catchUp(runs, found.run_id, sender.cwd) : found;
  const isOwn = !sender.session || sender.session === run.session_id;
  return { kind: 'read', view: isOwn ? viewForModel(context, run) : viewRun(context, run) };
}

export function write(context: Context, sender: Sender, patch: Json): CommandOutcome {
  const before = openActiveRun(context.runs, sender);
  const { run } = context.runs.send(before.run_id, { kind: 'write', patch });
  const newTodos = run.todos.slice(before.todos.length).map(({ id }) => id);
  return { kind: 'saved', view: viewNews(context, run), newTodos };
}

export function phase(context: Context, sender: Sender, to: string, patch: Json | undefined): CommandOutcome {
  const { runs } = context;
  const id = openActiveRun(runs, sender).run_id;
  if (patch) runs.send(id, { kind: 'write', patch });
  joinNewChecks(runs, id);
  return { kind: 'moved', ...moveBy(context, id, { kind: 'move', to }, sender.onward) };
}

export function wait(context: Context, sender: Sender): CommandOutcome {
  const { runs } = context;
  const { run } = runs.send(openActiveRun(runs, sender).run_id, { kind: 'wait', for: 'user' });
  return { kind: 'waiting', view: viewNews(context, run) };
}

export function block(context: Context, sender: Sender, why: string): CommandOutcome {
  const { runs } = context;
  const run = pauseForNow(runs, openActiveRun(runs, sender).run_id, { cause: 'blocker', detail: why });
  return { kind: 'blocked', view: viewRun(context, run) };
}

export function cancelRun(context: Context, sender: Sender): CommandOutcome {
  requireSender(sender);
  return cancelSkill(context, findTarget(context.runs, sender) && getOwnedRun(context.runs, sender));
}

/** Pauses a run whose time is spent or whose driver is gone, since a model that never stops meets no stop hook. */
export function pauseIfDue(context: Context, sender: Sender): CommandOutcome | undefined {
  const { runs } = context;
  const run = getOwnedRun(runs, sender);
  const cause = run.status === 'active' && findDuePause(runs, run);
  return cause
    ? { kind: 'out-of-time', view: viewRun(context, pauseForNow(runs, run.run_id, cause)) }
    : undefined;
}

/** For a move, which may finish a run whose time is spent, but must not hand one back to a driver that is gone. */
export function pauseIfAbandoned(context: Context, sender: Sender): CommandOutcome | undefined {
  return hasLostItsDriver(getOwnedRun(context.runs, sender)) ? pauseIfDue(context, sender) : undefined;
}

/** A refusal changes nothing, but what the refused command would have found is still so. */
export function viewAfterRefusal(context: Context, sender: Sender): RunView | undefined {
  const { runs } = context;
  const run = findTarget(runs, sender);
  if (!run || (sender.session && run.session_id !== sender.session)) return undefined;
  if (run.status === 'active') {
    catchUp(runs, run.run_id, sender.cwd);
    joinNewChecks(runs, run.run_id);
  }
  return viewForModel(context, runs.get(run.run_id));
}
