import { join, resolve } from 'node:path';
import type { Installation, InstallContext, Scope } from './installation.ts';

/** A harness's folder, at the place's own scope unless another is given. */
export function harnessHome(
  { folder, variable, userFolder }: Installation['home'],
  place: InstallContext,
  scope: Scope = place.scope,
): string {
  if (scope === 'project') return join(place.project, folder);
  const moved = place.env[variable]?.trim();
  if (moved) return resolve(moved.replace(/^~(?=$|[\\/])/, () => place.home));
  return userFolder?.(place) ?? join(place.home, folder);
}
