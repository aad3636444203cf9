import type { ValuePath } from '@omk-skills/adapter-kit/install';
import type { ConfigMemory } from '@omk-skills/schema';
import {
  type CST,
  type Document,
  isCollection,
  isSeq,
  type ParsedNode,
  parseDocument,
  stringify,
  type YAMLSeq,
} from 'yaml';
import { ConfigSyntaxError, lineEnding, lineStart, type Syntax, splice } from './syntax.ts';

// The document model says where things are; the text is spliced, because printing it again would reformat it.
// Only a list at the top of the file can be added to.
export const yaml: Syntax = { parse: (text) => read(text).toJS() ?? undefined, append, replace, remove };

type List = YAMLSeq.Parsed<ParsedNode>;

function read(text: string): Document.Parsed {
  // Silent, because a tag that only the harness knows is no fault.
  const document = parseDocument(text, { keepSourceTokens: true, prettyErrors: false, logLevel: 'error' });
  const [error] = document.errors;
  if (error) throw new ConfigSyntaxError(error.message, error.pos[0]);
  return document;
}

/** Where a node's own text ends: a block's range also takes in the comments after it. */
function findEnd(text: string, node: ParsedNode): number {
  const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  if (last) return findEnd(text, 'key' in last ? (last.value ?? last.key) : last);
  return text.slice(0, node.range[1]).replace(/\r?\n$/, '').length;
}

function lineEnd(text: string, offset: number): number {
  return offset + text.slice(offset).search(/\r?\n|$/);
}

function findDash(list: List, index: number): number {
  const dashes = (list.srcToken as CST.BlockSequence).items.flatMap(({ start }) =>
    start.filter(({ type }) => type === 'seq-item-ind'),
  );
  return dashes[index]?.offset ?? list.range[0];
}

function block(text: string, item: unknown, dash: number): string {
  const indent = ' '.repeat(dash - lineStart(text, dash));
  const lines = stringify([item], { lineWidth: 0 }).trimEnd().split('\n');
  return lines.map((line) => indent + line).join(lineEnding(text));
}

function append(text: string, _list: string[], item: unknown): string {
  const eol = lineEnding(text);
  const list = read(text).contents;
  if (!list || list.range[0] === list.range[1]) {
    const row = block(text, item, 0);
    return /(^|\n)$/.test(text) ? text + row + eol : text + eol + row;
  }
  if (!isSeq(list)) throw new ConfigSyntaxError('a list is expected here', list.range[0]);
  const last = list.items.at(-1);
  if (list.flow) {
    const at = last ? last.range[1] : list.range[0] + 1;
    return splice(text, at, at, (last ? ', ' : '') + JSON.stringify(item));
  }
  const at = lineEnd(text, findEnd(text, list));
  return splice(text, at, at, eol + block(text, item, findDash(list, 0)));
}

function locate(text: string, path: ValuePath): { list: List; index: number; node: ParsedNode } {
  const list = read(text).getIn(path.slice(0, -1), true) as List;
  const index = path.at(-1) as number;
  return { list, index, node: list.items[index] as ParsedNode };
}

function replace(text: string, path: ValuePath, item: unknown): string {
  const { node } = locate(text, path);
  return splice(text, node.range[0], findEnd(text, node), JSON.stringify(item));
}

function remove(text: string, path: ValuePath, memory: ConfigMemory): string {
  const { list, index, node } = locate(text, path);
  if (list.flow) {
    const previous = list.items[index - 1];
    const gap = previous && text.slice(previous.range[1], node.range[0]);
    if (gap && /^\s*,\s*$/.test(gap)) return splice(text, previous.range[1], node.range[1]);
    const comma = /^\s*,\s?/.exec(text.slice(node.range[1]))?.[0] ?? '';
    return splice(text, node.range[0], node.range[1] + comma.length);
  }
  const start = lineStart(text, findDash(list, index));
  const end = lineEnd(text, findEnd(text, node));
  const [head, tail] = [text.slice(0, start), text.slice(end)];
  // A file with nothing but comments is not a list, and may stop the harness.
  if (list.items.length === 1 && memory.origin !== 'blank') return `${head}[]${tail}`;
  return tail === '' ? head.replace(/\r?\n$/, '') : head + tail.replace(/^\r?\n/, '');
}
