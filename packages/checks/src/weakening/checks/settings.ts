import { keepStart } from '@omk-skills/text';
import type { ConfigFile, Syntax } from '../rules.ts';
import { lineOf, readSource, type Source } from '../text/source.ts';
import { QUOTED, SHELL_COMMENT, SLASH_COMMENTS } from '../text/tokens.ts';

/** One value of a config file. A list gives one for each item. */
export interface Setting {
  /** The innermost keys that lead to it, with dots between them. */
  key: string;
  value: string;
  line: number;
}

// The readers are loose: a config may be a program, or half written, and the rules need only keys and values.
const MAX_KEYS = 6;
const MAX_TEXT = 500;
const SLASHES: Syntax = { comments: SLASH_COMMENTS, strings: QUOTED, hasTemplates: true };
const HASHES: Syntax = { comments: [SHELL_COMMENT, /^;.*/], strings: QUOTED };
const XML: Syntax = { comments: [/<!--[\s\S]*?(?:-->|$(?![\s\S]))/], strings: [] };

const unquoted = (text: string): string => text.trim().replace(/^["'`]|["'`]$/g, '');

function setting(source: Source, keys: string[], value: string, offset: number): Setting {
  const key = keys
    .slice(-MAX_KEYS)
    .filter(Boolean)
    .map((one) => keepStart(one, MAX_TEXT))
    .join('.');
  return { key, value: keepStart(unquoted(value), MAX_TEXT), line: lineOf(source, offset) };
}

export function readSettings(path: string, text: string, { format }: ConfigFile): Setting[] {
  if (format === 'lines')
    return readLines(readSource(text, /\.(?:gradle|kts)$/.test(path) ? SLASHES : HASHES));
  if (/^\s*</.test(text)) return readXml(readSource(text, XML));
  if (!format && (/\.(?:jsonc?|[cm]?[jt]s)$/.test(path) || /^\s*\{/.test(text)))
    return readObjects(readSource(text, SLASHES));
  return readSections(readSource(text, HASHES));
}

function readLines(source: Source): Setting[] {
  return [...source.plain.matchAll(/\S.*/g)].map(({ 0: line, index }) => {
    const text = line.replace(/\s+/g, ' ').trim();
    return setting(source, [text], text, index);
  });
}

function readObjects(source: Source, keys: string[] = [], from = 0, to = source.code.length): Setting[] {
  const settings: Setting[] = [];
  const open = [...keys];
  let key = '';
  for (const { 0: token, 1: word, 2: colon, index } of source.code
    .slice(from, to)
    .matchAll(/("+|-?[\w$][\w$.-]*)( {0,8}[:=])?|[[\]{}(),;]/g)) {
    const text = source.plain.slice(from + index, from + index + (word?.length ?? 0));
    if (colon) key = unquoted(text);
    else if (/^(?:"|-?\d|true$|false$)/.test(token))
      settings.push(setting(source, [...open.slice(-MAX_KEYS), key], text, from + index));
    else if (!word) {
      if ('[{('.includes(token)) open.push(key);
      else if (']})'.includes(token) && open.length > keys.length) open.pop();
      key = '';
    }
  }
  return settings;
}

/** TOML, INI and YAML: a key belongs to its `[section]`, and to the keys that are indented less. */
function readSections(source: Source): Setting[] {
  const settings: Setting[][] = [];
  const open: { key: string; indent: number }[] = [];
  let [section, readTo] = ['', 0];
  for (const { 0: line, index } of source.plain.matchAll(/^.+/gm)) {
    const indent = line.search(/\S/);
    if (index < readTo || indent < 0) continue;
    const header = /^\[\[?([^\]]+)\]/.exec(line)?.[1];
    const isItem = line.startsWith('- ', indent);
    while ((open.at(-1)?.indent ?? -1) >= indent + Number(isItem)) open.pop();
    if (header) section = header;
    const [head = '', key] =
      /^\s*(?:- )?(?:([\w"'@][\w."'@/*-]{0,200}) {0,40}(?:=|:(?!\S)))? */.exec(line) ?? [];
    if (key) open.push({ key: unquoted(key), indent: indent + 2 * Number(isItem) });
    const keys = [section, ...open.slice(-MAX_KEYS).map((one) => one.key)];
    const start = index + head.length;
    const closer = header ? 0 : source.closers[start];
    if (closer) settings.push(readObjects(source, keys, start, closer + 1));
    else if (!header && head.length < line.length)
      settings.push([setting(source, keys, line.slice(head.length), start)]);
    readTo = closer || 0;
  }
  return settings.flat();
}

function readXml(source: Source): Setting[] {
  const settings: Setting[] = [];
  const open: string[] = [];
  for (const { 1: slash, 2: name, 3: attributes = '', 4: text = '', index } of source.plain.matchAll(
    /<(\/?)([\w:.-]+)([^<>]*)>?([^<]*)/g,
  )) {
    if (slash) {
      open.pop();
      continue;
    }
    open.push(name as string);
    for (const [, key = '', value = ''] of attributes.matchAll(/\s([\w:.-]+)=("[^"]*"?|'[^']*'?)/g))
      settings.push(setting(source, [...open.slice(-MAX_KEYS), key], value, index));
    if (attributes.endsWith('/')) open.pop();
    else if (text.trim()) settings.push(setting(source, open, text, index));
  }
  return settings;
}
