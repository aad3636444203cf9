import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { type PackSource, readPacks } from '@omk-skills/compiler';
import { type Place, type Scope, Shelf, type Target } from '@omk-skills/installer';
import { checkForBuild } from '@omk-skills/lint';
import { selectHarnesses } from '../harnesses.ts';
import { BUILT_IN_PACKS } from '../shipped.ts';
import { LINT_OPTIONS, validSources } from '../sources.ts';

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

/** What a pack refers to may be in a pack that is installed or yet to be fetched, so the installer checks that. */
function readSources(dir: string): PackSource[] {
  const { packs, blocking } = checkForBuild([dir], LINT_OPTIONS);
  return blocking.every(({ rule }) => ['unknown-skill', 'unknown-role'].includes(rule))
    ? packs
    : validSources([dir]);
}

export function openShelf(): Shelf {
  return new Shelf({ builtIn: readPacks([BUILT_IN_PACKS]).packs, readSources, progress: console.error });
}

export function withShelf<T>(use: (shelf: Shelf) => T): T {
  const shelf = openShelf();
  try {
    return use(shelf);
  } finally {
    shelf.close();
  }
}
