import { chmodSync, cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { deferLibraries } from './defer-libraries.ts';
import { licenceNotices } from './licences.ts';

rmSync('dist', { recursive: true, force: true });
const common: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  // jsonc-parser's `main` is a UMD build that cannot be bundled.
  mainFields: ['module', 'main'],
  // Less to parse on every start. Names stay, for stack traces and profiles.
  minifyWhitespace: true,
  minifySyntax: true,
  logLevel: 'warning',
};
const deferredInputs: string[] = [];
const { metafile } = await build({
  ...common,
  entryPoints: { 'omk-skills': 'src/main.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  splitting: true,
  metafile: true,
  format: 'esm',
  plugins: [deferLibraries(common, 'dist/chunks', deferredInputs)],
  // Bundled CommonJS libraries still `require` Node's own modules.
  banner: {
    js: "import { createRequire as omkCreateRequire } from 'node:module'; const require = omkCreateRequire(import.meta.url);",
  },
});
chmodSync('dist/omk-skills.js', 0o755);
writeFileSync(
  'dist/THIRD-PARTY-LICENSES.txt',
  licenceNotices([...Object.keys(metafile.inputs), ...deferredInputs]),
);

for (const id of readdirSync('../../harness-adapters')) {
  cpSync(`../../harness-adapters/${id}/dist`, `dist/runtimes/${id}`, { recursive: true });
}
const isSource = (path: string): boolean => !['node_modules', '.turbo'].includes(basename(path));
cpSync('../../skills', 'dist/packs', { recursive: true, filter: isSource });
cpSync('../schema/schemas', 'dist/schemas', { recursive: true });
