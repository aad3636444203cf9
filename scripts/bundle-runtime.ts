// Run in an adapter's folder: bundles the runtime with that adapter's dialect into its dist/.
import { existsSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { BUNDLE_PATHS } from '../packages/bundle/src/layout.ts';
import { type Deferred, defer, forwarding } from './bundling/defer.ts';
import { BUNDLING } from './bundling/options.ts';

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
  { name: 'weakening', filter: /\/weakening\/index\.ts$/, standIn: forwarding('canWeaken', 'findWeakening') },
  { name: 'soundness', filter: /\/soundness\.ts$/, standIn: forwarding('isRun', 'isConversation') },
];

const fromCode = (contents: string): BuildOptions => ({ stdin: { contents, resolveDir: '.', loader: 'ts' } });

const launcher = `
  import { launch } from '@omk-skills/hooks/launcher';
  import { dialect } from './src/dialect.ts';
  launch({ dialect, bundleDir: __dirname }, () => require('./${BUNDLE_PATHS.engine}'));
`;

rmSync('dist', { recursive: true, force: true });
// CommonJS, because an ES module alone costs a quarter of Node's start-up.
await build({
  ...BUNDLING,
  ...fromCode(launcher),
  format: 'cjs',
  external: ['*.cjs'],
  outfile: `dist/${BUNDLE_PATHS.launcher}`,
});
await build({
  ...BUNDLING,
  ...fromCode("export * from '@omk-skills/hooks/engine'"),
  format: 'cjs',
  outfile: `dist/${BUNDLE_PATHS.engine}`,
  plugins: [defer(DEFERRED, dirname(`dist/${BUNDLE_PATHS.engine}`))],
});
// For a harness that loads plugins into its own process.
if (existsSync('src/plugin.ts'))
  await build({ ...BUNDLING, entryPoints: ['src/plugin.ts'], format: 'esm', outfile: 'dist/index.mjs' });
