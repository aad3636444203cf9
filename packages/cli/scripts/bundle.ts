import { chmodSync, cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { bundleAdapter, bundleEngine } from '../../../scripts/bundle-runtime.ts';
import { type Deferred, defer, forwarding } from '../../../scripts/bundling/defer.ts';
import { BUNDLING } from '../../../scripts/bundling/options.ts';
import { requireBuiltins } from '../../../scripts/bundling/require-builtins.ts';
import { licenceNotices } from './licences.ts';

rmSync('dist', { recursive: true, force: true });
const DEFERRED: Deferred[] = [
  {
    name: 'ajv',
    filter: /^ajv\/dist\/2020\.js$/,
    standIn: 'export function Ajv2020(options) { return new (load().Ajv2020)(options); }',
  },
  { name: 'markdown', filter: /\/remark\.ts$/, standIn: forwarding('parseMarkdown') },
];
const deferredInputs: string[] = [];
const { metafile } = await build({
  ...BUNDLING,
  entryPoints: { 'omk-skills': 'src/main.ts', index: 'src/api/index.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  splitting: true,
  metafile: true,
  format: 'esm',
  plugins: [defer(DEFERRED, 'dist/chunks', deferredInputs), requireBuiltins],
  // Bundled CommonJS libraries still `require` Node's own modules.
  banner: {
    js: "import { createRequire as omkCreateRequire } from 'node:module'; const require = omkCreateRequire(import.meta.url);",
  },
});
chmodSync('dist/omk-skills.js', 0o755);
cpSync('src/api/public.d.ts', 'dist/index.d.ts');
writeFileSync(
  'dist/THIRD-PARTY-LICENSES.txt',
  licenceNotices([...Object.keys(metafile.inputs), ...deferredInputs]),
);

await bundleEngine('dist/engine');
for (const id of readdirSync('../../harness-adapters')) {
  await bundleAdapter(`../../harness-adapters/${id}`, `dist/launchers/${id}`);
}
const isSource = (path: string): boolean => !['node_modules', '.turbo'].includes(basename(path));
cpSync('../../skills', 'dist/packs', { recursive: true, filter: isSource });
cpSync('../schema/schemas', 'dist/schemas', { recursive: true });
