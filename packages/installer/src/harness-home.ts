import { join, resolve } from 'node:path';
import type { Place } from './target.ts';

/** A harness's folder at this scope: `folder` in the project, or in the home unless `variable` moves it. */
export function harnessHome({ scope, home, project, env }: Place, folder: string, variable: string): string {
  if (scope === 'project') return join(project, folder);
  const moved = env[variable]?.trim();
  return moved ? resolve(moved.replace(/^~(?=$|[\\/])/, () => home)) : join(home, folder);
}
