import type { Run, TurnPoint } from '@omk-skills/schema';
import type { Judge } from '../machine.ts';
import { own } from '../own.ts';
import { clipSpans, listSpans } from '../turns.ts';

/** The changed files that make a check's result stale; undefined when that cannot be told. */
export function staleSince(judge: Judge, snapshot: string, paths?: string[]): string[] | undefined {
  const { run, facts } = judge;
  const files = withoutNotes(judge, facts.changedSince(snapshot, paths));
  const outputs = new Set(run.evidence.byproducts);
  const latest = run.evidence.verifications?.at(-1)?.tree;
  if (!latest || !files?.some((path) => outputs.has(path))) return files;
  // A file that changes while no check runs is not their output, whatever it looked like.
  const later = new Set(facts.changedSince(latest) ?? files);
  return files.filter((path) => !outputs.has(path) || later.has(path));
}

/** Those that no snapshot holds, and that only their time of change gives away. */
export function ignoredChangedAfter(judge: Judge, time: string, paths?: string[]): string[] {
  return withoutNotes(judge, judge.facts.ignoredChangedAfter(time, paths)) ?? [];
}

/** The changed files that are somebody's work, which logs and the checks' output are not. */
export function editedSince(judge: Judge, snapshot: string): string[] | undefined {
  return keepWork(judge, judge.facts.changedSince(snapshot));
}

/** Those of them that the run changed, or may have: not the user between its turns, and not a pull. */
export function editedByRun(judge: Judge, since?: TurnPoint): string[] | undefined {
  const spans = listSpans(judge.run);
  return keepWork(judge, judge.facts.changedDuring(since ? clipSpans(spans, since) : spans));
}

function keepWork(judge: Judge, files: string[] | undefined): string[] | undefined {
  const outputs = new Set(judge.run.evidence.byproducts);
  return withoutNotes(judge, files)?.filter((path) => !outputs.has(path) && !judge.facts.isLog(path));
}

/** An artifact declared under `.omk/` is no part of the project, even where `artifactsDir` moves it. */
export function listNotes(run: Run): string[] {
  const declared = run.definition.workflow.artifacts;
  const isTakenFromProject = (path: string): boolean =>
    run.taken?.includes(path) === true && !path.startsWith('.omk/');
  return Object.entries(run.artifacts).flatMap(([name, path]) =>
    own(declared, name)?.path?.startsWith('.omk/') && !isTakenFromProject(path) ? path : [],
  );
}

function withoutNotes(judge: Judge, files: string[] | undefined): string[] | undefined {
  const notes = listNotes(judge.run);
  return files?.filter((path) => !notes.includes(path));
}
