import { posix } from 'node:path';
import { parseObjectBatch, runGit } from '@omk-skills/project/git';
import { decodeText } from '@omk-skills/text';
import type { ProjectFiles } from '../discovery/files.ts';

const TREE_ENTRY = /(?<mode>\d+) \w+ (?<id>\w+)\t(?<path>[^\0]+)\0/g;
const REGULAR_FILE_MODE = /^100/;

export interface CommitFiles extends ProjectFiles {
  /** Reads these with one git process, where `read` would start one for each. */
  readAhead(paths: string[]): void;
}

/** The files under `dir` as a commit has them. */
export function openCommit(dir: string, commit: string): CommitFiles {
  const blobs = new Map<string, string>();
  const listings = new Map<string, string[]>([['.', []]]);
  const tree = runGit(['ls-tree', '-r', '-t', '-z', commit], { cwd: dir }).toString();
  for (const { groups: { mode = '', id = '', path = '' } = {} } of tree.matchAll(TREE_ENTRY)) {
    // From a subfolder, git also lists the folders that lead to it.
    if (path === './' || path.startsWith('../')) continue;
    const isFolder = mode === '040000';
    if (isFolder) listings.set(path, []);
    else if (REGULAR_FILE_MODE.test(mode)) blobs.set(path, id);
    listings.get(posix.dirname(path))?.push(posix.basename(path) + (isFolder ? '/' : ''));
  }
  const tidy = (path: string): string => posix.normalize(path).replace(/\/$/, '');
  const texts = new Map<string, string>();
  return {
    exists: (path) => blobs.has(tidy(path)) || listings.has(tidy(path)),
    list: (path) => listings.get(tidy(path)) ?? [],
    readAhead(paths) {
      const ids = paths.map((path) => blobs.get(tidy(path))).filter((id) => id && !texts.has(id));
      if (ids.length === 0) return;
      const output = runGit(['cat-file', '--batch'], { cwd: dir, input: Buffer.from(`${ids.join('\n')}\n`) });
      for (const [id, bytes] of parseObjectBatch(output)) texts.set(id, decodeText(bytes));
    },
    read(path) {
      const id = blobs.get(tidy(path));
      if (id && !texts.has(id)) texts.set(id, decodeText(runGit(['cat-file', 'blob', id], { cwd: dir })));
      return id && texts.get(id);
    },
  };
}
