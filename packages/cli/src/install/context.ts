import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { readPacks } from '@omk-skills/compiler';
import { type Place, type Scope, Shelf, type Target } from '@omk-skills/installer';
import { selectHarnesses } from '../harnesses.ts';
import { BUILT_IN_PACKS } from '../shipped.ts';
import { validSources } from '../sources.ts';

export function currentPlace(scope: Scope): Place {
  const { env, platform, execPath } = process;
  return { scope, home: homedir(), project: projectRoot(), env, platform, node: execPath };
}

/** The repository's root, or else this folder. A repository of dotfiles in the home is no project. */
function projectRoot(): string {
  const home = existsSync(homedir()) ? realpathSync(homedir()) : undefined;
  for (let dir = process.cwd(); dir !== home && dir !== dirname(dir); dir = dirname(dir))
    if (existsSync(join(dir, '.git'))) return dir;
  return process.cwd();
}

export function selectTargets(ids: string | undefined): Promise<Target[]> {
  return Promise.all(
    selectHarnesses(ids).map(async ({ adapter, loadInstallation }) => ({
      adapter,
      installation: await loadInstallation(),
    })),
  );
}

export function withShelf<T>(use: (shelf: Shelf) => T): T {
  const shelf = new Shelf({
    builtIn: readPacks([BUILT_IN_PACKS]).packs,
    readSources: (dir) => validSources([dir]),
    progress: console.error,
  });
  try {
    return use(shelf);
  } finally {
    shelf.close();
  }
}
