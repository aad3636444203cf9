import { chmodSync, cpSync, readdirSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: { 'omk-skills': 'src/main.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // jsonc-parser's `main` is a UMD build that cannot be bundled.
  mainFields: ['module', 'main'],
  // Bundled CommonJS libraries still `require` Node's own modules.
  banner: {
    js: "import { createRequire as omkCreateRequire } from 'node:module'; const require = omkCreateRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
chmodSync('dist/omk-skills.js', 0o755);

for (const id of readdirSync('../../harness-adapters')) {
  cpSync(`../../harness-adapters/${id}/dist`, `dist/runtimes/${id}`, { recursive: true });
}
const isSource = (path: string): boolean => !['node_modules', '.turbo'].includes(basename(path));
cpSync('../../skills', 'dist/packs', { recursive: true, filter: isSource });
cpSync('../schema/schemas', 'dist/schemas', { recursive: true });
