// Adds and removes whole tables of a TOML file, and leaves all other bytes alone.
import { isMapping } from '@omk-skills/text';
import { parse, stringify, TomlError } from 'smol-toml';
import { ConfigSyntaxError, lineEnding } from './syntax.ts';

export function parseToml(text: string): unknown {
  try {
    return text === '' ? undefined : structuredClone(parse(text, { integersAsBigInt: 'asNeeded' }));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const before = text.split('\n').slice(0, error.line - 1);
    const offset = before.reduce((sum, line) => sum + line.length + 1, error.column - 1);
    throw new ConfigSyntaxError(error.message.split('\n')[0] ?? '', offset);
  }
}

/** At the end, after one line break. The path is of bare keys. */
export function addTomlTable(text: string, path: string[], table: object): string {
  const lines = Object.entries(table).map(([key, value]) => `${key} = ${formatValue(value)}`);
  return text + ['', `[${path.join('.')}]`, ...lines, ''].join(lineEnding(text));
}

/** On one line, so that a table has no table under it. */
function formatValue(value: unknown): string {
  if (!isMapping(value)) return stringify({ value }).trim().slice('value = '.length);
  const members = Object.entries(value).map(([key, held]) => `${formatValue(key)} = ${formatValue(held)}`);
  return `{${members.join(', ')}}`;
}

/** With any table that has been put under it. Comments after its last key belong to what follows. */
export function removeTomlTable(text: string, path: string[]): string {
  const lines = text.split(/(?<=\n)/);
  const isHeader = (line: string): boolean => /^\s*\[/.test(line);
  const isOurs = (line: string): boolean => {
    const keys = /^\s*\[([^[\]]+)\]/.exec(line)?.[1]?.split('.') ?? [];
    return path.every((key, index) => keys[index]?.trim().replace(/^["']|["']$/g, '') === key);
  };
  const start = lines.findIndex(isOurs);
  if (start < 0) return text;
  const next = lines.findIndex((line, index) => index > start && isHeader(line));
  const last = lines.slice(0, next < 0 ? undefined : next).findLastIndex((line) => !/^\s*(?:#|$)/.test(line));
  const [head, rest] = [lines.slice(0, start).join(''), lines.slice(last + 1).join('')];
  const trimmed = head.replace(/\r?\n$/, '');
  // The line break that came with the table stays if it is all that parts two lines.
  const isNeeded = /[^\n]$/.test(trimmed) && /^[^\r\n]/.test(rest);
  return removeTomlTable((isNeeded ? head : trimmed) + rest, path);
}
