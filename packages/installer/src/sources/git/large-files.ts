// Git LFS keeps a pointer in the commit, and the file itself on a server.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LFS_POINTER_START, readLfsPointer } from '@omk-skills/compiler/files';
import { findPacks } from '@omk-skills/compiler/survey';
import { isInside } from '@omk-skills/project';
import { filesOfLayout } from '../../packs/source-files.ts';
import type { Store } from './store.ts';

/** Up to this size, a file is fetched without knowing that a pack needs it. A plugin's scripts lie anywhere. */
const SMALL_BYTES = 1024 * 1024;

export interface Pointer {
  store: Store;
  /** From its repository's root. */
  path: string;
  file: string;
}

export function listPointers(store: Store, commit: string, root: string): Pointer[] {
  const found = store.list(['grep', '-z', '-l', '--fixed-strings', '-e', LFS_POINTER_START, commit]);
  const paths = found.map((entry) => entry.slice(commit.length + 1));
  return paths.map((path) => ({ store, path, file: join(root, path) }));
}

/** With the user's own git-lfs. A pointer that stays is reported when its pack is read. */
export function fetchLargeFiles(pointers: Pointer[], dir: string, tell: (message: string) => void): void {
  if (pointers.length === 0) return;
  const needed = new Set(findPacks([dir], []).flatMap(filesOfLayout));
  for (const { store, path, file } of pointers.filter((one) => isInside(dir, one.file))) {
    const pointer = readFileSync(file);
    const size = readLfsPointer(pointer)?.size;
    if (size === undefined || (size > SMALL_BYTES && !needed.has(file))) continue;
    const remote = `remote.origin.url=${store.spec.url}`;
    const { ok, stdout, message } = store.git(['-c', remote, 'lfs', 'smudge', '--', path], pointer);
    if (ok && stdout.length === size) writeFileSync(file, stdout);
    else if (needed.has(file)) tell(`git could not fetch ${path} from Git LFS: ${message.split('\n')[0]}`);
  }
}
