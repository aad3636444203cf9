import type { Progress } from '../driven-run.ts';
import type { Failure } from '../headless.ts';

/** Every sentence that `run` says. Each language has to have them all. */
export interface Phrases {
  // Before the work
  noProgram(program: string, title: string): string;
  notInstalled(title: string, command: string): string;
  brokenInstall(title: string, finding: string): string;
  oldInstall(folder: string, command: string): string;
  noUsage(title: string): string;
  startsNothing: string;
  noWorkflow(skill: string): string;
  nothingToContinue(skill: string): string;
  useCancel: string;
  onlyTheUser: string;
  worktreeNeedsCommit(complaint: string): string;
  worktreeFailed(complaint: string): string;
  notFromWorktree(why: string): string;
  worktreeNeedsTask(skill: string): string;
  notInWorktree: string;
  worktree(folder: string, branch: string): string;
  uncommittedLeft: string;
  goesOnIn(folder: string): string;
  granted(title: string, grants: string): string;
  extraArgs: string;
  answered(runId: string, option: string | undefined): string;

  // During it
  iteration(count: number, cap: number): string;
  todos(done: number, all: number): string;
  checks(checks: Progress['checks']): string;
  tokens(count: number): string;
  conversation(count: number): string;
  unfinished: string;
  failures: Record<Failure['kind'], (message: string) => string>;
  waiting(seconds: number): string;

  // After it
  statuses: Record<Progress['status'], (skill: string, reason: string) => string>;
  asks(skill: string): string;
  options(options: string[]): string;
  toAnswer: string;
  yourAnswer: string;
  orInConversation(skill: string): string;
  toGoOn: string;
  notStarted(title: string, doctor: string): string;
  stoppedEarly: string;
  takenOver: string;
  lost: string;
  denied(title: string): string;
  spent(conversations: number, time: string): string;
  seeReport(command: string): string;
  notifyFailed(how: string): string;
}
