// Edits a file in which the user's MCP servers and ours stand side by side, by name.
import { isDeepStrictEqual } from 'node:util';
import type { Layout } from '@omk-skills/adapter-kit/install';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import type { ConfigMemory } from '@omk-skills/schema';
import { asRecord, isMapping } from '@omk-skills/text';
import { addJsonKey, json } from './json.ts';
import { getBom, unsafeLayout, withoutEmpties, withText } from './shared-config.ts';
import { addTomlTable, parseToml, removeTomlTable } from './toml-tables.ts';

interface KeyedSyntax {
  parse(text: string): unknown;
  add(text: string, path: [string, string], entry: object, memory: ConfigMemory): string;
  remove(text: string, path: [string, string], memory: ConfigMemory): string;
}

const TOML: KeyedSyntax = { parse: parseToml, add: addTomlTable, remove: removeTomlTable };
const JSON_SYNTAX: KeyedSyntax = { parse: json.parse, add: addJsonKey, remove: json.remove };

export interface EditedServers {
  /** Undefined if we made the file, and nothing is left in it. */
  text: string | undefined;
  /** Undefined once no server in it is ours. */
  memory: ConfigMemory | undefined;
  /** The names that the user has servers of, which stay. */
  taken: string[];
}

export function editServers(
  { file, key, entries }: NonNullable<Layout['servers']>,
  bytes: Buffer | undefined,
  recorded: ConfigMemory | undefined,
): EditedServers {
  const syntax = file.endsWith('.toml') ? TOML : JSON_SYNTAX;
  const wanted = new Map<string, object>(Object.entries(JSON.parse(JSON.stringify(entries))));
  return withText(file, bytes, (original) => {
    const value = syntax.parse(original);
    const present = new Map(Object.entries(asRecord(asRecord(value)[key])));
    // The runner tells an entry of ours whose receipt was lost.
    const ours = [...present.keys()].filter(
      (name) =>
        recorded?.servers?.includes(name) ||
        getArguments(present.get(name)).includes(BUNDLE_PATHS.packRunner),
    );
    const taken = [...wanted.keys()].filter((name) => present.has(name) && !ours.includes(name));
    for (const name of taken) wanted.delete(name);
    // A file may list its servers at the top, and our key would then hide them.
    if (
      wanted.size > 0 &&
      present.size === 0 &&
      syntax !== TOML &&
      Object.values(asRecord(value)).some(isServer)
    )
      throw unsafeLayout(file);

    const origin = bytes ? (value === undefined ? 'blank' : 'filled') : 'absent';
    const memory: ConfigMemory = structuredClone(ours.length > 0 ? recorded : undefined) ?? {
      origin,
      empty: {},
    };
    // What the user has added to an entry of ours, such as a timeout, lasts until we change that entry.
    const current = ours.filter((name) => isCurrent(present.get(name), wanted.get(name)));
    let text = original;
    for (const name of ours.filter((one) => !current.includes(one)).reverse())
      text = syntax.remove(text, [key, name], memory);
    for (const [name, entry] of wanted)
      if (!current.includes(name)) text = syntax.add(text, [key, name], entry, memory);

    const expected = new Map([...present].filter(([name]) => !ours.includes(name) || current.includes(name)));
    for (const [name, entry] of wanted) if (!expected.has(name)) expected.set(name, entry);
    assertMeans(text, { ...asRecord(value), [key]: Object.fromEntries(expected) }, syntax, file);
    const isGone =
      wanted.size === 0 && memory.origin === 'absent' && ['', '{}'].includes(text.replace(/\s/g, ''));
    return {
      text: isGone ? undefined : getBom(bytes) + text,
      memory: wanted.size > 0 ? { ...memory, servers: [...wanted.keys()] } : undefined,
      taken,
    };
  });
}

const getArguments = (entry: unknown): string => String(asRecord(entry).args).replaceAll('\\', '/');
const isServer = (entry: unknown): boolean => isMapping(entry) && ('command' in entry || 'url' in entry);

function isCurrent(present: unknown, wanted: object | undefined): boolean {
  if (!wanted || 'url' in wanted !== 'url' in asRecord(present)) return false;
  return Object.entries(wanted).every(([key, value]) => isDeepStrictEqual(asRecord(present)[key], value));
}

function assertMeans(text: string, expected: object, syntax: KeyedSyntax, file: string): void {
  try {
    if (isDeepStrictEqual(withoutEmpties(syntax.parse(text)), withoutEmpties(expected))) return;
  } catch {
    // Our edit does not parse, which is reported below like any other unsafe one.
  }
  throw unsafeLayout(file);
}
