import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CONFIG_FILE } from '@omk-skills/schema';

const MARKERS = ['.git', '.omk/state', CONFIG_FILE];

/**
 * The project that `cwd` lies in. A folder that already holds `ownFile(folder)`, the caller's own record,
 * wins over a nearer one, so that a `cd` into a nested repository does not lose the run.
 */
export function findRoot(cwd: string, ownFile?: (dir: string) => string): string {
  const start = resolve(cwd);
  const dirs = [start];
  for (let dir = start; dirname(dir) !== dir; dir = dirname(dir)) dirs.push(dirname(dir));
  // Dotfiles kept in git, or a run once begun in the home or the temp folder, must not claim all below.
  const { HOME, USERPROFILE, TMPDIR, TEMP } = process.env;
  const shared = [HOME, USERPROFILE, TMPDIR, TEMP, '/tmp'].flatMap((dir) => (dir ? resolve(dir) : []));
  const isProject = (dir: string): boolean =>
    !shared.includes(dir) && MARKERS.some((marker) => existsSync(join(dir, marker)));
  return (ownFile && dirs.find((dir) => existsSync(ownFile(dir)))) || dirs.find(isProject) || start;
}
