import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { findRoot } from '@omk-skills/project';
import { removeTree } from '@omk-skills/project/file-changes';
import * as paths from '@omk-skills/project/paths';
import { acquireLock, ensureDir, listEntries } from '@omk-skills/project/storage';
import { readActiveMark, saveActiveMark } from '@omk-skills/project/user-state';
import { readRuns } from '@omk-skills/runs';
import { asText, parseObject } from '@omk-skills/text';
import { listUndos, UNDOS_DIR, undoFolder } from '../undo/records.ts';
import { CONVERSATIONS_DIR, GRACE_MS, isOlder, listPaths, measure, readText } from './files.ts';
import { findOldRuns, type OldRuns } from './old-runs.ts';
import { listUnusedSnapshots } from './snapshots.ts';

const DAY_MS = 86_400_000;

export interface Cleaned extends OldRuns {
  root: string;
  bytes: number;
}

/** Removes finished runs that have not changed for `days`, and all that only they needed. */
export function clean(cwd: string, { days, dryRun = false }: { days: number; dryRun?: boolean }): Cleaned {
  const root = findRoot(cwd);
  const began = Date.now();
  const cutoff = began - days * DAY_MS;
  let bytes = 0;
  const remove = (files: string[]): void => {
    for (const file of files) {
      bytes += measure(file);
      if (!dryRun) removeTree(file);
    }
  };
  if (!lstatSync(join(root, paths.STATE_DIR), { throwIfNoEntry: false }))
    return { root, bytes, removed: [], holdingPlans: [] };
  // It refuses a link, through which files outside the project would be removed.
  for (const dir of [paths.RUNS_DIR, CONVERSATIONS_DIR, paths.LOGS_DIR, paths.OBJECTS_DIR, UNDOS_DIR])
    ensureDir(root, join(root, dir));

  const lock = acquireLock(join(root, paths.STATE_DIR, 'lock'));
  const stored = readRuns(root);
  let old: OldRuns;
  let state: string[];
  try {
    old = findOldRuns(stored, listUndos(root), cutoff);
    state = listStateFiles(root, old.removed, cutoff);
    if (!dryRun) forgetConversations(root, state);
    remove(state);
  } finally {
    lock.release();
  }
  remove(listLeftovers(root, old.removed, cutoff));
  remove(listUnusedSnapshots(stored, state, began));
  return { ...old, root, bytes };
}

/** The runs' files, the copies of them, and the conversations that ended with one. A mark goes after its run. */
function listStateFiles(root: string, runIds: string[], cutoff: number): string[] {
  const names = (key: string) => (file: string) =>
    file.endsWith('.json') &&
    runIds.includes(new RegExp(`^ {2}"${key}": "(.*)"`, 'm').exec(readText(file))?.[1] ?? '');
  const runs = listPaths(root, paths.RUNS_DIR);
  const removed = runIds.map((id) => paths.runFile(root, id));
  const hasRun = (mark: string): boolean => {
    const run = mark.replace(/\.cancelled$/, '.json');
    return runs.includes(run) && !removed.includes(run);
  };
  return [
    ...listPaths(root, paths.STATE_DIR).filter(names('run_id')),
    ...listPaths(root, CONVERSATIONS_DIR).filter((file) => isOlder(file, cutoff) && names('front')(file)),
    ...removed,
    ...runs.filter((file) => file.endsWith('.cancelled') && !hasRun(file)),
  ];
}

/** A conversation that has not been heard from since its run ended would take the run for lost. */
function forgetConversations(root: string, removed: string[]): void {
  for (const file of listPaths(root, CONVERSATIONS_DIR).filter((one) => removed.includes(one))) {
    const session = asText(parseObject(readText(file))?.session_id);
    if (readActiveMark(session)?.root === root) saveActiveMark(session, undefined);
  }
}

/** The logs and undos of those runs, and of any that an interrupted `clean` has removed. */
function listLeftovers(root: string, runIds: string[], cutoff: number): string[] {
  const files = new Set(listEntries(join(root, paths.RUNS_DIR)).map(({ name }) => name.replace(/\..*/, '')));
  const isGone = (runId: string, folder: string): boolean =>
    runIds.includes(runId) || (!files.has(runId) && isOlder(folder, cutoff));
  const logs = listEntries(join(root, paths.LOGS_DIR))
    .filter(
      (entry) => entry.isDirectory() && (runIds.includes(entry.name) || /-[0-9a-f]{8}$/.test(entry.name)),
    )
    .map(({ name }) => ({ runId: name, folder: join(root, paths.LOGS_DIR, name) }));
  const undos = listUndos(root).map(({ id, run_id }) => ({ runId: run_id, folder: undoFolder(root, id) }));
  const unfinished = listPaths(root, UNDOS_DIR).filter(
    (folder) =>
      !readText(join(folder, 'undo.json')) && isOlder(folder, Math.min(cutoff, Date.now() - GRACE_MS)),
  );
  return [
    ...[...logs, ...undos].flatMap(({ runId, folder }) => (isGone(runId, folder) ? folder : [])),
    ...unfinished,
  ];
}
