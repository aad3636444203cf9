import type { Skill } from '@omk-skills/bundle';
import { isBareContinue } from '@omk-skills/intent';
import type { Run, Workflow } from '@omk-skills/schema';
import {
  diffStart,
  editedByRun,
  listArtifactsToPassOn,
  listSuccessors,
  type Seed,
  type Transitioned,
  takeFlags,
} from '@omk-skills/workflow';
import { refuse } from '../problem.ts';
import { recordRemark } from '../replies.ts';
import type { RunListing } from '../store/store.ts';
import type { RunWriter } from '../writer.ts';
import { findEarlier } from './earlier.ts';
import { findLegacyRun, importLegacyRun } from './legacy.ts';

type WorkflowSkill = Skill & { workflow: Workflow };

export function hasWorkflow(skill: Skill | undefined): skill is WorkflowSkill {
  return skill?.workflow !== undefined;
}

export interface RunRequest extends Pick<Run, 'session_id' | 'prompt' | 'unproven' | 'language'> {
  /** The task, flags included. */
  args: string;
  /** The user says to go on, and the rest is a remark. */
  continues?: boolean;
  /** The words are the user's own. */
  isUsers?: boolean;
  /** The folder in which they were typed. */
  cwd?: string;
}

/** Resumes the run that the request means, or starts a new one. Gives back the run in which the work then stands. */
export function startRun(
  runs: RunWriter,
  skill: WorkflowSkill,
  request: RunRequest,
): { current: Run; resumed: boolean } {
  const { args, continues, isUsers: _, cwd, ...asked } = request;
  const { flags, task } = takeFlags(args, skill.workflow);
  for (const name of new Set([skill.name, findLegacyRun(runs)?.skill ?? skill.name]))
    importLegacyRun(runs, name);

  const running = runs.findCurrent(request.session_id);
  const wantsEarlier = continues === true || isBareContinue(task);
  const leading = findLeadingRun(runs, skill, running);
  const earlier = findEarlier(runs, running, {
    matches: (run) => run.skill === skill.name && (wantsEarlier || task === '' || run.task === task),
    orCancelled: wantsEarlier,
    // A plan that was just approved is what a bare name means, not some run that was left before it.
    onlyCurrent: task === '' && leading !== undefined,
  });
  if (!earlier && isBareContinue(task)) refuse({ kind: 'nothing-to-continue', skill: skill.name });
  const { run, entered } = earlier
    ? runs.send(earlier.run_id, { kind: 'resume', ...asked, flags })
    : startNewRun(runs, skill, { ...asked, task, flags, cwd }, leading);
  const { run_id } = entered ?? run;
  // The model words a task anew when it starts a run by a command.
  if (earlier && request.isUsers && task !== earlier.task) recordRemark(runs, run_id, task);
  return { current: runs.get(run_id), resumed: earlier !== undefined };
}

/** The run that has just finished, in this conversation or in the project, and leads to this skill. */
function findLeadingRun(runs: RunWriter, skill: WorkflowSkill, running: Run | undefined): Run | undefined {
  const leadsHere = (run: Run): boolean =>
    listSuccessors(runs.judge(run), runs.catalog.canonical).some((next) => next.skill === skill.name);
  return [running, runs.findLatest()].find(
    (run) => run?.status === 'complete' && !run.handed_to && leadsHere(run),
  );
}

/** The files of a run that has just finished go to this one when the task points at them, or is empty. */
function startNewRun(
  runs: RunWriter,
  skill: WorkflowSkill,
  seed: Seed,
  leading: Run | undefined,
): Transitioned {
  const isNamed = ({ status, artifacts = {} }: RunListing): boolean =>
    status === 'complete' && Object.values(artifacts).some((path) => seed.task.includes(path));
  const previous = runs.find(runs.list().find(isNamed)?.run_id) ?? (seed.task === '' ? leading : undefined);
  if (previous) {
    const inherited = seed.task ? {} : { task: previous.task, language: previous.language };
    return runs.send(previous.run_id, { kind: 'followed', skill, seed: { ...seed, ...inherited } });
  }
  const before = leading ?? findRunJustFinished(runs, skill, seed.session_id);
  return runs.create(skill, { ...seed, follows: before && describeWork(runs, before) });
}

/** A task such as "now the same for refunds" means nothing without the run before it. */
function findRunJustFinished(runs: RunWriter, skill: WorkflowSkill, session: string): Run | undefined {
  const run = runs.findCurrent(session) ?? runs.findLatest();
  return run?.status === 'complete' && run.skill === skill.name && !runs.isIdle(run) ? run : undefined;
}

/** Undefined when all of the work is gone again, as after `undo` or on another branch. */
function describeWork(runs: RunWriter, run: Run): Run['follows'] {
  const judge = runs.judge(run);
  const edited = run.result?.files ?? editedByRun(judge) ?? [];
  const differing = new Set(judge.facts.changedSince(diffStart(run)) ?? edited);
  const changed = edited.filter((path) => differing.has(path));
  if (edited.length > 0 && changed.length === 0) return undefined;
  const artifacts = Object.values(listArtifactsToPassOn(judge));
  const remarks = run.remarks?.map(({ text }) => text);
  return { skill: run.skill, task: run.task, remarks, files: [...new Set([...artifacts, ...changed])] };
}
