import { join } from 'node:path';
import * as paths from '@omk-skills/project/paths';
import { listUnusedObjects } from '@omk-skills/project/snapshots';
import { listEntries } from '@omk-skills/project/storage';
import type { RunReader } from '@omk-skills/runs';
import { isOpen } from '@omk-skills/workflow';
import { CONVERSATIONS_DIR, GRACE_MS, isOlder, listPaths, readText } from './files.ts';

/** Any id in any file that stays counts, so that a damaged run, or a newer release's, keeps its snapshots. */
export function listUnusedSnapshots(stored: RunReader, removedState: string[], began: number): string[] {
  const { root } = stored.project;
  const texts = [paths.STATE_DIR, paths.RUNS_DIR, CONVERSATIONS_DIR]
    .flatMap((dir) => listPaths(root, dir))
    .flatMap((file) => (removedState.includes(file) ? [] : readText(file)));
  const used = new Set(texts.flatMap((text) => text.match(/(?<=")[0-9a-f]{12}(?=")/g) ?? []));
  const entries = listEntries(join(root, paths.SNAPSHOTS_DIR)).map(({ name }) => ({
    name,
    id: /^([0-9a-f]{12})\.(?:json|indexes)$/.exec(name)?.[1],
    file: join(root, paths.SNAPSHOTS_DIR, name),
  }));
  const isBusy =
    stored.list().some(({ status }) => status === 'active') ||
    entries.some(({ name, file }) => name.endsWith('.tmp') && !isOlder(file, began - 60_000));
  const isSettled = (file: string): boolean => isOlder(file, isBusy ? began - GRACE_MS : began);
  const unused = entries.filter(
    ({ name, id, file }) => (id ? !used.has(id) : name.endsWith('.tmp')) && isSettled(file),
  );
  const kept = entries.flatMap((entry) =>
    entry.name.endsWith('.json') && entry.id && !unused.includes(entry) ? entry.id : [],
  );
  // An index takes the files that it lists to be stored, and the next run begins a new one.
  const withIndexes = isBusy || stored.list().some(isOpen);
  return [
    ...(withIndexes ? [] : [join(root, paths.INDEXES_DIR)]),
    ...unused.map(({ file }) => file),
    ...listUnusedObjects(root, kept, { withIndexes }).filter(isSettled),
  ];
}
