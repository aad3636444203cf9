import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

/**
 * Bundles one command of those that `src/usage/` imports on demand. Its import becomes a static one, because
 * esbuild keeps every file that a dynamic import can reach, used or not. All other dynamic imports of our files are
 * left out: the other commands, and what an adapter needs to install or drive its harness.
 */
export function onlyCommand(name: string): Plugin {
  const path = `../commands/${name}.ts`;
  const onDemand = `await import('${path}')`;
  return {
    name: 'only-command',
    setup(bundler) {
      let isFound = false;
      bundler.onLoad({ filter: /[\\/]src[\\/]usage[\\/]/ }, (file) => {
        const source = readFileSync(file.path, 'utf8');
        if (!source.includes(onDemand)) return undefined;
        isFound = true;
        const contents = `import * as theCommand from '${path}';${source.replaceAll(onDemand, 'theCommand')}`;
        return { contents, loader: 'ts' };
      });
      bundler.onResolve({ filter: /^\./ }, (other) =>
        other.kind === 'dynamic-import' ? { path: other.path, external: true } : undefined,
      );
      bundler.onEnd(() => ({ errors: isFound ? [] : [{ text: `No file in src/usage/ has ${onDemand}.` }] }));
    },
  };
}
