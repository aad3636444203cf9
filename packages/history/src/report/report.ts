import { pauseReason } from '@omk-skills/messages';
import { isLog } from '@omk-skills/project/file-kinds';
import { listMovedHeads } from '@omk-skills/project/owners';
import { fromRaw } from '@omk-skills/project/raw-paths';
import { isUnwritable } from '@omk-skills/project/storage';
import { findWeakened, summarizeTasks } from '@omk-skills/runs';
import type { Doubt, Run } from '@omk-skills/schema';
import { maskSecretsInJson } from '@omk-skills/text';
import {
  estimateTurnEnd,
  isDropped,
  listTurns,
  usesChecks,
  waitsForUser,
  withClearances,
} from '@omk-skills/workflow';
import { listUndos } from '../undo/records.ts';
import { getStartTime, openWork, type Work } from '../work/chain.ts';
import { type Changes, listOthersChanges, listOwnSpans, readChanges } from '../work/changes.ts';
import { filterSameFolder, openWorkFolder, type WorkFolder } from '../work/folder.ts';
import { getStartSnapshot, listMoments, type Moment } from '../work/moments.ts';
import {
  createJudgeAtEnd,
  listChecks,
  listChoices,
  listRemarks,
  listReviews,
  listWaivers,
} from './evidence.ts';
import type { Report } from './types.ts';

/** The whole chain that a run is part of; without an id, that of the project's latest run. It changes no run. */
export function readReport(cwd: string, runId?: string): Report {
  // A report is meant to be published.
  return maskSecretsInJson(buildReport(cwd, runId));
}

function buildReport(cwd: string, runId: string | undefined): Report {
  const work = openWork(cwd, runId);
  const { stored, runs, leads, last } = work;
  const folder = openWorkFolder(work, last);
  const changes = tryReadChanges(work, folder);
  const first = leads[0] ?? last;
  const todos = runs.flatMap((run) => run.todos.filter(({ id }) => !isDropped(run, id)));
  const outputs = new Set(runs.flatMap(({ evidence }) => evidence.byproducts));
  const isOutput = (path: string): boolean => outputs.has(path) || isLog(path);
  const { worktree } = folder;
  const changedSince =
    changes && !worktree?.isGone
      ? folder.reader.since(changes.end)?.flatMap(({ path }) => (isOutput(path) ? [] : path))
      : undefined;
  const judge = (run: Run): ReturnType<typeof createJudgeAtEnd> | undefined =>
    changes && filterSameFolder(last, [run]).length > 0
      ? createJudgeAtEnd(stored, folder, run, changes.end)
      : undefined;
  return {
    format: 1,
    run_id: last.run_id,
    skill: last.skill,
    status: last.status,
    phase: last.cancelled_in ?? last.phase,
    pause: last.pause,
    reason: pauseReason(last),
    waits_for_user: runs.some((run) => run.status === 'active' && waitsForUser(run)),
    task: first.task,
    remarks: listRemarks(runs),
    runs: runs.map((run) => {
      const { run_id, skill, status, iteration, caller } = run;
      const phase = run.cancelled_in ?? run.phase;
      return { run_id, skill, status, phase, iteration, caller, started_at: getStartTime(run) };
    }),
    started_at: getStartTime(first),
    ended_at: last.status === 'active' ? undefined : (last.history.at(-1)?.at ?? last.updated_at),
    seconds: countSeconds(work),
    worktree: worktree && { path: worktree.path, is_gone: worktree.isGone, is_older: worktree.isOlder },
    criteria: todos.flatMap(({ text, status, from }) =>
      from ? { text, done: status === 'done', from } : [],
    ),
    todos: todos.flatMap(({ text, status, from }) => (from ? [] : { text, done: status === 'done' })),
    tasks: runs
      .flatMap((run) => summarizeTasks(stored, run))
      .map((task, index) => ({ ...task, number: index + 1 })),
    artifacts: [...new Set(runs.flatMap((run) => listArtifacts(work, run)))],
    files: changes?.files
      .filter(({ unknown }) => !unknown)
      .map(({ path, before, after }) => ({
        path,
        change: before ? (after ? 'changed' : 'deleted') : 'added',
        is_output: isOutput(path),
      })),
    unknown_files: changes?.files
      .filter(({ unknown }) => unknown)
      .map(({ path, otherRun }) => ({ path, other_run: otherRun })),
    changed_by_others: changes && listOthersChanges(work, folder, changes).filter((path) => !isOutput(path)),
    heads_moved: changes && listMovedHeads(folder.reader, changes.start, changes.end),
    has_diff: last.result?.has_diff !== false && folder.reader.hasTrees(getStartSnapshot(last)),
    is_partial: leads.some(({ first_tree }) => first_tree !== undefined),
    changed_since: changedSince,
    undone: changedSince && filterUndone(work, changedSince),
    checks: listChecks(runs, judge),
    reviews: listReviews(runs),
    choices: listChoices(runs),
    flags: listDoubts(work, folder, changes),
    waivers: listWaivers(runs),
    timeline: buildTimeline(work, folder),
  };
}

