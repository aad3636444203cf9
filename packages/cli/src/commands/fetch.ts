import { relative } from 'node:path';
import { readPacks } from '@omk-skills/compiler';
import { fetchDependencies } from '@omk-skills/installer/sources';
import { PACK_KEYWORD } from '@omk-skills/lint/files';
import { withPackSources } from '../install/context.ts';
import { assertFolders, nothingFound, orDefault } from '../sources.ts';

export async function fetchPacks(given: string[]): Promise<void> {
  const dirs = orDefault(given);
  assertFolders(dirs);
  const { packs } = readPacks(dirs);
  if (packs.length === 0) throw nothingFound(dirs);
  const made = await withPackSources([], {}, async (sources) =>
    fetchDependencies(packs, sources, PACK_KEYWORD),
  );
  for (const dir of made) console.log(relative('.', dir));
  if (made.length === 0) console.error('There is nothing to fetch.');
}
