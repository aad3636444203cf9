import { weakeningIn } from '@omk-skills/checks';
import { pauseReason } from '@omk-skills/messages';
import { isLog } from '@omk-skills/project/file-kinds';
import { readManifest } from '@omk-skills/project/snapshots';
import { isUnwritable } from '@omk-skills/project/storage';
import type { Doubt, Run } from '@omk-skills/schema';
import { maskSecretsInJson } from '@omk-skills/text';
import { isDropped, waitsForUser, withClearances } from '@omk-skills/workflow';
import { beganAt, openWork, type Work } from '../work/chain.ts';
import { type Changes, changesIn } from '../work/changes.ts';
import { type Moment, momentsOf, startOf } from '../work/moments.ts';
import { inPlaceOf, type Place, placeOf } from '../work/place.ts';
import { spansOf, workingSpansOf } from '../work/spans.ts';
import { checksOf, choicesOf, judgeAt, listRemarks, reviewsOf, usesChecks, waiversOf } from './evidence.ts';
import type { Report } from './types.ts';

/** The whole chain that a run is part of; without an id, that of the project's latest run. It changes no run. */
export function readReport(cwd: string, runId?: string): Report {
  // A report is meant to be published.
  return maskSecretsInJson(buildReport(cwd, runId));
}

function buildReport(cwd: string, runId: string | undefined): Report {
  const work = openWork(cwd, runId);
  const { stored, runs, leads, last } = work;
  const place = placeOf(work, last);
  const changes = changesOf(work, place);
  const first = leads[0] ?? last;
  const spans = leads.flatMap(spansOf);
  const milliseconds = spans.map(({ from, to }) => Date.parse(to?.at ?? stored.now) - Date.parse(from.at));
  const todos = runs.flatMap((run) => run.todos.filter(({ id }) => !isDropped(run, id)));
  const outputs = new Set(runs.flatMap(({ evidence }) => evidence.byproducts));
  const isOutput = (path: string): boolean => outputs.has(path) || isLog(path);
  const { worktree } = place;
  const judge = (run: Run): ReturnType<typeof judgeAt> | undefined =>
    changes && inPlaceOf(last, [run]).length > 0 ? judgeAt(stored, place, run, changes.end) : undefined;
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
      return { run_id, skill, status, phase, iteration, caller, started_at: beganAt(run) };
    }),
    started_at: beganAt(first),
    ended_at: spans.at(-1)?.to?.at,
    seconds: Math.round(milliseconds.reduce((sum, one) => sum + Math.max(0, one), 0) / 1000),
    worktree: worktree && { path: worktree.path, is_gone: worktree.isGone, is_older: worktree.isOlder },
    criteria: todos.flatMap(({ text, status, from }) =>
      from ? { text, done: status === 'done', from } : [],
    ),
    todos: todos.flatMap(({ text, status, from }) => (from ? [] : { text, done: status === 'done' })),
    artifacts: [...new Set(runs.flatMap((run) => artifactsOf(work, run)))],
    files: changes?.files.map(({ path, before, after }) => ({
      path,
      change: before ? (after ? 'changed' : 'deleted') : 'added',
      is_output: isOutput(path),
    })),
    has_diff: last.result?.has_diff !== false && hasTrees(place, last),
    is_partial: leads.some(({ first_tree }) => first_tree !== undefined),
    changed_since:
      changes && !worktree?.isGone
        ? place.reader.since(changes.end)?.flatMap(({ path }) => (isOutput(path) ? [] : path))
        : undefined,
    checks: checksOf(runs, judge),
    reviews: reviewsOf(runs),
    choices: choicesOf(runs),
    flags: flagsOf(work, place, changes),
    waivers: waiversOf(runs),
    timeline: timelineOf(work, place),
  };
}

function changesOf({ runs, leads, last }: Work, place: Place): Changes | undefined {
  try {
    return changesIn(place, inPlaceOf(last, leads).flatMap(workingSpansOf), runs);
  } catch (error) {
    // Snapshots cannot be compared in a checkout that is not ours to write.
    if (isUnwritable(error)) return undefined;
    throw error;
  }
}

function hasTrees({ root }: Place, run: Run): boolean {
  return readManifest(root, startOf(run))?.trees !== undefined;
}

function artifactsOf({ stored: { project } }: Work, run: Run): string[] {
  const folders = [project, project.folderAt(run.worktree?.path)];
  return Object.values(run.artifacts).filter((path) => folders.some((folder) => folder.exists(path)));
}

/** A run that reached a final phase has them on record. For any other they are read from its diff. */
function flagsOf({ runs, leads, last }: Work, place: Place, changes: Changes | undefined): Report['flags'] {
  const read = (): Doubt[] =>
    changes && runs.some(usesChecks) && hasTrees(place, last)
      ? weakeningIn(place.reader, changes.files, last.checks).doubts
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
function timelineOf({ runs, last }: Work, { reader }: Place): Moment[] {
  const usable = new Set(momentsOf(inPlaceOf(last, runs)).map(({ snapshot }) => snapshot));
  return momentsOf(runs).map(({ snapshot, ...moment }) =>
    snapshot && usable.has(snapshot) && reader.exists(snapshot) ? { ...moment, snapshot } : moment,
  );
}
