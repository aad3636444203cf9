import { projectChecks } from '@omk-skills/checks';
import type { CommandOutcome, Context } from '@omk-skills/runs';
import { catchUp, overtime, pauseForNow, type RunView, send, viewForModel, viewRun } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import type { Json } from '@omk-skills/text';
import { getMachine, needs, Refusal } from '@omk-skills/workflow';
import { cancelSkill } from '../skills.ts';
import { viewNews } from '../told.ts';
import { moveBy } from './move.ts';
import { activeRun, findTarget, ownedRun, requireSender, type Sender } from './target.ts';

export function read(context: Context, sender: Sender, asJson: boolean): CommandOutcome {
  // Reading harms nobody, so a caller that cannot be told apart gets the project's latest run.
  const run = findTarget(context, sender) ?? (sender.session ? undefined : context.store.latestRun());
  if (asJson) return { kind: 'json', run };
  if (run?.status === 'active') catchUp(context, run, sender.cwd);
  const isOwn = !sender.session || sender.session === run?.session_id;
  return { kind: 'read', view: run && (isOwn ? viewForModel : viewRun)(context, run) };
}

export function write(context: Context, sender: Sender, patch: Json): CommandOutcome {
  const run = activeRun(context, sender);
  const known = run.todos.length;
  send(context, run, { kind: 'write', patch });
  return {
    kind: 'saved',
    view: viewNews(context, run),
    newTodos: run.todos.slice(known).map(({ id }) => id),
  };
}

export function phase(context: Context, sender: Sender, to: string, patch: Json | undefined): CommandOutcome {
  const run = activeRun(context, sender);
  if (patch) send(context, run, { kind: 'write', patch });
  joinNewChecks(context, run);
  return { kind: 'moved', ...moveBy(context, run, { kind: 'move', to }, sender.onward) };
}

/** Gives back the names of those that joined. */
export function joinNewChecks(context: Context, run: Run): string[] {
  const { project } = context;
  const known = run.checks.length;
  if (!needs(getMachine(run.definition), 'checks')) return [];
  try {
    send(context, run, {
      kind: 'checks-found',
      checks: projectChecks(project, project.folderAt(run.worktree?.path)),
    });
  } catch (error) {
    // A config that was broken during the run adds none, and the run has its own list.
    if (!(error instanceof Refusal)) throw error;
  }
  return run.checks.slice(known).map(({ name }) => name);
}

export function wait(context: Context, sender: Sender): CommandOutcome {
  const run = activeRun(context, sender);
  send(context, run, { kind: 'wait', for: 'user' });
  return { kind: 'waiting', view: viewNews(context, run) };
}

export function block(context: Context, sender: Sender, why: string): CommandOutcome {
  const run = activeRun(context, sender);
  pauseForNow(context, run, { cause: 'blocker', detail: why });
  return { kind: 'blocked', view: viewRun(context, run) };
}

export function cancelRun(context: Context, sender: Sender): CommandOutcome {
  requireSender(sender);
  return cancelSkill(context, findTarget(context, sender) && ownedRun(context, sender));
}

/** Pauses a run whose time is spent, since a model that never stops meets no stop hook. */
export function outOfTime(context: Context, sender: Sender): CommandOutcome | undefined {
  const run = ownedRun(context, sender);
  const cause = run.status === 'active' && overtime(context, run);
  if (!cause) return undefined;
  pauseForNow(context, run, cause);
  return { kind: 'out-of-time', view: viewRun(context, run) };
}

/** A refusal changes nothing, but what the refused command would have found is still so. */
export function viewAfterRefusal(context: Context, sender: Sender): RunView | undefined {
  const run = findTarget(context, sender);
  if (!run || (sender.session && run.session_id !== sender.session)) return undefined;
  if (run.status === 'active') {
    catchUp(context, run, sender.cwd);
    joinNewChecks(context, run);
  }
  return viewForModel(context, run);
}
