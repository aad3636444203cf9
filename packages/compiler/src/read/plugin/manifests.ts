import { posix } from 'node:path';
import { isMapping } from '@omk-skills/text';

// Every path here counts from the folder that was given, with forward slashes. That folder itself is `.`.

/** The parsed file, or undefined if it is not JSON. */
export type ReadJson = (path: string) => unknown;

/** A plugin.json, or one plugin's entry in a marketplace.json. */
export interface Declaration {
  file: string;
  /** The keys that lead to it in the file. */
  at: (string | number)[];
  keys: Record<string, unknown>;
  /** The plugin's folder, from which its paths count. */
  dir: string;
}

export interface Manifest {
  file: string;
  kind: 'plugin' | 'marketplace';
  /** The folder that it describes. */
  dir: string;
  /** One for each plugin whose files are here. */
  declarations: Declaration[];
}

/** A collection often has a manifest for each harness. They come in this order, which is that of the most detail. */
const FORMS: [Manifest['kind'], RegExp][] = [
  ['plugin', /(?:^|\/)\.claude-plugin\/plugin\.json$/],
  ['plugin', /(?:^|\/)\.codex-plugin\/plugin\.json$/],
  ['plugin', /(?:^|\/)(?:\.[\w-]+-plugin\/|kimi\.)plugin\.json$/],
  ['marketplace', /(?:^|\/)\.claude-plugin\/marketplace\.json$/],
  ['marketplace', /(?:^|\/)(?:\.[\w-]+-plugin|\.agents\/plugins)\/marketplace\.json$/],
];

export function findManifests(paths: string[], readJson: ReadJson): Manifest[] {
  const candidates = paths.filter((path) => path.endsWith('.json'));
  const found = new Map<string, Manifest>();
  const add = (file: string, kind: Manifest['kind'], dir: string): void => {
    const json = readJson(file);
    const keys = isMapping(json) ? json : {};
    const declarations =
      kind === 'plugin' ? [{ file, at: [], keys, dir }] : listDeclarations(file, keys, dir);
    found.set(file, { file, kind, dir, declarations });
  };
  for (const [kind, form] of FORMS)
    for (const file of candidates.filter((path) => form.test(path) && !found.has(path)))
      add(file, kind, file.replace(form, '') || '.');
  // Many other programs have a plugin.json.
  if (candidates.includes('plugin.json') && paths.some((path) => /^(?:skills|agents|commands)\//.test(path)))
    add('plugin.json', 'plugin', '.');
  return [...found.values()];
}

/** A path of a manifest, as it counts from the given folder. */
export function resolveDeclaredPath(dir: string, written: string): string {
  return posix.join(dir, written.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}

function listDeclarations(
  file: string,
  { plugins, metadata }: Record<string, unknown>,
  dir: string,
): Declaration[] {
  const base = isMapping(metadata) && typeof metadata.pluginRoot === 'string' ? metadata.pluginRoot : '.';
  return (Array.isArray(plugins) ? plugins : []).flatMap((keys: unknown, index) => {
    if (!isMapping(keys)) return [];
    const source = isMapping(keys.source) && keys.source.source === 'local' ? keys.source.path : keys.source;
    if (typeof source !== 'string' || source.includes(':')) return [];
    const from = source.startsWith('.') ? dir : resolveDeclaredPath(dir, base);
    return [{ file, at: ['plugins', index], keys, dir: resolveDeclaredPath(from, source) }];
  });
}
