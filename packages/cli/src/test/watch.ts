import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { NEVER_SOURCES, watchFolders } from '../build/watch-folders.ts';
import { findPackRoot } from './find.ts';

/** Long enough for all the events of one save to arrive. */
const SETTLE_MS = 100;

/** Plays now and after every change to the scenarios or their packs. A change during a round leads to one more. */
export async function watchScenarios(paths: string[], play: () => Promise<unknown>): Promise<void> {
  const folders = paths.map(
    (path) => findPackRoot(path) ?? resolve(statSync(path).isDirectory() ? path : dirname(path)),
  );
  let rounds = Promise.resolve();
  let isDue = false;
  let timer: NodeJS.Timeout | undefined;

  const playRound = async (): Promise<void> => {
    isDue = false;
    await play().catch((error: Error) => console.error(`omk-skills: ${error.message}`));
    console.error('Watching for changes. Ctrl+C stops.\n');
  };
  const addRound = (): void => {
    if (!isDue) rounds = rounds.then(playRound);
    isDue = true;
  };
  await watchFolders(
    { folders: [...new Set(folders)], ignores: (path) => NEVER_SOURCES.has(basename(path)) },
    () => {
      clearTimeout(timer);
      timer = setTimeout(addRound, SETTLE_MS);
    },
  );
  addRound();
}
