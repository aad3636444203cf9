import { join, relative } from 'node:path';
import { pauseReason, runPhrases } from '@omk-skills/messages';
import { findRoot } from '@omk-skills/project';
import { changeRuns, type RunWriter } from '@omk-skills/runs';
import { pauseIfDriverIsGone } from '@omk-skills/runs/driving';
import { hasWorkflow, startRun } from '@omk-skills/runs/start';
import { isVerifying } from '@omk-skills/runs/verify';
import type { Run } from '@omk-skills/schema';
import { estimateTurnEnd } from '@omk-skills/workflow';
import { Checkout } from '../commit/checkout.ts';
import type { Display } from '../display.ts';
import { answerRun } from '../driven-run.ts';
import type { Job, Worker } from '../job.ts';
import { CannotRun, type Request } from '../request.ts';
import { isHarnessShell } from '../tell.ts';
import { assertLoggedIn } from './logins.ts';
import {
  assertCanCommit,
  assertFallbacksHaveSkill,
  assertHooksRun,
  findHarnessProgram,
  listBundles,
  listByHarness,
  listLayouts,
} from './preflight.ts';
import { type RunRequest, readRunRequest, readUserPrompt, type UserPrompt } from './read-request.ts';
import { setUpWorktree } from './set-up-worktree.ts';
import {
  addWorktree,
  dropWorktree,
  hasUncommittedChanges,
  listOwnWorktrees,
  type Worktree,
} from './worktree.ts';

type Work = Extract<RunRequest, { kind: 'start' | 'continue' | 'resume' | 'answer' }>;

/** An interrupted turn stays open. One that has been silent for longer than this is taken to be over. */
const LONGEST_SILENCE_MS = 10 * 60_000;

export interface Start extends Pick<Job, 'workers' | 'reviewer' | 'commits'> {
  /** The folder to work in. */
  root: string;
  worktree?: Worktree;
  /** The run to drive. It is active, and no conversation owns it. */
  runId: string;
}

/** Finds all that can be wrong before the work is paid for, and then creates or resumes the run. */
export async function prepare(request: Request, display: Display, signal: AbortSignal): Promise<Start> {
  const { place, harness } = request;
  const [first, ...fallbacks] = listByHarness(request);
  for (const one of [first, ...fallbacks]) {
    findHarnessProgram(one);
    assertHooksRun(one, place);
  }
  const reviewer = request.reviewer && {
    ...request.reviewer,
    program: findHarnessProgram({ ...request, harness: request.reviewer.harness }),
  };
  const home = findRoot(request.cwd);
  const prompt = readUserPrompt(request.prompt, harness.dialect, listBundles(request, place), home);
  const found = findWork(request, prompt, home, display);
  const { work } = found;
  const workRoot = found.worktree?.root ?? home;
  const skill =
    'skill' in work
      ? work.skill
      : inProject(request, prompt, workRoot, (runs) => runs.outermost(runs.get(work.runId)).skill);
  assertFallbacksHaveSkill(request, prompt.catalog, skill);
  if (request.commit) assertCanCommit(request, workRoot);
  const others = fallbacks.map((one) => ({ harness: one.harness, program: findHarnessProgram(one) }));
  await assertLoggedIn(request, reviewer ? [...others, reviewer] : others, display, signal);

  const worktree =
    request.worktree && work.kind === 'start' ? openWorktree(request, home, work, display) : found.worktree;
  const root = worktree?.root ?? home;
  const commits = request.commit ? { staged: Checkout.find(root, place.env)?.listStaged() ?? [] } : undefined;
  const runId =
    work.kind === 'answer'
      ? answer(request, prompt, root, work.runId, display)
      : inProject(request, prompt, root, (runs) => {
          const id = openRun(runs, prompt, work, join(root, relative(home, request.cwd)));
          // A run that has begun here cannot move to a worktree.
          if (work.kind === 'start') assertAlone(request, runs, id);
          return id;
        });
  const toWorker = (one: Request): Worker => ({
    harness: one.harness,
    program: findHarnessProgram(one),
    layouts: listLayouts(one, { ...place, project: worktree?.top ?? place.project }),
    extraArgs: one.extraArgs,
  });
  return { workers: [toWorker(first), ...fallbacks.map(toWorker)], reviewer, commits, root, worktree, runId };
}

function inProject<Result>(
  { harness }: Request,
  { catalog }: UserPrompt,
  root: string,
  step: (runs: RunWriter) => Result,
): Result {
  return changeRuns(root, { catalog, harnessId: harness.adapter.id, explainPause: pauseReason }, step).result;
}

