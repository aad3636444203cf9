// Run in an adapter's folder: bundles the runtime with that adapter's dialect into its dist/.
import { existsSync, rmSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { BUNDLE_PATHS } from '../packages/schema/src/layout.ts';

const shared: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  // jsonc-parser's `main` is a UMD build that cannot be bundled.
  mainFields: ['module', 'main'],
  // Names stay, so that a logged error can be traced.
  minifyWhitespace: true,
  minifySyntax: true,
  logLevel: 'warning',
};
const fromCode = (contents: string): BuildOptions => ({ stdin: { contents, resolveDir: '.', loader: 'ts' } });

const launcher = `
  import { launch } from '@omk-skills/runtime/launcher';
  import { dialect } from './src/dialect.ts';
  launch({ dialect, bundleDir: __dirname }, () => require('./${BUNDLE_PATHS.engine}'));
`;

rmSync('dist', { recursive: true, force: true });
// CommonJS, because an ES module alone costs a quarter of Node's start-up.
await build({
  ...shared,
  ...fromCode(launcher),
  format: 'cjs',
  external: ['*.cjs'],
  outfile: `dist/${BUNDLE_PATHS.launcher}`,
});
await build({
  ...shared,
  ...fromCode("export * from '@omk-skills/runtime/engine'"),
  format: 'cjs',
  outfile: `dist/${BUNDLE_PATHS.engine}`,
});
// For a harness that loads plugins into its own process.
if (existsSync('src/plugin.ts'))
  await build({ ...shared, entryPoints: ['src/plugin.ts'], format: 'esm', outfile: 'dist/index.mjs' });
