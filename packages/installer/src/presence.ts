import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { realPath } from './disk/read.ts';
import { harnessHome } from './harness-home.ts';
import { runProgram } from './run-program.ts';
import type { Installation, Place } from './target.ts';

export function findProgram(program: string, { env, platform }: Place): string | undefined {
  const endings = platform === 'win32' ? (env.PATHEXT ?? '.EXE;.CMD').split(';') : [''];
  const dirs = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return dirs.flatMap((dir) => endings.map((ending) => join(dir, program + ending))).find(existsSync);
}

export function isPresent({ program, home }: Installation, place: Place): boolean {
  const folders = [harnessHome(home, place), harnessHome(home, place, 'user')];
  return findProgram(program, place) !== undefined || folders.some(existsSync);
}

/** What `--version` prints; undefined if the program is missing or fails. */
export function versionText({ program, home }: Installation, place: Place): string | undefined {
  const file = findProgram(program, place);
  if (!file) return undefined;
  // Some write to their folder even for this.
  const scratch = mkdtempSync(join(tmpdir(), 'omk-skills-'));
  const { ok, stdout } = runProgram(file, ['--version'], {
    env: { ...place.env, [home.variable]: scratch },
    timeout: 30_000,
  });
  rmSync(scratch, { recursive: true, force: true });
  return ok ? stdout.trim() : undefined;
}

/** True in the home folder, where "the project's" files would be the user's. */
export function sharesUserFolder({ home }: Installation, place: Place): boolean {
  return realPath(harnessHome(home, place, 'project')) === realPath(harnessHome(home, place, 'user'));
}
