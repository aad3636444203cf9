// Reads a config file of any format into a flat list of settings.
import { posix } from 'node:path';
import { visit } from 'jsonc-parser';
import sax from 'sax';
import { readIni } from '../../settings/ini.ts';
import { parseToml, parseYaml } from '../../settings/parse.ts';
import { createSetting, MAX_KEYS, type Setting, unquote } from '../../settings/setting.ts';
import type { ConfigRule, Syntax } from '../rules.ts';
import { findLineNumber, readSource } from '../text/source.ts';
import { QUOTED, SHELL_COMMENT, SLASH_COMMENTS } from '../text/tokens.ts';

const SLASHES: Syntax = { comments: SLASH_COMMENTS, strings: QUOTED, hasTemplates: true };
const HASHES: Syntax = { comments: [SHELL_COMMENT], strings: QUOTED };
/** A string or a word, with the `:` or `=` that makes it a key; or a bracket or separator. */
const SCRIPT_TOKEN = /(?<word>"+|-?[\w$][\w$.-]*)(?<colon> {0,8}[:=])?|[[\]{}(),;]/g;
const LITERAL = /^(?:"|-?\d|true$|false$)/;
const MAX_DEPTH = 50;

/** Undefined if the file is broken. */
export function readSettings(
  path: string,
  saved: string,
  { format, namedBy }: ConfigRule,
): Setting[] | undefined {
  const text = saved.replace(/^\ufeff/, '');
  const extension = posix.extname(path.replace(/\.dist$/, '')).slice(1);
  if (format === 'lines') return readLines(text, ['gradle', 'kts'].includes(extension) ? SLASHES : HASHES);
  if (format === 'ini') return readIni(text);
  if (/^[cm]?[jt]s$/.test(extension)) return readScriptObjects(text);
  if (extension === 'toml') return flatten(parseToml(text), text);
  // NEON is YAML that may be indented with tabs.
  if (['yml', 'yaml', 'neon'].includes(extension))
    return flatten(parseYaml(text.replaceAll('\t', '  ')), text);
  if (/^\s*</.test(text)) return readXml(text, namedBy);
  return extension.startsWith('json') || /^\s*[{/]/.test(text) ? readJson(text) : readIni(text);
}

function readLines(text: string, syntax: Syntax): Setting[] {
  const source = readSource(text, syntax);
  return [...source.plain.matchAll(/\S.*/g)].map(({ 0: line, index }) => {
    const words = line.replace(/\s+/g, ' ').trim();
    return createSetting([words], words, findLineNumber(source, index));
  });
}

function readJson(text: string): Setting[] | undefined {
  const settings: Setting[] = [];
  try {
    visit(text, {
      onLiteralValue(value, _offset, _length, line, _column, getPath) {
        const keys = getPath().filter((key) => typeof key === 'string');
        settings.push(createSetting(keys, String(value), line + 1));
      },
    });
  } catch (error) {
    // Nested too deeply for the tool that reads it, too.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  return settings;
}

/** These parsers give no positions, so each key and value is looked for in the text, after the key that holds it. */
function flatten(parsed: unknown, text: string): Setting[] | undefined {
  if (parsed === undefined) return undefined;
  const source = readSource(text, HASHES);
  const settings: Setting[] = [];
  const findFrom = (words: string, from: number): number => Math.max(source.plain.indexOf(words, from), from);
  /** Gives how far it came, where the next item of a list is looked for. */
  const walk = (value: unknown, keys: string[], from: number): number => {
    if (keys.length > MAX_DEPTH) return from;
    if (Array.isArray(value)) return value.reduce<number>((at, item) => walk(item, [...keys, ''], at), from);
    if (typeof value === 'object' && value !== null) {
      const ends = Object.entries(value).map(([key, inner]) =>
        walk(inner, [...keys, key], findFrom(key, from)),
      );
      return ends.reduce((furthest, end) => Math.max(furthest, end), from);
    }
    const start = findFrom(String(value), from);
    settings.push(createSetting(keys.filter(Boolean), String(value), findLineNumber(source, start)));
    return start;
  };
  walk(parsed, [], 0);
  return settings;
}

/** A config that is a program cannot be run here, so its object literals are read. */
function readScriptObjects(text: string): Setting[] {
  const source = readSource(text, SLASHES);
  const settings: Setting[] = [];
  const open: string[] = [];
  let key = '';
  for (const { 0: token, groups: { word, colon } = {}, index } of source.code.matchAll(SCRIPT_TOKEN)) {
    const written = unquote(source.plain.slice(index, index + (word?.length ?? 0)));
    if (colon) key = written;
    else if (LITERAL.test(token))
      settings.push(createSetting([...open.slice(-MAX_KEYS), key], written, findLineNumber(source, index)));
    else if (!word) {
      if ('[{('.includes(token)) open.push(key);
      else if (']})'.includes(token)) open.pop();
      key = '';
    }
  }
  return settings;
}

function readXml(text: string, namedBy: string | undefined): Setting[] {
  const settings: Setting[] = [];
  const open: string[] = [];
  const parser = sax.parser(true);
  const add = (keys: string[], value: string): number =>
    settings.push(createSetting([...open.slice(-MAX_KEYS), ...keys], value, parser.line + 1));
  parser.onopentag = ({ name, attributes }) => {
    open.push(name);
    for (const [key, value] of Object.entries(attributes)) add([key], String(value));
  };
  parser.ontext = (content) => {
    if (open.length > 1 && open.at(-1) === namedBy) open[open.length - 2] = content.trim();
    else if (content.trim()) add([], content);
  };
  parser.onclosetag = () => open.pop();
  parser.onerror = () => parser.resume();
  parser.write(text);
  return settings;
}
