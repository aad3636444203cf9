import { join } from 'node:path';
import { parseObjectBatch } from '../git.ts';
import { asInput } from '../raw-paths.ts';
import type { Change } from './compare.ts';
import { asLines, type CallOptions, type IsolatedGit } from './isolated-git.ts';

const LARGEST_READ = 1024 * 1024;

/** The size of each of the files' objects that git has. */
export function measureObjects(
  git: IsolatedGit,
  ids: string[],
  options: CallOptions = {},
): Map<string, number> {
  const lines =
    ids.length > 0 ? git.lines(['cat-file', '--batch-check'], { ...options, input: asLines(ids) }) : [];
  const found = lines.map((line) => line.split(' ')).filter(([, type]) => type === 'blob');
  return new Map(found.map(([id = '', , size]) => [id, Number(size)]));
}

function listReadable(git: IsolatedGit, ids: string[], largest = LARGEST_READ): string[] {
  return [...measureObjects(git, ids)].filter(([, size]) => size <= largest).map(([id]) => id);
}

export function readObjects(git: IsolatedGit, ids: string[], largest?: number): Map<string, Buffer> {
  const readable = listReadable(git, ids, largest);
  if (readable.length === 0) return new Map();
  return parseObjectBatch(git.run(['cat-file', '--batch'], { input: asLines(readable) }));
}

export function listObjectIds(changes: Change[]): string[] {
  return [...new Set(changes.flatMap(({ before, after }) => [before?.id ?? [], after?.id ?? []].flat()))];
}

export interface Patch {
  patch: Buffer;
  /** Left out, because a side of them is not stored. */
  unstored: string[];
}

export function formatPatch(git: IsolatedGit, changes: Change[], flags: string[]): Patch {
  const readable = new Set(listReadable(git, listObjectIds(changes)));
  const isWhole = (change: Change): boolean => listObjectIds([change]).every((id) => readable.has(id));
  const writeSide = (side: 'before' | 'after'): string => {
    const index = join(git.dir, side);
    const lines = changes
      .filter(isWhole)
      .flatMap(({ [side]: entry, rawPath }) => (entry ? `${entry.mode} ${entry.id}\t${rawPath}` : []));
    git.run(['update-index', '-z', '--index-info'], { index, input: asInput(lines) });
    return git.run(['write-tree'], { index }).toString().trim();
  };
  const patch = git.run(['diff-tree', '-p', '-M', ...flags, writeSide('before'), writeSide('after')]);
  return { patch, unstored: changes.filter((change) => !isWhole(change)).map(({ path }) => path) };
}
