import { join } from 'node:path';
import { listEntries } from '../folder.ts';
import { unlessGitFails } from '../git.ts';
import { IsolatedGit } from './isolated-git.ts';

export interface IndexEntry {
  id: string;
  /** One character to a byte, from the top of its repository. */
  path: string;
  /** On disk. Zero where git did not note it. */
  size: number;
}

/** The entries of all the git indexes in a folder. */
export function listIndexEntries(root: string, folder: string): IndexEntry[] {
  return listEntries(folder)
    .filter(({ name }) => /^\w+$/.test(name))
    .flatMap(({ name }) => {
      const list = (idLength: number): string | undefined =>
        unlessGitFails(() =>
          IsolatedGit.with(root, [], (git) => {
            git.useIdLength(idLength);
            return git
              .run(['ls-files', '-z', '--stage', '--debug'], { index: join(folder, name) })
              .toString('latin1');
          }),
        );
      const entries = (list(40) ?? list(64) ?? '').matchAll(/^\d+ (\w+) \d\t([^\0]*)\0[^\0]*? size: (\d+)/gm);
      return [...entries].map(([, id = '', path = '', size]) => ({ id, path, size: Number(size) }));
    });
}
