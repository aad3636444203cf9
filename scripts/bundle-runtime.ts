// Builds the code that a bundle carries: one engine for every harness, and a small launcher for each.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { BUNDLE_PATHS } from '../packages/bundle/src/layout.ts';
import { Deferrer } from './bundling/defer.ts';
import { BUNDLING, BUNDLING_AS_COMMONJS } from './bundling/options.ts';

const HOOKS = fileURLToPath(new URL('../packages/hooks/src', import.meta.url));

const LAUNCHER = `
  import { join } from 'node:path';
  import { requireCached } from '@omk-skills/project/code-cache';
  import { launch } from '@omk-skills/hooks/launcher';
  import { dialect } from './src/dialect.ts';
  launch({ dialect, bundleDir: __dirname }, (work) => requireCached(join(__dirname, '${BUNDLE_PATHS.engine}'), work, require));
`;

export async function bundleEngine(outDir: string): Promise<void> {
  const outfile = join(outDir, BUNDLE_PATHS.engine);
  const deferrer = new Deferrer(dirname(outfile));
  await build({
    ...BUNDLING_AS_COMMONJS,
    entryPoints: [join(HOOKS, 'engine.ts')],
    outfile,
    plugins: [deferrer.plugin()],
  });
  await deferrer.finish();
  await build({
    ...BUNDLING,
    entryPoints: [join(HOOKS, 'pack-code/main.ts')],
    format: 'cjs',
    outfile: join(outDir, BUNDLE_PATHS.packRunner),
  });
}

/** The launcher with that adapter's dialect, and the plugin of a harness that loads code into its own process. */
export async function bundleAdapter(adapterDir: string, outDir: string): Promise<void> {
  await build({
    ...BUNDLING,
    stdin: { contents: LAUNCHER, resolveDir: adapterDir, loader: 'ts' },
    // An ES module alone costs a quarter of Node's start-up.
    format: 'cjs',
    outfile: join(outDir, BUNDLE_PATHS.launcher),
  });
  const plugin = join(adapterDir, 'src/plugin.ts');
  if (!existsSync(plugin)) return;
  await build({
    ...BUNDLING,
    entryPoints: [plugin],
    inject: [join(HOOKS, 'plugin-runtime.ts')],
    format: 'esm',
    outfile: join(outDir, 'index.mjs'),
  });
}
