import { join } from 'node:path';
import { IsolatedGit, unlessGitFails } from '@omk-skills/project/snapshots';
import { listEntries } from '@omk-skills/project/storage';

export interface IndexEntry {
  id: string;
  /** One character to a byte, from the top of its repository. */
  path: string;
  /** On disk. Zero where git did not note it. */
  size: number;
}

/** The entries of all the git indexes in a folder. */
export function indexEntriesIn(root: string, folder: string): IndexEntry[] {
  return listEntries(folder)
    .filter(({ name }) => /^\w+$/.test(name))
    .flatMap(({ name }) => {
      const list = (isSha256: boolean): string | undefined =>
        unlessGitFails(() =>
          IsolatedGit.with(root, [], (git) => {
            if (isSha256) git.useSha256();
            return git
              .run(['ls-files', '-z', '--stage', '--debug'], { index: join(folder, name) })
              .toString('latin1');
          }),
        );
      const entries = (list(false) ?? list(true) ?? '').matchAll(
        /^\d+ (\w+) \d\t([^\0]*)\0[^\0]*? size: (\d+)/gm,
      );
      return [...entries].map(([, id = '', path = '', size]) => ({ id, path, size: Number(size) }));
    });
}
