import { chmodSync, cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { readPacks } from '@omk-skills/compiler';
import { knownYaml } from '@omk-skills/compiler/files';
import { bundleAdapter, bundleEngine } from '../../../scripts/bundle-runtime.ts';
import { licenceNotices } from './licences.ts';
import { bundlePrograms } from './programs.ts';

rmSync('dist', { recursive: true, force: true });
const inputs = await bundlePrograms();
chmodSync('dist/omk-skills.js', 0o755);
cpSync('src/api/public.d.ts', 'dist/index.d.mts');
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licenceNotices(inputs));

await bundleEngine('dist/engine');
for (const id of readdirSync('../../harness-adapters')) {
  await bundleAdapter(`../../harness-adapters/${id}`, `dist/launchers/${id}`);
}
const isSource = (path: string): boolean => !['node_modules', '.turbo'].includes(basename(path));
cpSync('../../skills', 'dist/packs', { recursive: true, filter: isSource });
readPacks(['dist/packs']);
writeFileSync('dist/packs-yaml.json', JSON.stringify([...knownYaml]));
cpSync('../schema/schemas', 'dist/schemas', { recursive: true });
