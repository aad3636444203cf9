// The CLI's code, in dist/programs/. It is CommonJS, because an ES module alone costs a quarter of Node's start-up.
import { mkdirSync, writeFileSync } from 'node:fs';
import { build, type Metafile, transform } from 'esbuild';
import { Deferrer } from '../../../scripts/bundling/defer.ts';
import { ALL_DEFERRED, type DeferredName } from '../../../scripts/bundling/deferred.ts';
import { BUNDLING, BUNDLING_AS_COMMONJS, TO_COMMONJS } from '../../../scripts/bundling/options.ts';
import { FREQUENT_COMMANDS, type FrequentCommand } from '../src/frequent-commands.ts';
import { onlyCommand } from './only-command.ts';

const OUT_DIR = 'dist/programs';

const allBut = (...used: DeferredName[]): DeferredName[] =>
  ALL_DEFERRED.filter((name) => !used.includes(name));

const DEFERRED_BY_COMMAND: Record<FrequentCommand, DeferredName[]> = {
  status: ALL_DEFERRED,
  report: ALL_DEFERRED,
  check: allBut('discovery', 'run-check', 'tracking', 'weakening'),
  lint: allBut('yaml'),
  build: allBut('yaml'),
};
/** The other commands use more of the other libraries than their stand-ins have. */
const DEFERRED_BY_ALL: DeferredName[] = ['ajv', 'chokidar', 'markdown', 'soundness', 'width'];

/** Returns the source files that went into them. */
export async function bundlePrograms(): Promise<string[]> {
  mkdirSync(OUT_DIR, { recursive: true });
  const deferrer = new Deferrer(OUT_DIR);
  const metafiles = await Promise.all([
    bundleAllCommands(deferrer),
    ...FREQUENT_COMMANDS.map((name) => bundleOneCommand(name, deferrer)),
  ]);
  await deferrer.finish();
  await build({
    ...BUNDLING,
    format: 'cjs',
    entryPoints: ['src/launcher.ts'],
    outfile: 'dist/omk-skills.js',
  });
  writeFileSync('dist/index.mjs', "export * from './programs/api.cjs';\n");
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  return [...metafiles.flatMap(({ inputs }) => Object.keys(inputs)), ...deferrer.inputs];
}

/** In chunks that the commands and the API share. esbuild splits only ES modules, so each is converted. */
async function bundleAllCommands(deferrer: Deferrer): Promise<Metafile> {
  const { metafile, outputFiles } = await build({
    ...BUNDLING,
    entryPoints: { main: 'src/main.ts', api: 'src/api/index.ts' },
    outdir: OUT_DIR,
    outExtension: { '.js': '.cjs' },
    format: 'esm',
    splitting: true,
    inject: BUNDLING_AS_COMMONJS.inject,
    metafile: true,
    write: false,
    plugins: [deferrer.plugin(DEFERRED_BY_ALL)],
  });
  await Promise.all(
    outputFiles.map(async ({ path, text }) => writeFileSync(path, (await transform(text, TO_COMMONJS)).code)),
  );
  return metafile;
}

async function bundleOneCommand(name: FrequentCommand, deferrer: Deferrer): Promise<Metafile> {
  const { metafile } = await build({
    ...BUNDLING_AS_COMMONJS,
    entryPoints: ['src/main.ts'],
    outfile: `${OUT_DIR}/only-${name}.cjs`,
    metafile: true,
    plugins: [onlyCommand(name), deferrer.plugin(DEFERRED_BY_COMMAND[name])],
  });
  return metafile;
}
