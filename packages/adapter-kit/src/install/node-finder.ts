import { jsonFile, type OutputFile } from '../build/output-file.ts';
import type { HookCommand, InstallContext } from './installation.ts';

export const NODE_FINDER = 'node.sh';

export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * The arguments for `/bin/sh` that come before the finder's path. An open harness still runs its hooks after an
 * uninstall. They then read their input, so that the harness's write does not fail, and say nothing.
 */
export const RUN_FINDER = ['-c', 'if [ -r "$0" ]; then . "$0"; else command -p cat >/dev/null; fi'];

/** The same where there is no finder: code for `node -e`, whose first argument is the script. */
export const RUN_IF_PRESENT =
  'p=path.resolve(process.argv[1]);fs.existsSync(p)?require(p):fs.readFileSync(0)';

/** The start of a line that runs a hook's script, and means the same to sh, cmd and PowerShell. */
export const portableCommand = (script: string): string => `node -e "${RUN_IF_PRESENT}" "${script}"`;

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

/** Lets `reroute` rewrite each hook in a plugin's glue whose `command` runs Node. */
export function rerouteHooks(glue: OutputFile[], reroute: (hook: HookCommand) => HookCommand): OutputFile[] {
  const rerouted = (file: OutputFile): OutputFile => {
    const json = JSON.parse(file.contents.toString());
    if (!json.hooks) return file;
    const hooks = JSON.parse(JSON.stringify(json.hooks), (_key, value) =>
      /^node\b/.test(value?.command) ? reroute(value) : value,
    );
    return jsonFile(file.path, { ...json, hooks });
  };
  return glue.map((file) => (file.path.endsWith('.json') ? rerouted(file) : file));
}

/** Adds the finder to a plugin's glue, and lets `reroute` send each hook through it. */
export function throughNodeFinder(
  glue: OutputFile[],
  place: InstallContext,
  reroute: (hook: HookCommand) => HookCommand,
): OutputFile[] {
  const finder = nodeFinder(place);
  return finder ? [...rerouteHooks(glue, reroute), finder] : glue;
}
