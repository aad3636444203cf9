import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const MARKERS = ['.git', '.omk/state', 'omk.config.json'];

/**
 * The project that `cwd` lies in. A folder that already holds `ownFile(folder)`, the caller's own record,
 * wins over a nearer one, so that a `cd` into a nested repository does not lose the run.
 */
export function findRoot(cwd: string, ownFile?: (dir: string) => string): string {
  const start = resolve(cwd);
  const dirs = [start];
  for (let dir = start; dirname(dir) !== dir; dir = dirname(dir)) dirs.push(dirname(dir));
  // A run once begun in the home folder, or dotfiles kept in git there, must not claim every folder below.
  const home = process.env.HOME || process.env.USERPROFILE;
  const isProject = (dir: string): boolean =>
    dir !== home && MARKERS.some((marker) => existsSync(join(dir, marker)));
  return (ownFile && dirs.find((dir) => existsSync(ownFile(dir)))) || dirs.find(isProject) || start;
}
