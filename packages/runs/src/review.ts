// A role's part in a run: its brief before it starts, and its report afterwards, from a conversation or from outside.

import { readVerdict, saysItFailed } from '@omk-skills/intent';
import { listSecrets, listSecretsInOlderChanges } from '@omk-skills/project/owners';
import type { Doubt, Judged, RoleReport, Run } from '@omk-skills/schema';
import {
  awaitedRoles,
  checkState,
  clearBoxes,
  diffStart,
  editedByRun,
  findOpenDoubts,
  type Judge,
  judgedNow,
  listFilesBeside,
  listSpans,
  needs,
  passesDraftsInNoFile,
} from '@omk-skills/workflow';
import { findNamedChange, type NamedChange } from './named-change.ts';
import { namesDoubt, readUnrelated } from './named-in-report.ts';
import { findStart, listOwnChanges, readWeakening } from './own-changes.ts';
import type { RunReader } from './reader.ts';
import { type Diff, joinPatches, splitDiffByTask } from './task-diffs.ts';
import type { RunWriter } from './writer.ts';

export { saveBrief } from './store/briefs.ts';

/** What a reviewing role is given, apart from whatever the author tells it. */
export interface Brief {
  run: Run;
  role: string;
  /** The artifacts that its verdict is about. */
  subjects: string[];
  /** Present when the files and the diff are of a change that the task names, and not of the run's own work. */
  namedChange?: string;
  usesChecks: boolean;
  /** The checks whose result is not about the files as they are. */
  stale: string[];
  doubts: Doubt[];
  changedExpectations: { path: string; line: number; text: string }[];
  findings: RoleReport[];
  /** Absent when it cannot be told which files have changed. */
  files?: { path: string; change: 'added' | 'changed' | 'deleted'; isWithheld: boolean }[];
  /** Absent without git. */
  diff?: Diff;
  /** The files whose tasks the run has worked through, or has taken to be only mentioned. */
  taskFiles: { path: string; text: string }[];
  /** The documents beside those that it has worked through, such as a spec. None is of the run's own making. */
  filesBesidePlans: string[];
}

/** Whether some gate waits for this role's report, or for its verdict, in the run or in one that called it. */
export function isAwaited(
  runs: RunReader,
  run: Run,
  role: string | undefined,
  need: 'report' | 'verdict',
): role is string {
  const listRoles = (one: Run): (string | undefined)[] => [
    one.reviewer,
    ...awaitedRoles(runs.judge(one).machine, need),
  ];
  return role !== undefined && runs.chain(run).flatMap(listRoles).includes(role);
}

/** A role whose verdict is awaited is briefed, and so is one that is to report on a change that the task names. */
export function getsBrief(runs: RunReader, run: Run, role: string | undefined): role is string {
  return isAwaited(runs, run, role, run.definition.workflow.subject === 'diff' ? 'report' : 'verdict');
}

/** Whether `omk-skills run` gets this role's verdict from another harness. */
export function isReviewedOutside(runs: RunReader, run: Run, role: string | undefined): role is string {
  if (!run.driving?.reviewer || !isAwaited(runs, run, role, 'verdict')) return false;
  return run.definition.workflow.subject === 'diff' || !passesDraftsInNoFile(runs.judge(run).machine);
}

function findSubject(runs: RunReader, run: Run): NamedChange | undefined {
  if (run.definition.workflow.subject !== 'diff') return undefined;
  const text = typeof run.fields.diff === 'string' ? run.fields.diff : run.task;
  return findNamedChange(runs.snapshots(run), text, runs.project.exists);
}

export function buildBrief(runs: RunReader, run: Run, role: string): Brief {
  const judged = runs.judge(run);
  const reader = runs.snapshots(run);
  const start = diffStart(run);
  const work = editedByRun(judged);
  const edited = new Set(work);
  const named = findSubject(runs, run);
  const ownChanges = named
    ? undefined
    : work && listOwnChanges(reader, listSpans(run))?.filter(({ path }) => edited.has(path));
  const changes = named?.changes ?? ownChanges;
  const added = new Set(ownChanges?.flatMap(({ path, before }) => (before ? [] : path)));
  const workStart = findStart(runs.outermost(run));
  const secrets = named
    ? listSecretsInOlderChanges(reader, named.changes ?? [], workStart)
    : listSecrets(reader, ownChanges ?? [], workStart);
  const usesChecks = needs(judged.machine, 'checks');
  const subjects = judged.machine.gates.flatMap(({ kind, value, of = '' }) =>
    kind === 'role-approved' && value === role ? (run.artifacts[of] ?? []) : [],
  );
  const readDiff = (): Diff =>
    (!named && splitDiffByTask(reader, run)) ||
    joinPatches([reader.patch(changes?.filter(({ path }) => !secrets.has(path)) ?? [])]);
  return {
    run,
    role,
    subjects: [...new Set(subjects)],
    namedChange: named?.description,
    usesChecks,
    stale: run.checks.flatMap(({ name }) => (checkState(judged, name).state === 'stale' ? name : [])),
    doubts: usesChecks ? findOpenDoubts(judged) : [],
    changedExpectations: (usesChecks && readWeakening(reader, run)?.changedExpectations) || [],
    findings: run.evidence.reports.filter(({ verdict, findings }) => verdict === 'reject' && findings),
    files: changes?.map(({ path, before, after }) => ({
      path,
      change: before ? (after ? 'changed' : 'deleted') : 'added',
      isWithheld: secrets.has(path),
    })),
    diff: changes && reader.hasContents(start) ? readDiff() : undefined,
    taskFiles: listTaskFiles(judged),
    filesBesidePlans: (judged.run.task_lists ?? [])
      .flatMap(({ path }) => (path ? listFilesBeside(judged.facts, path) : []))
      .filter((path) => !added.has(path)),
  };
}

/** One that was approved is in the brief already, unless more than its ticks has changed. */
function listTaskFiles({ run, facts }: Judge): Brief['taskFiles'] {
  const paths = (run.task_lists ?? [run.named_plan]).flatMap((list) => list?.path ?? []);
  const isQuoted = (path: string, text: string): boolean =>
    (run.plans ?? []).some((plan) => plan.path === path && clearBoxes(plan.text ?? '') === clearBoxes(text));
  return paths
    .map((path) => ({ path, text: facts.read(path) ?? '' }))
    .filter(({ path, text }) => !run.task_lists || !isQuoted(path, text));
}

export interface RoleAnswer {
  role: string;
  text: string;
  /** The files as the role found them. Default: as they are now. */
  judged?: Judged;
  /** The outside reviewer that gave it. */
  by?: string;
}

/** Records a report that some gate waits for, and ignores any other. */
export function recordReport(runs: RunWriter, id: string, { role, text, judged, by }: RoleAnswer): void {
  const run = runs.get(id);
  if (run.status !== 'active' || !isAwaited(runs, run, role, 'report') || !text.trim()) return;
  const judge = runs.judge(run);
  const isReview = isAwaited(runs, run, role, 'verdict');
  const listDoubted = (): string[] => findOpenDoubts(judge).map(({ path }) => path);
  runs.send(id, {
    kind: 'reported',
    role,
    verdict: readVerdict(text),
    failed: saysItFailed(text) || undefined,
    findings: isReview ? text : undefined,
    judged: judged ?? judgedNow(judge),
    by,
    names: isReview
      ? { doubt: (doubt) => namesDoubt(text, doubt, listDoubted()), unrelated: readUnrelated(text) }
      : undefined,
  });
}
