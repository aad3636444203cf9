import type { InputFile, Note } from '../types.ts';

const KINDS: [RegExp, string][] = [
  [
    /(^|\/)hooks(\/(?!.*\.md$)|\.json$)/,
    'A pack runs no hooks of its own. Declare what they enforced in a `workflow`.',
  ],
  [/(^|[/.])mcp\.json$/, 'A pack brings no MCP servers. Users must add them to their harness.'],
];
const MAX_NAMED = 12;

/** Accounts for every file that the pack does not hold, by naming the largest folders that it takes nothing from. */
export function leftBehind(files: InputFile[], taken: Set<string>): Note[] {
  const prefixes = (path: string): string[] =>
    [...path.matchAll(/\/|$/g)].map(({ index }) => path.slice(0, index + 1));
  const used = new Set([...taken].flatMap(prefixes));
  const special = new Map<string, string>();
  const others = new Set<string>();
  for (const { path } of files.filter((file) => !taken.has(file.path))) {
    const top = prefixes(path).find((prefix) => !used.has(prefix)) ?? path;
    const message = KINDS.find(([pattern]) => pattern.test(top))?.[1];
    if (message) special.set(top, message);
    else others.add(top);
  }
  const notes = [...special].map(([path, message]): Note => ({ kind: 'lost', path, message }));
  const names = [...others];
  for (let from = 0; from < names.length; from += MAX_NAMED) {
    const message = `No part of an imported skill or role: ${names.slice(from, from + MAX_NAMED).join(', ')}`;
    notes.push({ kind: 'lost', path: '.', message });
  }
  return notes;
}
