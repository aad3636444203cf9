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

export function pairOf(word: string): Pair | undefined {
  const [, key, text = ''] = /^([^\s={}[\]'"]{1,200})=(.*)$/s.exec(word) ?? [];
  const path = key?.split('.') ?? [];
  return key && path.every((name) => /^[^+]+\+?$/.test(name)) ? { key, path, text } : undefined;
}

/** What the same request would be in JSON, for a run with this schema and these fields. */
export function patchOf(pairs: Pair[], schema: unknown, fields: Json): Json {
  const isTodo = ({ path }: Pair): boolean => /^todos\+?$/.test(path[0] ?? '');
  const others = pairs.filter((pair) => !isTodo(pair));
  const patch = objectOf(others, schema, fields);
  return others.length === pairs.length ? patch : { ...patch, todos: todosOf(pairs.filter(isTodo)) };
}

/** `todos+=TEXT` adds one, and `todos.ID.KEY=VALUE` adds or updates the one with that id. */
function todosOf(pairs: Pair[]): unknown[] {
  const byId = (pair: Pair): boolean => pair.path[0] === 'todos' && pair.path.length > 1;
  const others = pairs.filter((pair) => !byId(pair));
  const whole = others.filter(({ path }) => path.length === 1);
  const inParts = others.filter(({ path }) => path.length > 1);
  const updates = groups(pairs.filter(byId), ({ key, path }) => path.slice(1, -1).join('.') || noId(key));
  return [
    ...whole.flatMap((pair) =>
      /^todos=\[|^todos\+?=\{/.test(`${pair.key}=${pair.text}`) ? scalarOf(pair, TODO) : pair.text,
    ),
    ...itemsOf(inParts.map(inner), TODO),
    ...updates.map(([id, own]) => ({
      id,
      ...objectOf(
        own.map((pair) => ({ ...pair, path: pair.path.slice(-1) })),
        TODO,
      ),
    })),
  ];
}

function objectOf(pairs: Pair[], schema: unknown, old?: unknown): Json {
  return Object.fromEntries(
    groups(pairs, ({ path: [name = ''] }) => name.replace(/\+$/, '')).map(([name, own]) => {
      const field = fieldOf(schema, name);
      const before = Object.hasOwn(asRecord(old), name) ? asRecord(old)[name] : undefined;
      const appended = own.filter(({ path }) => path[0] !== name);
      if (appended.length === 0) return [name, valueFrom(own.map(inner), field, before)];
      if (appended.length < own.length) twice(own);
      return [name, [...[before ?? []].flat(), ...itemsOf(own.map(inner), asRecord(field).items)]];
    }),
  );
}

function valueFrom(pairs: Pair[], schema: unknown, old?: unknown): unknown {
  const [first] = pairs;
  if (first?.path.length === 0 && pairs.length === 1) {
    const value = scalarOf(first, schema);
    if (value === null || Array.isArray(value) || !allows(schema, 'array')) return value;
  }
  if (allows(schema, 'array')) return itemsOf(pairs, asRecord(schema).items);
  return pairs.every(({ path }) => path.length > 0) ? objectOf(pairs, schema, old) : twice(pairs);
}

/** A key that comes again begins the next item, unless it names a list. */
function itemsOf(pairs: Pair[], schema: unknown): unknown[] {
  const items: Pair[][] = [];
  for (const pair of pairs) {
    const item = items.at(-1);
    const gathers = allows(pair.path.reduce(fieldOf, schema), 'array');
    const isTaken = ({ key, path }: Pair): boolean => key === pair.key || path.length === 0;
    if (item && (gathers || (pair.path.length > 0 && !item.some(isTaken)))) item.push(pair);
    else items.push([pair]);
  }
  return items.map((item) => valueFrom(item, schema));
}

function scalarOf({ key, text }: Pair, schema: unknown): unknown {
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

function groups(pairs: Pair[], nameOf: (pair: Pair) => string): [string, Pair[]][] {
  const byName = new Map<string, Pair[]>();
  for (const pair of pairs) byName.set(nameOf(pair), [...(byName.get(nameOf(pair)) ?? []), pair]);
  return [...byName];
}

function fieldOf(schema: unknown, name: string): unknown {
  const { properties, additionalProperties } = asRecord(schema);
  return asRecord(properties)[name] ?? additionalProperties;
}

const allows = (schema: unknown, type: string): boolean => [asRecord(schema).type].flat().includes(type);
const inner = (pair: Pair): Pair => ({ ...pair, path: pair.path.slice(1) });

function twice([pair]: Pair[]): never {
  throw new UsageError(MISUSE.twice(pair?.key ?? ''));
}

function noId(key: string): never {
  throw new UsageError(MISUSE.todo(key));
}
