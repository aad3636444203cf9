import { keepStart } from '@omk-skills/text';
import { pattern } from '../../patterns.ts';
import type { Syntax } from '../rules.ts';
import { countBelow } from './lists.ts';

export interface Span {
  start: number;
  end: number;
}

/** Three views of a file, which share their offsets. */
export interface Source {
  text: string;
  /** Comments are spaces. */
  plain: string;
  /** Also, each string is a run of `"`, even over several lines. */
  code: string;
  comments: Span[];
  lineStarts: number[];
  /** For each opening bracket the offset of its partner, or 0. */
  closers: Int32Array;
}

const MAX_TEXT = 200;

export function readSource(saved: string, syntax: Syntax): Source {
  const text = saved.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const strings = syntax.hasTemplates ? [...syntax.strings, '`'] : syntax.strings;
  const tokens = new RegExp(pattern`(?<comment>${syntax.comments})|${strings}`, 'gm');
  const comments: Span[] = [];
  let [plain, code] = ['', ''];
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    const start = token.index;
    if (syntax.hasTemplates && token[0] === '`') tokens.lastIndex = findTemplateEnd(text, start);
    const between = text.slice(code.length, start);
    const whole = text.slice(start, tokens.lastIndex);
    const blank = token.groups?.comment && whole.replace(/[^\n]+/g, (line) => ' '.repeat(line.length));
    if (blank) comments.push({ start, end: tokens.lastIndex });
    plain += between + (blank || whole);
    code += between + (blank || '"'.repeat(whole.length));
  }
  plain += text.slice(plain.length);
  code += text.slice(code.length);
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  return { text, plain, code, comments, lineStarts, closers: pairBrackets(code) };
}

function findTemplateEnd(text: string, start: number): number {
  const inText = /\\[\s\S]|`|\$\{/g;
  const inCode = /[`{}]|'(?:[^'\\\n]|\\.){0,80}'|"(?:[^"\\\n]|\\.){0,80}"/g;
  const open = ['`'];
  let at = start + 1;
  while (open.length > 0) {
    const isText = open.at(-1) === '`';
    const tokens = isText ? inText : inCode;
    tokens.lastIndex = at;
    const token = tokens.exec(text)?.[0];
    if (!token) return text.length;
    at = tokens.lastIndex;
    if (token === (isText ? '`' : '}')) open.pop();
    else if (['`', '{', '${'].includes(token)) open.push(token);
  }
  return at;
}

function pairBrackets(code: string): Int32Array {
  const closers = new Int32Array(code.length);
  const open: number[] = [];
  for (const { 0: bracket, index } of code.matchAll(/[()[\]{}]/g)) {
    if ('([{'.includes(bracket)) open.push(index);
    else if (open.length > 0) closers[open.pop() as number] = index;
  }
  return closers;
}

export function findMatches(patterns: RegExp | RegExp[] | undefined, text: string): RegExpExecArray[] {
  return [patterns ?? []]
    .flat()
    .flatMap((one) => [...text.matchAll(toSearch(one))])
    .sort((a, b) => a.index - b.index);
}

const searches = new WeakMap<RegExp, RegExp>();

/** The places of its groups are slow to keep, so only a pattern that names a group has them. */
function toSearch(pattern: RegExp): RegExp {
  const { source, flags } = pattern;
  const search =
    searches.get(pattern) ?? new RegExp(source, `${flags}gm${/\(\?<\w/.test(source) ? 'd' : ''}`);
  searches.set(pattern, search);
  return search;
}

export function findLineNumber({ lineStarts }: Source, offset: number): number {
  return countBelow(lineStarts, offset + 1, (start) => start);
}

export function findLineStart(source: Source, offset: number): number {
  return source.lineStarts[findLineNumber(source, offset) - 1] ?? 0;
}

/** The line that holds `offset`, or the part near it of a very long one. */
export function readLine(source: Source, offset: number): string {
  const start = findLineStart(source, offset);
  const from = offset - start > MAX_TEXT ? offset : start;
  return shorten(source.text.slice(from, offset + MAX_TEXT).split('\n', 1)[0] ?? '');
}

export function shorten(text: string): string {
  return keepStart(text.replace(/\s+/g, ' ').trim(), MAX_TEXT).trimEnd();
}

/** The same for two texts that a formatter would turn into each other. */
export function stripLayout(text: string): string {
  return text.replace(/[\s,;()\\'"`]+/g, '');
}
