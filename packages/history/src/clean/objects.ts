import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import * as paths from '@omk-skills/project/paths';
import { readManifest } from '@omk-skills/project/snapshots';
import { listEntries } from '@omk-skills/project/storage';
import { indexEntriesIn } from '../indexes.ts';

/**
 * The files of our own objects that neither those snapshots nor our indexes reach. A tree that is not among ours is in
 * the user's repository, with all that is under it.
 */
export function unreachableObjects(root: string, snapshots: string[], { withIndexes = true } = {}): string[] {
  const objects = join(root, paths.SNAPSHOTS_DIR, 'objects');
  // Somebody has packed them, so it cannot be told here what a tree reaches.
  if (listEntries(join(objects, 'pack')).length > 0) return [];
  const fileOf = (id: string): string => join(objects, id.slice(0, 2), id.slice(2));
  const trees = new Set(snapshots.flatMap((id) => Object.values(readManifest(root, id)?.trees ?? {})));
  const indexed = withIndexes ? indexEntriesIn(root, join(root, paths.INDEXES_DIR)) : [];
  const blobs = new Set(indexed.map(({ id }) => id));
  for (const tree of trees)
    if (/^\w+$/.test(tree) && existsSync(fileOf(tree)))
      for (const { id, isTree } of entriesOfTree(readFileSync(fileOf(tree)), tree.length / 2))
        (isTree ? trees : blobs).add(id);
  return listEntries(objects)
    .filter((entry) => entry.isDirectory() && /^[0-9a-f]{2}$/.test(entry.name))
    .flatMap(({ name }) => listEntries(join(objects, name)).map((entry) => name + entry.name))
    .filter((id) => !trees.has(id) && !blobs.has(id))
    .map(fileOf);
}

/** A loose tree is `tree <size>\0`, then `<mode> <name>\0<id>` for each entry. */
function entriesOfTree(compressed: Buffer, idBytes: number): { id: string; isTree: boolean }[] {
  const tree = inflateSync(compressed);
  const entries = [];
  for (let at = tree.indexOf(0) + 1; at > 0 && at < tree.length; ) {
    const end = tree.indexOf(0, at) + 1 + idBytes;
    if (end <= at) break;
    entries.push({
      id: tree.toString('hex', end - idBytes, end),
      isTree: tree.toString('latin1', at, at + 6) === '40000 ',
    });
    at = end;
  }
  return entries;
}
