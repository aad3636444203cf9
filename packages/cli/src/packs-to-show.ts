import { existsSync } from 'node:fs';
import { type PackSource, readPacks } from '@omk-skills/compiler';
import { BUILT_IN_PACKS } from './shipped.ts';
import { validSources } from './sources.ts';

/** Away from any skills of the user's own, the built-in ones are what there is to see. */
export function packsToShow(dirs: string[]): PackSource[] {
  if (dirs.length > 0 || existsSync('skills')) return validSources(dirs);
  console.error('There is no folder "skills" here, so these are the built-in packs.');
  return readPacks([BUILT_IN_PACKS]).packs;
}