function filterUndone({ stored, runs }: Work, paths: string[]): string[] {
  if (paths.length === 0) return [];
  const undos = listUndos(stored.project.root).filter((undo) =>
    runs.some((run) => run.run_id === undo.run_id),
  );
  const undone = new Set(undos.flatMap(({ files }) => files.map(({ path }) => fromRaw(path))));
  return paths.filter((path) => undone.has(path));
}

/** Only the turns count. */
function countSeconds({ stored, leads }: Work): number {
  const milliseconds = leads.flatMap((run) =>
    listTurns(run).map(
      ({ from, to }) => Date.parse(to?.at ?? estimateTurnEnd(stored.judge(run))) - Date.parse(from.at),
    ),
  );
  return Math.round(milliseconds.reduce((sum, one) => sum + Math.max(0, one), 0) / 1000);
}

function tryReadChanges(work: Work, folder: WorkFolder): Changes | undefined {
  try {
    return readChanges(work, folder, filterSameFolder(work.last, work.leads).flatMap(listOwnSpans));
  } catch (error) {
    // Snapshots cannot be compared in a checkout that is not ours to write.
    if (isUnwritable(error)) return undefined;
    throw error;
  }
}

function listArtifacts({ stored: { project } }: Work, run: Run): string[] {
  const folders = [project, project.folderAt(run.worktree?.path)];
  return Object.values(run.artifacts).filter((path) => folders.some((folder) => folder.exists(path)));
}

/** A run that reached a final phase has them on record. For any other they are read from its diff. */
function listDoubts(
  { runs, leads, last }: Work,
  folder: WorkFolder,
  changes: Changes | undefined,
): Report['flags'] {
  const read = (): Doubt[] =>
    changes && runs.some(usesChecks) && folder.reader.hasTrees(getStartSnapshot(last))
      ? findWeakened(folder.reader, changes.files, changes.start, last.checks).doubts
      : [];
  const byRun = [...runs.map(({ result }) => result?.flags ?? []), leads.at(-1)?.result ? [] : read()];
  const flags = [...new Map(byRun.flat().map((flag) => [JSON.stringify(flag), flag])).values()];
  const clearances = runs.flatMap(({ evidence }) => evidence.cleared ?? []);
  const cleared = clearances.filter(
    (one, index) => clearances.findIndex((other) => JSON.stringify(other) === JSON.stringify(one)) === index,
  );
  return withClearances({ ...last, evidence: { ...last.evidence, cleared } }, flags).map(
    ({ flag, clearance }) => ({ ...flag, cleared: clearance && { role: clearance.role, at: clearance.at } }),
  );
}

/** A moment keeps its snapshot only if `undo --to` can go back to it. */
function buildTimeline({ runs, last }: Work, { reader }: WorkFolder): Moment[] {
  const usable = new Set(listMoments(filterSameFolder(last, runs)).map(({ snapshot }) => snapshot));
  return listMoments(runs).map(({ snapshot, ...moment }) =>
    snapshot && usable.has(snapshot) && reader.exists(snapshot) ? { ...moment, snapshot } : moment,
  );
}
