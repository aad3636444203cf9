import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { ALL_DEFERRED, DEFERRED, type Deferred, type DeferredName } from './deferred.ts';
import { BUNDLING_AS_COMMONJS } from './options.ts';

const REAL = 'the-real-module';

/** Has modules read on their first call, from CommonJS files that it bundles into `outDir`. */
export class Deferrer {
  /** The sources of those files. */
  readonly inputs: string[] = [];
  readonly #files = new Map<DeferredName, Promise<void>>();

  constructor(private readonly outDir: string) {}

  plugin(names: DeferredName[] = ALL_DEFERRED): Plugin {
    return {
      name: 'defer',
      setup: (bundler) => {
        for (const name of names) {
          const module: Deferred = DEFERRED[name];
          let real = { path: '', resolveDir: '' };
          bundler.onResolve({ filter: module.filter, namespace: 'file' }, ({ path, resolveDir }) => {
            real = { path, resolveDir };
            return { path: name, namespace: name, sideEffects: false };
          });
          bundler.onResolve({ filter: /./, namespace: name }, ({ path }) =>
            path === REAL
              ? bundler.resolve(real.path, { resolveDir: real.resolveDir, kind: 'import-statement' })
              : { path, external: true },
          );
          bundler.onLoad({ filter: /./, namespace: name }, () => {
            if (isBuiltin(real.path)) return { contents: writeStandIn(module, real.path) };
            if (!this.#files.has(name)) this.#files.set(name, this.#bundleApart(name, real));
            return { contents: writeStandIn(module, `./${name}.cjs`) };
          });
        }
      },
    };
  }

  /** Resolves when every file that a stand-in names has been written. */
  async finish(): Promise<void> {
    // One by one, because a file may add more.
    for (const file of this.#files.values()) await file;
  }

  async #bundleApart(name: DeferredName, real: { path: string; resolveDir: string }): Promise<void> {
    const { functions, isObject }: Deferred = DEFERRED[name];
    const exported = isObject ? 'default' : functions?.join();
    const { metafile } = await build({
      ...BUNDLING_AS_COMMONJS,
      metafile: true,
      stdin: { contents: `export { ${exported} } from '${real.path}';`, resolveDir: real.resolveDir },
      outfile: join(this.outDir, `${name}.cjs`),
      plugins: [this.plugin(ALL_DEFERRED.filter((other) => other !== name))],
    });
    this.inputs.push(...Object.keys(metafile.inputs));
  }
}

/**
 * Importing a name that a library's stand-in lacks fails the bundling. Our own modules are also re-exported, where
 * esbuild would take a missing name for a type and drop it. So their other names come from the module itself.
 */
function writeStandIn({ functions = [], isObject, isOurs }: Deferred, file: string): string {
  const forward = (name: string): string => `function (...args) {
    return new.target ? new (load().${name})(...args) : load().${name}(...args);
  }`;
  return [
    `let loaded; const load = () => (loaded ??= require('${file}'));`,
    ...functions.map((name) =>
      name === 'default' ? `export default ${forward(name)}` : `export const ${name} = ${forward(name)};`,
    ),
    isObject && 'export default new Proxy({}, { get: (_, name) => load().default[name] });',
    isOurs && `export * from '${REAL}';`,
  ]
    .filter(Boolean)
    .join('\n');
}
