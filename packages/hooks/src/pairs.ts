import { MISUSE } from '@omk-skills/messages';
import { asList, asRecord, type Json } from '@omk-skills/text';
import { UsageError } from './invocation.ts';

// `name=value` words, for shells that lose the quotes inside JSON. The field's schema says what a value is.

export interface Pair {
  /** The key as typed, and what is left of it to follow. */
  key: string;
  path: string[];
  text: string;
}

const TEXT = { type: 'string' };
const TEXTS = { type: 'array', items: TEXT };
const TODO = { properties: { id: TEXT, text: TEXT, owner: TEXT, after: TEXTS, files: TEXTS } };

export function readPair(word: string): Pair | undefined {
  const [, key, text = ''] = /^([^\s={}[\]'"]{1,200})=(.*)$/s.exec(word) ?? [];
  const path = key?.split('.') ?? [];
  return key && path.every((name) => /^[^+]+\+?$/.test(name)) ? { key, path, text } : undefined;
}

/** What the same request would be in JSON, for a run with this schema and these fields. */
export function buildPatch(pairs: Pair[], schema: unknown, fields: Json): Json {
  const isTodo = ({ path }: Pair): boolean => /^todos\+?$/.test(path[0] ?? '');
  const others = pairs.filter((pair) => !isTodo(pair));
  const patch = buildObject(others, schema, fields);
  return others.length === pairs.length ? patch : { ...patch, todos: buildTodos(pairs.filter(isTodo)) };
}

/** `todos+=TEXT` adds one, and `todos.ID.KEY=VALUE` adds or updates the one with that id. */
function buildTodos(pairs: Pair[]): unknown[] {
  const byId = (pair: Pair): boolean => pair.path[0] === 'todos' && pair.path.length > 1;
  const others = pairs.filter((pair) => !byId(pair));
  const whole = others.filter(({ path }) => path.length === 1);
  const inParts = others.filter(({ path }) => path.length > 1);
  const updates = groupPairs(
    pairs.filter(byId),
    ({ key, path }) => path.slice(1, -1).join('.') || refuseMissingId(key),
  );
  return [
    ...whole.flatMap((pair) =>
      /^todos=\[|^todos\+?=\{/.test(`${pair.key}=${pair.text}`) ? readScalar(pair, TODO) : pair.text,
    ),
    ...buildItems(inParts.map(inner), TODO),
    ...updates.map(([id, own]) => ({
      id,
      ...buildObject(
        own.map((pair) => ({ ...pair, path: pair.path.slice(-1) })),
        TODO,
      ),
    })),
  ];
}

function buildObject(pairs: Pair[], schema: unknown, old?: unknown): Json {
  return Object.fromEntries(
    groupPairs(pairs, ({ path: [name = ''] }) => name.replace(/\+$/, '')).map(([name, own]) => {
      const field = findFieldSchema(schema, name);
      const before = Object.hasOwn(asRecord(old), name) ? asRecord(old)[name] : undefined;
      const appended = own.filter(({ path }) => path[0] !== name);
      if (appended.length === 0) return [name, buildValue(own.map(inner), field, before)];
      if (appended.length < own.length) refuseRepeatedKey(own);
      return [name, [...[before ?? []].flat(), ...buildItems(own.map(inner), asRecord(field).items)]];
    }),
  );
}

function buildValue(pairs: Pair[], schema: unknown, old?: unknown): unknown {
  const [first] = pairs;
  if (first?.path.length === 0 && pairs.length === 1) {
    const value = readScalar(first, schema);
    if (value === null || Array.isArray(value) || !allows(schema, 'array')) return value;
  }
  if (allows(schema, 'array')) return buildItems(pairs, asRecord(schema).items);
  return pairs.every(({ path }) => path.length > 0)
    ? buildObject(pairs, schema, old)
    : refuseRepeatedKey(pairs);
}

/** A key that comes again begins the next item, unless it names a list. */
function buildItems(pairs: Pair[], schema: unknown): unknown[] {
  const items: Pair[][] = [];
  for (const pair of pairs) {
    const item = items.at(-1);
    const gathers = allows(pair.path.reduce(findFieldSchema, schema), 'array');
    const isTaken = ({ key, path }: Pair): boolean => key === pair.key || path.length === 0;
    if (item && (gathers || (pair.path.length > 0 && !item.some(isTaken)))) item.push(pair);
    else items.push([pair]);
  }
  return items.map((item) => buildValue(item, schema));
}

function readScalar({ key, text }: Pair, schema: unknown): unknown {
  const isText = allows(schema, 'string') || asList(asRecord(schema).enum).includes(text);
  if (isText && text !== 'null') return text;
  try {
    const value: unknown = JSON.parse(text);
    // Where any value will do, `1.10` stays as it was typed.
    const isAltered = typeof value === 'number' && String(value) !== text && !asRecord(schema).type;
    return typeof value === 'string' || isAltered ? text : value;
  } catch {
    if (/^(?:\[[^\]]*\]|\[?\{.*\}\]?)$/s.test(text)) throw new UsageError(MISUSE.json(`${key}=${text}`));
    return text;
  }
}

function groupPairs(pairs: Pair[], readName: (pair: Pair) => string): [string, Pair[]][] {
  const byName = new Map<string, Pair[]>();
  for (const pair of pairs) {
    const name = readName(pair);
    if (!byName.get(name)?.push(pair)) byName.set(name, [pair]);
  }
  return [...byName];
}

function findFieldSchema(schema: unknown, name: string): unknown {
  const { properties, additionalProperties } = asRecord(schema);
  return asRecord(properties)[name] ?? additionalProperties;
}

const allows = (schema: unknown, type: string): boolean => [asRecord(schema).type].flat().includes(type);
const inner = (pair: Pair): Pair => ({ ...pair, path: pair.path.slice(1) });

function refuseRepeatedKey([pair]: Pair[]): never {
  throw new UsageError(MISUSE.twice(pair?.key ?? ''));
}

function refuseMissingId(key: string): never {
  throw new UsageError(MISUSE.todo(key));
}
