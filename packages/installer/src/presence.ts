import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Installation, Place } from './target.ts';

export function isOnPath(program: string, { env, platform }: Place): boolean {
  const endings = platform === 'win32' ? (env.PATHEXT ?? '.EXE;.CMD').split(';') : [''];
  const dirs = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return dirs.some((dir) => endings.some((ending) => existsSync(join(dir, program + ending))));
}

export function isPresent(installation: Installation, place: Place): boolean {
  return (
    isOnPath(installation.program, place) ||
    [place, { ...place, scope: 'user' as const }].some((one) => existsSync(installation.layout(one).base))
  );
}
