import type { Survey } from '@omk-skills/compiler/survey';
import type { InputFile, Note } from '../types.ts';

/** What a manifest can declare, and a pack cannot hold. */
const KEYS: Record<string, string> = {
  sessionStart: 'Put what every conversation is to be told in instructions.md.',
  lspServers: 'A pack brings no language servers. Users must add them to their harness.',
  outputStyles: 'A pack brings no output styles.',
  userConfig: 'Nothing asks the user for these settings.',
};
const MAX_NAMED = 12;

/** Accounts for every file that the pack does not hold, by naming the largest folders that it takes nothing from. */
export function leftBehind(files: InputFile[], taken: Set<string>, { manifests }: Survey): Note[] {
  const prefixes = (path: string): string[] =>
    [...path.matchAll(/\/|$/g)].map(({ index }) => path.slice(0, index + 1));
  const used = new Set([...taken].flatMap(prefixes));
  const others = new Set(
    files.flatMap(({ path }) => prefixes(path).find((prefix) => !used.has(prefix)) ?? []),
  );
  const notes: Note[] = [];
  for (const { file, keys } of manifests.flatMap(({ declarations }) => declarations))
    for (const [key, why] of Object.entries(KEYS))
      if ([keys[key]].flat().some((value) => Object.keys(value ?? {}).length > 0))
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
