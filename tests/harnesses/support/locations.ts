import { execFileSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const harnessFolder = fileURLToPath(new URL('..', import.meta.url));
export const checkout = resolve(harnessFolder, '../..');
export const harnessBin = join(harnessFolder, 'node_modules/.bin');
/** Where pip puts the harnesses that come from PyPI. */
export const wheelFolder = join(checkout, '.cache/harness-wheels');

const platform = `${process.platform}-${process.arch}`;

/** Folders of native programs, where `.bin` has only a placeholder, or a wrapper that passes no signal on. */
const NATIVE: Record<string, string[]> = {
  // Without `rg` it tries to download one.
  opencode: [`opencode-${platform}/bin`, `@vscode/ripgrep-${platform}/bin`],
  'copilot-cli': [`@github/copilot-${platform}`],
};

/** Where a harness's program, and what it needs beside it, are found. */
export function programFolders(id: string) {
  // The build on PyPI has no sandbox but bubblewrap, which may also be on the PATH.
  if (id === 'deepseek-harness')
    return [join(wheelFolder, 'native'), join(checkout, '.cache/bubblewrap/bin')];
  const hoisted = join(harnessFolder, 'node_modules/.pnpm/node_modules');
  return [...(NATIVE[id] ?? []).map((folder) => join(hoisted, folder)), harnessBin];
}

// Harnesses let commands write under /tmp, which hides their denials, and the checkout may be there too.
export const sandboxFolder = '/var/tmp';

/** Copilot CLI would unpack 235 MB into each new home. */
export const SHARED_CACHES = { COPILOT_PKG_CACHE_HOME: join(checkout, '.cache/copilot') };

function majorVersion(node) {
  return Number.parseInt(execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' }), 10);
}

/** The folder of a Node that is new enough: the running one, `OMK_NODE24`, or the one in `.cache/node24`. */
export function findNodeFolder(minimum) {
  const places = [process.execPath, process.env.OMK_NODE24, join(checkout, '.cache/node24')];
  const node = places
    .filter(Boolean)
    .flatMap((place) => [resolve(place), resolve(place, 'node'), resolve(place, 'bin/node')])
    .find((file) => existsSync(file) && statSync(file).isFile() && majorVersion(file) >= minimum);
  return node && dirname(node);
}
