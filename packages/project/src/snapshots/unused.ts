// Which files of our object store no snapshot needs any more.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { ensureDir } from '../files.ts';
import { listEntries } from '../folder.ts';
import { unlessGitFails } from '../git.ts';
import { INDEXES_DIR, KEPT_OBJECTS_DIR, OBJECTS_DIR } from '../paths.ts';
import { listIndexEntries } from './index-entries.ts';
import { IsolatedGit } from './isolated-git.ts';
import { readManifest } from './manifest.ts';

/**
 * The files of our own objects that neither those snapshots nor our indexes reach. A tree that is not among ours is in
 * the user's repository, with all that is under it.
 */
export function listUnusedObjects(root: string, snapshots: string[], { withIndexes = true } = {}): string[] {
  const objects = join(root, OBJECTS_DIR);
  // Somebody has packed them, so it cannot be told here what a tree reaches.
  if (listEntries(join(objects, 'pack')).length > 0) return [];
  const locate = (id: string): string => join(objects, id.slice(0, 2), id.slice(2));
  const trees = new Set(snapshots.flatMap((id) => Object.values(readManifest(root, id)?.trees ?? {})));
  const indexed = withIndexes ? listIndexEntries(root, join(root, INDEXES_DIR)) : [];
  const blobs = new Set(indexed.map(({ id }) => id));
  for (const tree of trees)
    if (/^\w+$/.test(tree) && existsSync(locate(tree)))
      for (const { id, isTree } of parseTree(readFileSync(locate(tree)), tree.length / 2))
        (isTree ? trees : blobs).add(id);
  const loose = listEntries(objects)
    .filter((entry) => entry.isDirectory() && /^[0-9a-f]{2}$/.test(entry.name))
    .flatMap(({ name }) => listEntries(join(objects, name)).map((entry) => name + entry.name))
    .filter((id) => !trees.has(id) && !blobs.has(id));
  return [...loose.map(locate), ...[40, 64].flatMap((idLength) => listUnusedPacks(root, idLength, blobs))];
}

/** A pack stays whole for as long as one of its objects is used. */
function listUnusedPacks(root: string, idLength: number, used: Set<string>): string[] {
  const dir = join(root, KEPT_OBJECTS_DIR, String(idLength), 'pack');
  const files = listEntries(dir).map(({ name }) => join(dir, name));
  if (files.length === 0) return [];
  // It refuses a link, through which files outside the project would be removed.
  ensureDir(root, dir);
  const listUnused = (git: IsolatedGit): string[] => {
    git.useIdLength(idLength);
    const isUsed = (index: string): boolean =>
      git
        .lines(['show-index'], { input: readFileSync(index) })
        .some((line) => used.has(line.split(' ')[1] ?? ''));
    const unused = files.filter((file) => file.endsWith('.idx') && !isUsed(file));
    return files.filter((file) => unused.includes(file.replace(/\.\w+$/, '.idx')));
  };
  return unlessGitFails(() => IsolatedGit.with(root, [], listUnused)) ?? [];
}

/** A loose tree is `tree <size>\0`, then `<mode> <name>\0<id>` for each entry. */
function parseTree(compressed: Buffer, idBytes: number): { id: string; isTree: boolean }[] {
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
