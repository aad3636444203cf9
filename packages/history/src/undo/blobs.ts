import { join } from 'node:path';
import { findRepository } from '@omk-skills/project/git';
import { IsolatedGit, readManifest, unlessGitFails } from '@omk-skills/project/snapshots';
import type { RunChange } from '../work/changes.ts';
import type { Place } from '../work/place.ts';

/** The `before` of each change, by id, as far as it is stored. A committed file is, whatever its size. */
export function readBlobs({ root, dir }: Place, changes: RunChange[]): Map<string, Buffer> {
  const blobs = new Map<string, Buffer>();
  const manifests = [...new Set(changes.map(({ base }) => base))].map((base) => readManifest(root, base));
  const folders = new Map(manifests.flatMap((manifest) => Object.entries(manifest?.trees ?? {})));
  for (const [prefix, tree] of folders) {
    const ids = changes.flatMap(({ path, before }) =>
      before && path.startsWith(prefix) && !blobs.has(before.id) ? before.id : [],
    );
    if (ids.length === 0) continue;
    const output = unlessGitFails(() =>
      IsolatedGit.with(root, [findRepository(join(dir, prefix)), findRepository(root)], (git) => {
        if (/^\w{64}/.test(tree)) git.useSha256();
        return git.run(['cat-file', '--batch'], { input: Buffer.from(`${[...new Set(ids)].join('\n')}\n`) });
      }),
    );
    for (let at = 0; output && at < output.length; ) {
      const start = output.indexOf('\n', at) + 1;
      const [id = '', type, size] = output.toString('latin1', at, start).split(' ');
      if (type === 'blob') blobs.set(id, output.subarray(start, start + Number(size)));
      at = size === undefined ? start : start + Number(size) + 1;
    }
  }
  return blobs;
}
