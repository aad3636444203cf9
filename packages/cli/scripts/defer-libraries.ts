import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';

/**
 * Large libraries that most runs never call, each with a stand-in for what we import from it. The code that calls
 * them is synchronous, so it cannot use `import()`. Importing a name that a stand-in lacks fails the bundling.
 */
const DEFERRED = [
  {
    name: 'handlebars',
    filter: /^handlebars$/,
    standIn: 'export default new Proxy({}, { get: (_, key) => load()[key] });',
  },
  {
    name: 'ajv',
    filter: /^ajv\/dist\/2020\.js$/,
    standIn: 'export function Ajv2020(options) { return new (load().Ajv2020)(options); }',
  },
  {
    name: 'markdown',
    filter: /\/remark\.ts$/,
    standIn: 'export const parseMarkdown = (...args) => load().parseMarkdown(...args);',
  },
];

/** Bundles each of them into a CommonJS file beside the chunks, which is read on the first call. Adds their sources to `inputs`. */
export function deferLibraries(common: BuildOptions, chunksDir: string, inputs: string[]): Plugin {
  return {
    name: 'defer-libraries',
    setup(bundler) {
      for (const { name, filter, standIn } of DEFERRED) {
        const file = `./${name}.cjs`;
        bundler.onResolve({ filter }, ({ path, resolveDir }) => ({
          path: name,
          namespace: name,
          pluginData: { path, resolveDir },
        }));
        bundler.onResolve({ filter: /\.cjs$/, namespace: name }, ({ path }) => ({ path, external: true }));
        bundler.onLoad({ filter: /./, namespace: name }, async ({ pluginData: { path, resolveDir } }) => {
          const contents = `module.exports = require(${JSON.stringify(path)});`;
          const { metafile } = await build({
            ...common,
            metafile: true,
            stdin: { contents, resolveDir },
            outfile: join(chunksDir, file),
            format: 'cjs',
          });
          inputs.push(...Object.keys(metafile.inputs));
          return { contents: `let loaded; const load = () => (loaded ??= require('${file}'));\n${standIn}` };
        });
      }
    },
  };
}
