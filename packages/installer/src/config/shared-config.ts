import { isUtf8 } from 'node:buffer';
import { isDeepStrictEqual } from 'node:util';
import { getList, getValue, type SharedConfig, type ValuePath } from '@omk-skills/adapter-kit/install';
import { findPosition } from '@omk-skills/compiler/diagnostics';
import type { ConfigMemory } from '@omk-skills/schema';
import { json } from './json.ts';
import { ConfigSyntaxError, type Syntax } from './syntax.ts';
import { yaml } from './yaml.ts';

const chooseSyntax = (file: string): Syntax => (/\.ya?ml$/.test(file) ? yaml : json);

export const getBom = (bytes: Buffer | undefined): string =>
  bytes?.toString('utf8', 0, 3) === '\uFEFF' ? '\uFEFF' : '';

/** Runs a step on the file's text, less any byte order mark, and names the line if the text is at fault. */
export function withText<T>(file: string, bytes: Buffer | undefined, step: (text: string) => T): T {
  if (bytes && !isUtf8(bytes))
    throw new Error(`${file}:1 is not UTF-8, so it was left alone. Save it as UTF-8, then try again.`);
  const text = bytes?.toString().slice(getBom(bytes).length) ?? '';
  try {
    return step(text);
  } catch (error) {
    if (!(error instanceof ConfigSyntaxError)) throw error;
    const { line, column } = findPosition(text, error.offset);
    throw new Error(
      `${file}:${line}:${column} does not parse (${error.message}), so it was left alone. Fix line ${line}, then try again.`,
    );
  }
}

export function parseConfig(file: string, bytes: Buffer | undefined): unknown {
  return withText(file, bytes, chooseSyntax(file).parse);
}

export function freshMemory(file: string, bytes: Buffer | undefined): ConfigMemory {
  const origin = parseConfig(file, bytes) === undefined ? 'blank' : 'filled';
  return { origin: bytes ? origin : 'absent', empty: {} };
}

/** The text with each of our entries once: an old one stays in its place, and a new one goes last. */
export function addEntries(config: SharedConfig, bytes: Buffer | undefined, memory: ConfigMemory): string {
  const syntax = chooseSyntax(config.file);
  return withText(config.file, bytes, (original) => {
    const isNew = config.seed && syntax.parse(original) === undefined;
    const start = isNew ? seedText(config) + original : original;
    // Our second entry for a list is our second item in it.
    const findItem = (value: unknown, index: number): ValuePath | undefined => {
      const isInList = (list: ValuePath): boolean => isDeepStrictEqual(list, config.entries[index]?.list);
      const earlier = config.entries.slice(0, index).filter(({ list }) => isInList(list));
      return config.ours(value).filter((path) => isInList(path.slice(0, -1)))[earlier.length];
    };

    let text = start;
    for (const [index, { list, item }] of config.entries.entries()) {
      const value = syntax.parse(text);
      const path = findItem(value, index);
      const wanted = item(path && getValue(value, path));
      if (!path) text = syntax.append(text, list, wanted, memory);
      else if (!isDeepStrictEqual(getValue(value, path), wanted)) text = syntax.replace(text, path, wanted);
    }
    const value = syntax.parse(text);
    const kept = config.entries.map((_, index) => String(findItem(value, index)));
    for (const path of config.ours(value).reverse())
      if (!kept.includes(String(path))) text = syntax.remove(text, path, memory);
    return getBom(bytes) + verified(config, start, text, config.entries.length);
  });
}

/** The text without our entries, or undefined if we made the file and nothing else is in it. */
export function removeEntries(config: SharedConfig, bytes: Buffer, memory: ConfigMemory): string | undefined {
  const syntax = chooseSyntax(config.file);
  return withText(config.file, bytes, (original) => {
    const paths = config.ours(syntax.parse(original)).reverse();
    const edited = paths.reduce((text, path) => syntax.remove(text, path, memory), original);
    const text = verified(config, original, edited, 0);
    const squeezed = text.replace(/\s/g, '');
    if (memory.origin === 'absent' && ['{}', '[]', JSON.stringify(config.seed)].includes(squeezed))
      return undefined;
    return (
      getBom(bytes) + (config.seed && memory.origin === 'blank' ? text.replace(seedText(config), '') : text)
    );
  });
}

const seedText = ({ seed }: SharedConfig): string => `${JSON.stringify(seed, null, 2)}\n`;

/** Parses the result again: it must hold `count` entries of ours, and otherwise mean what it did. */
function verified(config: SharedConfig, before: string, after: string, count: number): string {
  const { parse } = chooseSyntax(config.file);
  const theirs = (text: string): unknown => {
    const value = parse(text);
    for (const path of config.ours(value).reverse())
      getList(value, ...path.slice(0, -1)).splice(path.at(-1) as number, 1);
    return withoutEmpties(value);
  };
  try {
    if (config.ours(parse(after)).length === count && isDeepStrictEqual(theirs(before), theirs(after)))
      return after;
  } catch {
    // Our edit does not parse, which is reported below like any other unsafe one.
  }
  throw unsafeLayout(config.file);
}

export function unsafeLayout(file: string): Error {
  return new Error(
    `${file} is laid out in a way that cannot be edited safely, so it was left alone. Reformat it, then try again.`,
  );
}

export function withoutEmpties(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value)
    .map(([key, held]) => [key, withoutEmpties(held)])
    .filter(([, held]) => held !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
