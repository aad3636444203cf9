import { isBareContinue } from '@omk-skills/intent';
import type { Run } from '@omk-skills/schema';
import { advance } from './advance.ts';
import { artifactsToPassOn } from './artifacts.ts';
import type { Context } from './context.ts';
import { createRun, type Seed, type WorkflowSkill } from './create.ts';
import { findEarlier, takeUp } from './earlier.ts';
import { succeed, successors } from './handoff.ts';
import { importLegacy, legacySkill } from './legacy.ts';
import { takeFlags } from './options.ts';
import { refuse } from './problem.ts';
import type { RunListing } from './store/store.ts';

export interface Request extends Pick<Run, 'session_id' | 'prompt' | 'unproven' | 'language'> {
  /** The task, flags included. */
  args: string;
  /** The user says to go on, and the rest is a remark. */
  continues?: boolean;
}

/** Takes up the run that the request means, or starts a new one. Gives back the run that is then current. */
export function startRun(
  context: Context,
  skill: WorkflowSkill,
  running: Run | undefined,
  request: Request,
): { current: Run; resumed: boolean } {
  const { flags, task } = takeFlags(request.args, skill.workflow);
  for (const name of new Set([skill.name, legacySkill(context)?.skill ?? skill.name]))
    importLegacy(context, name);

  const wantsEarlier = request.continues === true || isBareContinue(task);
  const matches = (run: RunListing): boolean =>
    run.skill === skill.name && (wantsEarlier || task === '' || run.task === task);
  // A plan that was just approved is what a bare name means, not some run that was left before it.
  const leading = leadingRun(context, skill, running);
  const earlier = findEarlier(context, running, matches, {
    orCancelled: wantsEarlier,
    onlyCurrent: task === '' && leading !== undefined,
  });
  if (earlier) return { current: takeUp(context, earlier, request, flags), resumed: true };
  if (isBareContinue(task)) refuse({ kind: 'nothing-to-continue', skill: skill.name });
  return { current: startNew(context, skill, { ...request, task, flags }, leading), resumed: false };
}

/** The run that has just finished, in this conversation or in the project, and leads to this skill. */
function leadingRun(context: Context, skill: WorkflowSkill, running: Run | undefined): Run | undefined {
  return [running, context.store.latestRun()].find(
    (run) =>
      run?.status === 'complete' &&
      !run.handed_to &&
      successors(context, run).some((next) => next.skill === skill.name),
  );
}

/** The files of a run that has just finished go to this one when the task points at them, or is empty. */
function startNew(context: Context, skill: WorkflowSkill, seed: Seed, last: Run | undefined): Run {
  const { store } = context;
  const names = (run: RunListing): boolean =>
    Object.values(run.artifacts ?? {}).some((path) => seed.task.includes(path));
  const named = store.run(store.summaries().find((run) => run.status === 'complete' && names(run))?.run_id);
  const previous = named ?? (seed.task === '' ? last : undefined);
  if (previous) {
    const language = seed.task ? seed.language : previous.language;
    return succeed(context, previous, skill, { ...seed, language, task: seed.task || previous.task });
  }
  const follows = last && {
    skill: last.skill,
    task: last.task,
    files: Object.values(artifactsToPassOn(context, last)),
  };
  return advance(context, createRun(context, skill, { ...seed, follows }), { kind: 'begin' });
}
