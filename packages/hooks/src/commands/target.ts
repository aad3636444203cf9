// Which run a command is about.
import type { CommandProblem } from '@omk-skills/messages/data';
import { catchUp, type RunWriter } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { Refusal } from '@omk-skills/workflow';

/** Who gives a command, and from where. */
export interface Sender {
  cwd: string;
  runId?: string;
  /** Empty when the harness does not say who is calling. */
  session: string;
  /** After a move, take those that the workflow leaves to the runtime. */
  onward?: boolean;
}

export function refuse(problem: CommandProblem): never {
  throw new Refusal(problem);
}

/** The run that `--run` names, or else the calling conversation's. */
export function findTarget(runs: RunWriter, { runId, session }: Sender): Run | undefined {
  return runId === undefined ? runs.openCurrent(session) : runs.get(runId);
}

export function requireSender({ runId, session }: Sender): void {
  if (runId === undefined && !session) refuse({ kind: 'caller-unknown' });
}

export function getOwnedRun(runs: RunWriter, sender: Sender): Run {
  requireSender(sender);
  const run = findTarget(runs, sender) ?? refuse({ kind: 'nothing-running' });
  return sender.session && run.session_id !== sender.session ? refuse({ kind: 'not-owner', run }) : run;
}

/** For a command that changes a run: the run, brought up to date. */
export function openActiveRun(runs: RunWriter, sender: Sender, options?: { runsChecks: boolean }): Run {
  const run = getOwnedRun(runs, sender);
  if (run.status !== 'active') refuse({ kind: 'not-active', run });
  if (run.handed_back) refuse({ kind: 'handed-back' });
  runs.send(run.run_id, { kind: 'command-ran' });
  return catchUp(runs, run.run_id, sender.cwd, options);
}
