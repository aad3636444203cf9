import { COMMIT_REFUSAL, type Language, pauseReason } from '@omk-skills/messages';
import { readRuns } from '@omk-skills/runs';
import { findPass } from '@omk-skills/runs/driving';
import type { Run } from '@omk-skills/schema';
import {
  getMachine,
  judgedNow,
  listChoices,
  minutesAllowed,
  usesChecks,
  waitsForUser,
} from '@omk-skills/workflow';

/** Where a run stands, as far as `omk-skills run` shows it or acts on it. */
export interface Progress
  extends Pick<
    Run,
    | 'run_id'
    | 'driver'
    | 'task'
    | 'skill'
    | 'status'
    | 'phase'
    | 'iteration'
    | 'max_iterations'
    | 'handed_back'
  > {
  /** The skill whose name takes it up again. */
  outermost: string;
  /** Empty while the run waits for one. */
  conversation: string;
  /** The run that the time and the tokens are charged to: the present task's, or else the outermost. */
  account: string;
  /** Which task of a list is being worked on. */
  pass?: Run['pass'];
  /** How many tasks of the chain's lists are done, or were left open. */
  tasksDone: number;
  /** The model has ended its turn, and no subagent is still at work. */
  hasStopped: boolean;
  /** A commit hook has refused this run's work. */
  isCommitRefused: boolean;
  updatedAt: string;
  todos: { done: number; all: number };
  /** By the latest result of each. */
  checks: { passed: number; failed: number; all: number };
  /** What the user can choose from, if the run waits for them. */
  waitsWith?: string[];
  /** A cap of iterations that is spent, in this run or one that called it. */
  spentCap?: number;
  /** From a `--max-minutes` in the prompt. */
  timeLimit?: { minutes: number; at: number };
  /** False when the model began the run itself, and no hook has been heard. */
  hasHooks: boolean;
  reason?: string;
}

/** Follows the work through calls and handoffs. Undefined when the run's file is gone. */
export function readProgress(root: string, runId: string, language: Language): Progress | undefined {
  const runs = readRuns(root);
  const run = runs.findWork(runId);
  if (!run) return undefined;
  const { run_id, driver, task, skill, phase, iteration, max_iterations, todos, checks, evidence } = run;
  const outermost = runs.outermost(run);
  const pass = findPass(runs, run);
  const tasks = runs.chain(run).flatMap(({ task_lists = [] }) => task_lists.flatMap((list) => list.tasks));
  const passed = evidence.checks.filter(({ exit_code }) => exit_code === 0).length;
  return {
    run_id,
    driver,
    task,
    skill,
    phase,
    iteration,
    max_iterations,
    // A limit of one conversation does not end the work, which the next one resumes.
    status: run.pause?.cause === 'holds' ? 'active' : run.status,
    outermost: outermost.skill,
    conversation: run.session_id,
    handed_back: run.handed_back,
    account: (pass ?? outermost).run_id,
    pass: pass?.pass,
    tasksDone: tasks.filter(({ status }) => status === 'done' || status === 'left').length,
    hasStopped: run.session_id !== '' && runs.conversation(run.session_id).stopped_in === run_id,
    isCommitRefused: run.data.some(({ label }) => label === COMMIT_REFUSAL),
    updatedAt: run.updated_at,
    todos: { done: todos.filter((todo) => todo.status === 'done').length, all: todos.length },
    checks: { passed, failed: evidence.checks.length - passed, all: usesChecks(run) ? checks.length : 0 },
    waitsWith: waitsForUser(run) ? Object.keys(listChoices(getMachine(run.definition), phase)) : undefined,
    spentCap: runs.chain(run).find((one) => one.iteration >= one.max_iterations)?.max_iterations,
    timeLimit: outermost.deadline
      ? { minutes: minutesAllowed(outermost), at: Date.parse(outermost.deadline) }
      : undefined,
    hasHooks: !run.unproven.includes('hooks'),
    reason: pauseReason(run, language),
  };
}

/** Equal for two moments between which nothing that counts as progress has changed. It costs a snapshot. */
export function takeProgressMark(root: string, runId: string): string {
  const runs = readRuns(root);
  const run = runs.get(runId);
  const verdicts = new Map(
    run.evidence.reports.filter(({ by }) => by).map(({ role, verdict }) => [role, verdict]),
  );
  return JSON.stringify([runId, run.phase, run.todos, run.fields, [...verdicts], judgedNow(runs.judge(run))]);
}
