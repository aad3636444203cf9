import { type Dirent, type FSWatcher, lstatSync, readdirSync, watch } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unlessGone } from './unless-gone.ts';

export const NEVER_SOURCES = new Set(['.git', 'node_modules', '.omk']);

export interface Watched {
  /** Each with all that is under it. */
  folders: string[];
  ignores(path: string): boolean;
}

/**
 * Calls back on any change, and returns what stops it. All paths are absolute. It keeps one watcher for each
 * folder, because Node 20's `recursive` on Linux loses a file that an editor saves by renaming.
 */
export function watchFolders({ folders, ignores }: Watched, onChange: () => void): () => void {
  const watchers = new Map<string, FSWatcher>();

  const add = (dir: string): void => {
    const watcher = open(dir, (name) => changed(join(dir, name)));
    if (!watcher) return;
    watchers.get(dir)?.close();
    watchers.set(dir, watcher);
    for (const entry of entriesOf(dir))
      if (entry.isDirectory() && !ignores(join(dir, entry.name))) add(join(dir, entry.name));
  };
  const changed = (path: string): void => {
    if (ignores(path)) return;
    // A folder of the same name may be another folder now.
    if (watchers.has(path)) {
      for (const [dir, watcher] of watchers) {
        if (dir !== path && !dir.startsWith(join(path, '/'))) continue;
        watcher.close();
        watchers.delete(dir);
      }
    }
    if (folders.includes(path) || isFolder(path)) add(path);
    onChange();
  };

  for (const dir of folders) if (!watchers.has(dir)) add(dir);
  // Switching branches can remove a whole folder and bring it back.
  const parents = folders.map((path) =>
    open(dirname(path), (name) => name === basename(path) && changed(path)),
  );
  return () => {
    for (const watcher of [...watchers.values(), ...parents]) watcher?.close();
  };
}

function open(dir: string, listener: (name: string) => void): FSWatcher | undefined {
  // An error later on means that the folder is gone, which its parent reports.
  return unlessGone(() => watch(dir, (_, name) => listener(name ?? '')).on('error', () => {}));
}

const entriesOf = (dir: string): Dirent[] =>
  unlessGone(() => readdirSync(dir, { withFileTypes: true })) ?? [];
const isFolder = (path: string): boolean => unlessGone(() => lstatSync(path).isDirectory()) ?? false;
