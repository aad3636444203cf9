import { runPhrases } from '@omk-skills/messages';
import { findRoot } from '@omk-skills/project';
import type { Display } from '../display.ts';
import { answerRun, makeLatest } from '../driven-run.ts';
import { ROUND_VARIABLE } from '../during/launch.ts';
import { continuePrompt } from '../during/rounds.ts';
import { CannotRun, type Request } from '../request.ts';
import { assertHooksRun, bundlesAt, programOf } from './preflight.ts';
import { type Wish, wishIn } from './wish.ts';
import { addWorktree, dropWorktree, hasUncommittedChanges, ownWorktrees, type Worktree } from './worktree.ts';

type Work = Extract<Wish, { kind: 'start' | 'continue' | 'answer' }>;

export interface Start {
  program: string;
  bundles: string[];
  /** The folder to work in. */
  root: string;
  worktree?: Worktree;
  skill: string;
  /** For the first conversation. */
  prompt: string;
}

/** All that can be found wrong before a model is paid for. A refusal leaves nothing changed. */
export function prepare(request: Request, display: Display): Start {
  const { place, language, prompt } = request;
  const phrases = runPhrases(language);
  const program = programOf(request);
  const home = findRoot(request.cwd);
  assertHooksRun(request, place);
  const { work, worktree } = findWork(request, home, display);
  const root = worktree?.root ?? home;
  const bundles = bundlesAt(request, { ...place, project: worktree?.top ?? place.project });

  if (work.kind === 'answer') {
    // An approval never rests on the model's word.
    if ([ROUND_VARIABLE, ...request.sessionVariables].some((name) => place.env[name]))
      throw new CannotRun(phrases.onlyTheUser);
    display.say(phrases.answered(work.runId, answerRun(root, work.runId, prompt)));
    makeLatest(root, work.runId);
  }
  const isCommand = work.kind === 'start' || (work.kind === 'continue' && !work.isBare);
  const { skill } = work;
  return { program, bundles, root, worktree, skill, prompt: isCommand ? prompt : continuePrompt(skill) };
}

function findWork(request: Request, home: string, display: Display): { work: Work; worktree?: Worktree } {
  const phrases = runPhrases(request.language);
  const wish = wishAt(request, home);
  if (!request.worktree) return { work: workOf(request, wish) };
  if (wish.kind !== 'start') {
    for (const worktree of ownWorktrees(request, home)) {
      const work = wishAt(request, worktree.root);
      if (work.kind !== 'continue' && work.kind !== 'answer') continue;
      display.say(phrases.goesOnIn(worktree.root));
      return { work, worktree };
    }
    workOf(request, wish);
    throw new CannotRun(phrases.notInWorktree, 2);
  }

  if (!wish.task) throw new CannotRun(phrases.worktreeNeedsTask(wish.skill), 2);
  const worktree = addWorktree(request, home, wish.task, wish.files);
  try {
    // An install at project scope may be uncommitted, or approved for the checkout's path alone.
    assertHooksRun(request, { ...request.place, project: worktree.top });
  } catch (error) {
    dropWorktree(request, worktree);
    throw new CannotRun(phrases.notFromWorktree((error as Error).message));
  }
  display.say(phrases.worktree(worktree.root, worktree.branch));
  if (hasUncommittedChanges(request)) display.say(phrases.uncommittedLeft);
  return { work: wish, worktree };
}

function wishAt(request: Request, root: string): Wish {
  return wishIn(root, request.harness.dialect, bundlesAt(request, request.place), request.prompt);
}

function workOf({ language }: Request, wish: Wish): Work {
  const phrases = runPhrases(language);
  switch (wish.kind) {
    case 'nothing':
      throw new CannotRun(phrases.startsNothing, 2);
    case 'stop':
      throw new CannotRun(phrases.useCancel, 2);
    case 'no-workflow':
      throw new CannotRun(phrases.noWorkflow(wish.skill), 2);
    case 'nothing-to-continue':
      throw new CannotRun(phrases.nothingToContinue(wish.skill));
    default:
      return wish;
  }
}
