import type { Survey } from '@omk-skills/compiler';
import { isMapping } from '@omk-skills/text';
import type { InputFile, Note } from '../types.ts';

const HOOKS = 'A pack runs no hooks of its own. Declare what they enforced in a `workflow`.';
const SERVERS = 'A pack brings no MCP servers. Users must add them to their harness.';
const KINDS: [RegExp, string][] = [
  [/(^|\/)hooks(\/(?!.*\.md$)|\.json$)/, HOOKS],
  [/(^|[/.])mcp\.json$/, SERVERS],
];
/** What a manifest can hold in itself. */
const KEYS: Record<string, string> = {
  hooks: HOOKS,
  sessionStart: HOOKS,
  mcpServers: SERVERS,
  lspServers: 'A pack brings no language servers. Users must add them to their harness.',
};
const MAX_NAMED = 12;

/** Accounts for every file that the pack does not hold, by naming the largest folders that it takes nothing from. */
export function leftBehind(files: InputFile[], taken: Set<string>, { manifests, plugins }: Survey): Note[] {
  const declared = new Map(
    plugins.flatMap(({ hookFiles, serverFiles }) => [
      ...hookFiles.map((path) => [path, HOOKS] as const),
      ...serverFiles.map((path) => [path, SERVERS] as const),
    ]),
  );
  const prefixes = (path: string): string[] =>
    [...path.matchAll(/\/|$/g)].map(({ index }) => path.slice(0, index + 1));
  const used = new Set([...taken].flatMap(prefixes));
  const special = new Map<string, string>();
  const others = new Set<string>();
  for (const { path } of files) {
    const top = prefixes(path).find((prefix) => !used.has(prefix));
    const byName = top && KINDS.find(([pattern]) => pattern.test(top))?.[1];
    const byManifest = declared.get(path);
    if (top && byName) special.set(top, byName);
    else if (byManifest) special.set(path, byManifest);
    else if (top) others.add(top);
  }
  const notes = [...special].map(([path, message]): Note => ({ kind: 'lost', path, message }));
  for (const { file, keys } of manifests.flatMap(({ declarations }) => declarations))
    for (const [key, why] of Object.entries(KEYS))
      if ([keys[key]].flat().some((value) => isMapping(value) && Object.keys(value).length > 0))
        notes.push({ kind: 'lost', path: file, message: `\`${key}\`: ${why}` });

  const names = shorten([...others]);
  for (let from = 0; from < names.length; from += MAX_NAMED) {
    const message = `No part of an imported skill or role: ${names.slice(from, from + MAX_NAMED).join(', ')}`;
    notes.push({ kind: 'lost', path: '.', message });
  }
  return notes;
}

/** A folder of which much is left is named once. */
function shorten(paths: string[]): string[] {
  const topFolder = (path: string): string => path.slice(0, path.indexOf('/') + 1);
  const counts = new Map<string, number>();
  for (const folder of paths.map(topFolder)) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  const isCrowded = (folder: string): boolean => folder !== '' && (counts.get(folder) ?? 0) > MAX_NAMED;
  return [
    ...new Set(paths.map((path) => (isCrowded(topFolder(path)) ? `the rest of ${topFolder(path)}` : path))),
  ];
}
