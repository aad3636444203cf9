import { fileURLToPath } from 'node:url';
import type { BuildOptions } from 'esbuild';

/** What the CLI's bundle and the runtime's have in common. */
export const BUNDLING: BuildOptions = {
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

/** For a bundle of libraries, any of which may be written as an ES module. */
export const BUNDLING_AS_COMMONJS: BuildOptions = {
  ...BUNDLING,
  format: 'cjs',
  inject: [fileURLToPath(new URL('module-url.ts', import.meta.url))],
};
