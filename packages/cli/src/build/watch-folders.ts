import { once } from 'node:events';
import { lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isInside } from '@omk-skills/project';
import { type FSWatcher, watch } from 'chokidar';
import { unlessGone } from './unless-gone.ts';

export const NEVER_SOURCES = new Set(['.git', 'node_modules', '.omk']);

export interface Watched {
  /** Each with all that is under it. */
  folders: string[];
  ignores(path: string): boolean;
}

/** Calls back on any change, and returns what stops it. All paths are absolute. */
export async function watchFolders({ folders, ignores }: Watched, onChange: () => void): Promise<() => void> {
  // Switching branches can remove a whole folder and bring it back, which only its parent sees.
  const parents = folders.map((folder) => dirname(folder));
  const isSource = (path: string): boolean =>
    folders.some((folder) => isInside(folder, path)) && !ignores(path);
  let watcher: FSWatcher | undefined;

  const start = (): FSWatcher => {
    void watcher?.close();
    watcher = watch(parents, {
      ignored: (path) => !parents.includes(path) && !isSource(path),
      followSymlinks: false,
    });
    // Its other events leave out a change of mode, and a second save within 50 ms.
    watcher.on('raw', (event, name, details) => {
      const path = join((details as { watchedPath: string }).watchedPath, name ?? '');
      if (!isSource(path)) return;
      onChange();
      // It would go on watching a folder that another of the same name has replaced.
      if (event === 'rename' && isFolder(path)) start().once('ready', onChange);
    });
    return watcher.on('error', (error) => console.error(`omk-skills: ${(error as Error).message}`));
  };
  await once(start(), 'ready');
  return () => void watcher?.close();
}

const isFolder = (path: string): boolean => unlessGone(() => lstatSync(path).isDirectory()) ?? false;
