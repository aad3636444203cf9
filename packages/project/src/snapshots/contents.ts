import { join } from 'node:path';
import type { Change } from './compare.ts';
import type { IsolatedGit } from './isolated-git.ts';
import { asInput } from './raw-paths.ts';

const LARGEST_READ = 1024 * 1024;

/** Those of the objects that are stored, and small enough to read. */
function storedAmong(git: IsolatedGit, ids: string[]): string[] {
  if (ids.length === 0) return [];
  const lines = git
    .run(['cat-file', '--batch-check'], { input: Buffer.from(`${ids.join('\n')}\n`) })
    .toString();
  return [...lines.matchAll(/^(\w+) blob (\d+)$/gm)].flatMap(([, id = '', size]) =>
    Number(size) <= LARGEST_READ ? id : [],
  );
}

export function readObjects(git: IsolatedGit, ids: string[]): Map<string, Buffer> {
  const stored = storedAmong(git, ids);
  const objects = new Map<string, Buffer>();
  if (stored.length === 0) return objects;
  const output = git.run(['cat-file', '--batch'], { input: Buffer.from(`${stored.join('\n')}\n`) });
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf('\n', at) + 1;
    const [id = '', , size] = output.toString('latin1', at, start).split(' ');
    objects.set(id, output.subarray(start, start + Number(size)));
    at = start + Number(size) + 1;
  }
  return objects;
}

export function idsOf(changes: Change[]): string[] {
  return [...new Set(changes.flatMap(({ before, after }) => [before?.id ?? [], after?.id ?? []].flat()))];
}

/** A unified diff, and the files that it has to leave out because a side of them is not stored. */
export function patchOf(
  git: IsolatedGit,
  changes: Change[],
  flags: string[],
): { patch: Buffer; unstored: string[] } {
  const stored = new Set(storedAmong(git, idsOf(changes)));
  const isWhole = (change: Change): boolean => idsOf([change]).every((id) => stored.has(id));
  const treeOf = (side: 'before' | 'after'): string => {
    const index = join(git.dir, side);
    const lines = changes
      .filter(isWhole)
      .flatMap(({ [side]: entry, rawPath }) => (entry ? `${entry.mode} ${entry.id}\t${rawPath}` : []));
    git.run(['update-index', '-z', '--index-info'], { index, input: asInput(lines) });
    return git.run(['write-tree'], { index }).toString().trim();
  };
  const patch = git.run(['diff-tree', '-p', '-M', ...flags, treeOf('before'), treeOf('after')]);
  return { patch, unstored: changes.filter((change) => !isWhole(change)).map(({ path }) => path) };
}
