import { basename, resolve } from 'node:path';
import { reuseUnchangedFiles } from '@omk-skills/compiler';
import { counted, orDefault, validSources } from '../sources.ts';
import { UserError } from '../user-error.ts';
import { rebuilder } from './rebuilder.ts';
import { summarise } from './summary.ts';
import type { Target } from './targets.ts';
import { NEVER_SOURCES, watchFolders } from './watch-folders.ts';

/** Long enough for the two or three events of one save to arrive together. */
const SETTLE_MS = 2;

/** Builds now and after every change. While the sources have errors, the last good bundles stay. */
export async function watchBuild(dirs: string[], targets: Target[]): Promise<void> {
  reuseUnchangedFiles();
  const builders = targets.map((target) => ({ ...target, rebuild: rebuilder(target) }));
  let state: 'starting' | 'good' | 'broken' = 'starting';
  let isSummarised = false;

  const run = (): void => {
    const started = performance.now();
    try {
      const packs = validSources(dirs);
      let total = 0;
      for (const { rebuild, adapter, dir } of builders) {
        const { bundle, touched } = rebuild(packs);
        if (!isSummarised) console.log(summarise(bundle, adapter.title, dir));
        total += touched;
      }
      if (state === 'broken' || (state === 'good' && total > 0))
        console.log(`Rebuilt: ${counted(total, 'file')} in ${Math.round(performance.now() - started)} ms`);
      isSummarised = true;
      state = 'good';
    } catch (error) {
      // No edit would fix wrong usage.
      if (state === 'starting' && error instanceof UserError && error.exitCode === 2) throw error;
      console.error(`omk-skills: ${(error as Error).message}`);
      state = 'broken';
    }
  };

  let timer: NodeJS.Timeout | undefined;
  const outputs = new Set(targets.map(({ dir }) => resolve(dir)));
  const stop = await watchFolders(
    {
      folders: orDefault(dirs).map((dir) => resolve(dir)),
      ignores: (path) => outputs.has(path) || NEVER_SOURCES.has(basename(path)),
    },
    () => {
      clearTimeout(timer);
      timer = setTimeout(run, SETTLE_MS);
    },
  );
  try {
    run();
  } catch (error) {
    stop();
    throw error;
  }
  console.error('Watching for changes. Ctrl+C stops.');
}
