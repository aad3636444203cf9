import { fileURLToPath } from 'node:url';
import type { BuildOptions, TransformOptions } from 'esbuild';

const OUTPUT = {
  platform: 'node',
  target: 'node20',
  // Less to parse on every start. Names stay, for stack traces and profiles.
  minifyWhitespace: true,
  minifySyntax: true,
  logLevel: 'warning',
} satisfies TransformOptions;

/** What the CLI's bundle and the runtime's have in common. */
export const BUNDLING: BuildOptions = {
  ...OUTPUT,
  bundle: true,
  // jsonc-parser's `main` is a UMD build that cannot be bundled.
  mainFields: ['module', 'main'],
};

export const TO_COMMONJS = {
  ...OUTPUT,
  format: 'cjs',
  // It becomes a `require`, so that Node's loader of ES modules is never started.
  supported: { 'dynamic-import': false },
} satisfies TransformOptions;

/** For a bundle of libraries, any of which may be written as an ES module. */
export const BUNDLING_AS_COMMONJS: BuildOptions = {
  ...BUNDLING,
  ...TO_COMMONJS,
  inject: [fileURLToPath(new URL('module-url.ts', import.meta.url))],
};
