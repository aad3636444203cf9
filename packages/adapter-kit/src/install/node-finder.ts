import { jsonFile, type OutputFile } from '../build/output-file.ts';
import type { HookCommand, InstallContext } from './installation.ts';

export const NODE_FINDER = 'node.sh';

export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * The arguments for `/bin/sh` that come before the finder's path. Given a missing script, `sh` exits with 2, which
 * a harness takes for "block this prompt" or "do not stop".
 */
export const RUN_FINDER = ['-c', 'command . "$0" || exit 1'];

/** The start of a shell line that runs Node through the finder at this path. */
export const finderCommand = (path: string): string =>
  ['/bin/sh', ...[...RUN_FINDER, path].map(shellQuote)].join(' ');

/**
 * A script that stands in for `node` in hook commands. A harness that an editor starts has no nvm on its
 * PATH, and a Node named in the command itself would go stale. A project's files must suit every machine,
 * and Windows has no `sh`, so neither gets one.
 */
export function nodeFinder({ scope, platform, node }: InstallContext): OutputFile | undefined {
  if (scope === 'project' || platform === 'win32') return undefined;
  const lines = [
    '# Runs the Node that installed omk or, once that is gone, the one on PATH.',
    `node=${shellQuote(node)}`,
    '[ -x "$node" ] || node=node',
    'exec "$node" "$@"',
  ];
  return { path: NODE_FINDER, contents: `${lines.join('\n')}\n` };
}

/** Adds the finder to a plugin's glue, and lets `reroute` send each hook whose `command` runs Node through it. */
export function throughNodeFinder(
  glue: OutputFile[],
  place: InstallContext,
  reroute: (hook: HookCommand) => HookCommand,
): OutputFile[] {
  const finder = nodeFinder(place);
  if (!finder) return glue;
  const rerouted = (file: OutputFile): OutputFile => {
    const json = JSON.parse(file.contents.toString());
    if (!json.hooks) return file;
    const hooks = JSON.parse(JSON.stringify(json.hooks), (_key, value) =>
      /^node\b/.test(value?.command) ? reroute(value) : value,
    );
    return jsonFile(file.path, { ...json, hooks });
  };
  return [...glue.map((file) => (file.path.endsWith('.json') ? rerouted(file) : file)), finder];
}
