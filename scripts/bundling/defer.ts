import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { BUNDLING_AS_COMMONJS } from './options.ts';

/**
 * A module that is costly to load and that many runs never call. The code that calls it is synchronous, so it
 * cannot use `import()`.
 */
export interface Deferred {
  name: string;
  /** Matches the path as it is imported. */
  filter: RegExp;
  /** A module that reaches the real one through `load()`. Importing a name that it lacks fails the bundling. */
  standIn: string;
}

/** The stand-in for a module of plain functions. */
export function forwarding(...names: string[]): string {
  return names.map((name) => `export const ${name} = (...args) => load().${name}(...args);`).join('\n');
}

/**
 * Has each module read on its first call. One that is not Node's own is bundled into a CommonJS file in `outDir`,
 * and its sources are added to `inputs`.
 */
export function defer(modules: Deferred[], outDir: string, inputs: string[] = []): Plugin {
  const bundleApart = async (own: Deferred, path: string, resolveDir: string): Promise<string> => {
    const others = modules.filter((other) => other !== own);
    const { metafile } = await build({
      ...BUNDLING_AS_COMMONJS,
      metafile: true,
      stdin: { contents: `module.exports = require(${JSON.stringify(path)});`, resolveDir },
      outfile: join(outDir, `${own.name}.cjs`),
      plugins: [pluginFor(others)],
    });
    inputs.push(...Object.keys(metafile.inputs));
    return `./${own.name}.cjs`;
  };
  const files = new Map<Deferred, Promise<string> | string>();
  const pluginFor = (deferred: Deferred[]): Plugin => ({
    name: 'defer',
    setup(bundler) {
      for (const module of deferred) {
        const { name, filter, standIn } = module;
        bundler.onResolve({ filter: /./, namespace: name }, ({ path }) => ({ path, external: true }));
        bundler.onResolve({ filter, namespace: 'file' }, ({ path, resolveDir }) => {
          if (!files.has(module))
            files.set(module, isBuiltin(path) ? path : bundleApart(module, path, resolveDir));
          return { path: name, namespace: name };
        });
        bundler.onLoad({ filter: /./, namespace: name }, async () => ({
          contents: `let loaded; const load = () => (loaded ??= require('${await files.get(module)}'));\n${standIn}`,
        }));
      }
    },
  });
  return pluginFor(modules);
}
