import { existsSync } from 'node:fs';
import type { Installation, InstallContext } from '@omk-skills/adapter-kit/install';
import { findProgram, harnessHome } from '@omk-skills/adapter-kit/install';
import { realPath } from './disk/read.ts';

export function isPresent({ program, home }: Installation, place: InstallContext): boolean {
  const folders = [
    harnessHome(home, place, 'user'),
    ...(home.isFolderShared ? [] : [harnessHome(home, place)]),
  ];
  return findProgram(program, place) !== undefined || folders.some(existsSync);
}

/** True in the home folder, where "the project's" files would be the user's. */
export function sharesUserFolder({ home }: Installation, place: InstallContext): boolean {
  return realPath(harnessHome(home, place, 'project')) === realPath(harnessHome(home, place, 'user'));
}
