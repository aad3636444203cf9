// Builds the code that a bundle carries: one engine for every harness, and a small launcher for each.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { BUNDLE_PATHS } from '../packages/bundle/src/layout.ts';
import { type Deferred, defer, forwarding } from './bundling/defer.ts';
import { BUNDLING, BUNDLING_AS_COMMONJS } from './bundling/options.ts';

// Each event and each command is a new process, which should parse only the code that it runs.
const DEFERRED: Deferred[] = [
  { name: 'crypto', filter: /^node:crypto$/, standIn: forwarding('createHash') },
  { name: 'processes', filter: /^node:child_process$/, standIn: forwarding('spawn', 'spawnSync') },
  { name: 'ignore', filter: /^ignore$/, standIn: 'export default (options) => load()(options);' },
  {
    name: 'config',
    filter: /^@omk-skills\/project\/config$/,
    standIn: forwarding('parseConfig', 'listSettings', 'camelCase'),
  },
  { name: 'interpret', filter: /\/interpret(\.ts)?$/, standIn: forwarding('violations') },
  { name: 'spelling', filter: /^fastest-levenshtein$/, standIn: forwarding('distance') },
  {
    name: 'discovery',
    filter: /\/discovery\/discover\.ts$/,
    standIn: forwarding('discoverChecks', 'runsTests'),
  },
  { name: 'yaml', filter: /^yaml$/, standIn: forwarding('parse') },
  {
    name: 'which',
    filter: /^which$/,
    standIn: 'export default { sync: (...args) => load().sync(...args) };',
  },
  { name: 'toml', filter: /^smol-toml$/, standIn: forwarding('parse') },
  { name: 'weakening', filter: /\/weakening\/index\.ts$/, standIn: forwarding('canWeaken', 'findWeakening') },
  { name: 'run-check', filter: /\/run-check\.ts$/, standIn: forwarding('runCheck', 'quoteArgument') },
  { name: 'tracking', filter: /\/tracking\/track\.ts$/, standIn: forwarding('trackResults') },
  { name: 'soundness', filter: /\/soundness\.ts$/, standIn: forwarding('isRun', 'isConversation') },
];

const HOOKS = fileURLToPath(new URL('../packages/hooks/src', import.meta.url));

const LAUNCHER = `
  import { join } from 'node:path';
  import { requireCached } from '@omk-skills/hooks/code-cache';
  import { launch } from '@omk-skills/hooks/launcher';
  import { dialect } from './src/dialect.ts';
  launch({ dialect, bundleDir: __dirname }, () => requireCached(join(__dirname, '${BUNDLE_PATHS.engine}'), require));
`;

export async function bundleEngine(outDir: string): Promise<void> {
  const outfile = join(outDir, BUNDLE_PATHS.engine);
  await build({
    ...BUNDLING_AS_COMMONJS,
    entryPoints: [join(HOOKS, 'engine.ts')],
    outfile,
    plugins: [defer(DEFERRED, dirname(outfile))],
  });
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