function openRun(
  runs: RunWriter,
  { text, language }: UserPrompt,
  work: Exclude<Work, { kind: 'answer' }>,
  cwd: string,
): string {
  const nobody = { session_id: '', unproven: [] };
  if (work.kind === 'resume')
    return runs.send(work.runId, { kind: 'resume', ...nobody, language }).run.run_id;
  const skill = runs.catalog.find(work.skill);
  if (!hasWorkflow(skill)) throw new CannotRun(runPhrases(language).noWorkflow(work.skill), 2);
  const continues = work.kind === 'continue';
  return startRun(runs, skill, {
    ...nobody,
    prompt: text,
    args: work.args,
    continues,
    isUsers: true,
    language,
    cwd,
  }).current.run_id;
}

/** Nobody watches this run, so nobody would notice that two runs edit the same files. */
function assertAlone({ language }: Request, runs: RunWriter, runId: string): void {
  const isAtWork = (run: Run): boolean =>
    Date.parse(runs.now) - Date.parse(estimateTurnEnd(runs.judge(run))) < LONGEST_SILENCE_MS ||
    runs.chain(run).some(({ run_id }) => isVerifying(runs.project.root, run_id));
  const other = runs
    .listOthersInTurn(runs.get(runId))
    .map((run) => pauseIfDriverIsGone(runs, run))
    .find((run) => run.status === 'active' && isAtWork(run));
  if (other) throw new CannotRun(runPhrases(language).checkoutInUse(other.run_id));
}

function answer(request: Request, prompt: UserPrompt, root: string, runId: string, display: Display): string {
  const phrases = runPhrases(request.language);
  // An approval never rests on the model's word.
  if (isHarnessShell(request.place.env, request.sessionVariables)) throw new CannotRun(phrases.onlyTheUser);
  const option = inProject(request, prompt, root, (runs) => answerRun(runs, runId, prompt.text));
  display.say(phrases.answered(runId, option));
  return runId;
}

function findWork(
  request: Request,
  prompt: UserPrompt,
  home: string,
  display: Display,
): { work: Work; worktree?: Worktree } {
  const phrases = runPhrases(request.language);
  const readAt = (root: string): RunRequest =>
    inProject(request, prompt, root, (runs) => readRunRequest(runs, prompt));
  const asked = readAt(home);
  if (!request.worktree || asked.kind === 'start') return { work: requireWork(request, asked) };

  for (const worktree of listOwnWorktrees(home)) {
    const work = readAt(worktree.root);
    if (work.kind !== 'continue' && work.kind !== 'resume' && work.kind !== 'answer') continue;
    display.say(phrases.goesOnIn(worktree.root));
    return { work, worktree };
  }
  requireWork(request, asked);
  throw new CannotRun(phrases.notInWorktree, 2);
}

function openWorktree(
  request: Request,
  home: string,
  { skill, task, files }: Extract<Work, { kind: 'start' }>,
  display: Display,
): Worktree {
  const phrases = runPhrases(request.language);
  if (!task) throw new CannotRun(phrases.worktreeNeedsTask(skill), 2);
  const worktree = addWorktree(request, home, task, files);
  try {
    // An install at project scope may be uncommitted, or approved for the checkout's path alone.
    for (const one of listByHarness(request))
      assertHooksRun(one, { ...request.place, project: worktree.top });
  } catch (error) {
    dropWorktree(request, worktree);
    throw new CannotRun(phrases.notFromWorktree((error as Error).message));
  }
  display.say(phrases.worktree(worktree.root, worktree.branch));
  if (hasUncommittedChanges(request)) display.say(phrases.uncommittedLeft);
  try {
    setUpWorktree(request, home, worktree, display);
  } catch (error) {
    dropWorktree(request, worktree);
    throw error;
  }
  return worktree;
}

function requireWork({ language }: Request, asked: RunRequest): Work {
  const phrases = runPhrases(language);
  switch (asked.kind) {
    case 'nothing':
      throw new CannotRun(phrases.startsNothing, 2);
    case 'stop':
      throw new CannotRun(phrases.useCancel, 2);
    case 'no-workflow':
      throw new CannotRun(phrases.noWorkflow(asked.skill), 2);
    case 'nothing-to-continue':
      throw new CannotRun(phrases.nothingToContinue(asked.skill));
    default:
      return asked;
  }
}
