import { join } from 'node:path';
import { inProject, worded } from '@omk-skills/hooks';
import { pauseReason } from '@omk-skills/messages';
import { ensureDir } from '@omk-skills/project/storage';
import {
  chainOf,
  followOn,
  judge,
  keepQuestion,
  outermostOf,
  pause,
  runWithId,
  takeAnswer,
  type Workspace,
} from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import {
  getMachine,
  judgedNow,
  listChoices,
  minutesAllowed,
  type PauseCause,
  waitsForUser,
} from '@omk-skills/workflow';
import { lookAt } from './look-at.ts';

export interface Progress
  extends Pick<Run, 'run_id' | 'skill' | 'status' | 'phase' | 'iteration' | 'max_iterations'> {
  /** The skill whose name takes it up again. */
  outermost: string;
  conversation: string;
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

/** Undefined when the run's file is gone. */
export function progressOf(root: string, runId: string, language: string): Progress | undefined {
  return lookAt(root, (workspace) => {
    const run = followOn(workspace, runId);
    if (!run) return undefined;
    // A limit of one conversation does not end the work, which the next takes up.
    const status = run.pause?.cause === 'holds' ? 'active' : run.status;
    const { run_id, skill, phase, iteration, max_iterations, todos, checks, evidence } = run;
    const outermost = outermostOf(workspace, run);
    const passed = evidence.checks.filter(({ exit_code }) => exit_code === 0).length;
    return {
      ...{ run_id, skill, status, phase, iteration, max_iterations },
      outermost: outermost.skill,
      conversation: run.session_id,
      todos: { done: todos.filter((todo) => todo.status === 'done').length, all: todos.length },
      checks: { passed, failed: evidence.checks.length - passed, all: checks.length },
      waitsWith: waitsForUser(run) ? Object.keys(listChoices(getMachine(run.definition), phase)) : undefined,
      spentCap: chainOf(workspace, run).find((one) => one.iteration >= one.max_iterations)?.max_iterations,
      timeLimit: outermost.deadline
        ? { minutes: minutesAllowed(outermost), at: Date.parse(outermost.deadline) }
        : undefined,
      hasHooks: !run.unproven.includes('hooks'),
      reason: pauseReason(run, language),
    };
  });
}

/** Call it before a harness gets the prompt. It gives a function that finds the run which that starts or takes up. */
export function expectRun(root: string, skill: string, prompt: string): () => string | undefined {
  const runsOf = ({ store }: Workspace): Run[] =>
    store.summaries().flatMap((one) => (one.skill === skill && store.run(one.run_id)) || []);
  const owners = lookAt(
    root,
    (workspace) => new Map(runsOf(workspace).map((run) => [run.run_id, run.session_id])),
  );
  // Another conversation may start the same skill meanwhile.
  const isOurs = (run: Run): boolean =>
    owners.has(run.run_id)
      ? owners.get(run.run_id) !== run.session_id
      : Boolean(run.continues || run.imported) ||
        run.unproven.includes('hooks') ||
        run.prompt.includes(prompt.trim());
  return () => lookAt(root, (workspace) => runsOf(workspace).find(isOurs)?.run_id);
}

/** Equal for two moments between which nothing that counts as progress has changed. It costs a snapshot. */
export function progressMark(root: string, runId: string): string {
  return lookAt(root, (workspace) => {
    const run = runWithId(workspace, runId);
    return JSON.stringify([runId, run.phase, run.todos, run.fields, judgedNow(judge(workspace, run))]);
  });
}

function change<Result>(
  root: string,
  runId: string,
  step: (workspace: Workspace, run: Run) => Result,
): Result {
  return worded(() => inProject(root, (workspace) => step(workspace, runWithId(workspace, runId))).result);
}

export function pauseRun(root: string, runId: string, cause: PauseCause): void {
  change(root, runId, (workspace, run) => pause(workspace, run, cause));
}

/** `continue` takes up the latest run of its skill. */
export function makeLatest(root: string, runId: string): void {
  change(root, runId, (workspace, run) => {
    outermostOf(workspace, run).updated_at = workspace.now;
  });
}

export function saveQuestion(root: string, runId: string, text: string): void {
  change(root, runId, (_, run) => keepQuestion(run, text));
}

/** Only for words that the user gave. Gives back the option that they chose, if any. */
export function answerRun(root: string, runId: string, words: string): string | undefined {
  return change(root, runId, (workspace, run) => takeAnswer(workspace, run, words));
}

/** Makes a folder under `.omk/`, which git then ignores. */
export function ensureOwnFolder(root: string, path: string): void {
  worded(() => ensureDir(root, join(root, path)));
}
