import { mkdirSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { readPacks } from '@omk-skills/compiler';
import { writeArchive } from '@omk-skills/installer/sources';
import { packFiles } from '../install/pack-files.ts';
import { assertNoSecrets, listKeysInTests, listSecretFiles } from '../install/secret-files.ts';
import { BUILT_IN_PACKS } from '../shipped.ts';
import { validSources } from '../sources.ts';

export async function pack(dirs: string[], { out }: { out: string }): Promise<void> {
  const folders = dirs.length > 0 ? dirs : ['.'];
  const sources = validSources(folders);
  assertNoSecrets(folders);
  const known = [...sources, ...readPacks([BUILT_IN_PACKS]).packs];
  const tarballs = sources.map((source) => ({
    // Named as `npm pack` would name it.
    file: resolve(out, `${source.name.replace('@', '').replace('/', '-')}-${source.version}.tgz`),
    files: packFiles(source, known),
  }));
  for (const file of sources.flatMap(listSecretFiles))
    console.error(
      `${relative('.', file)} may hold secrets, so it is left out. Rename it if the skill needs it.`,
    );
  for (const file of sources.flatMap(listKeysInTests))
    console.error(
      `${relative('.', file)} is packed with a key in it. It is a test, so that is taken for a dummy.`,
    );
  for (const { name, code } of sources) {
    const tops = new Set(code?.files.map(({ path }) => path.replace(/\/.*/s, '/')));
    if (tops.size > 0)
      console.error(`For its servers and hooks, ${name} is packed with ${[...tops].join(', ')}.`);
  }
  mkdirSync(out, { recursive: true });
  for (const { file, files } of tarballs) {
    await writeArchive(files, file);
    console.log(file);
  }
}
