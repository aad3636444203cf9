import type { ValuePath } from '@omk-skills/adapter-kit/install';
import type { ConfigMemory } from '@omk-skills/schema';
import {
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  stripComments,
} from 'jsonc-parser';
import { ConfigSyntaxError, lineEnding, lineStart, type Syntax, splice } from './syntax.ts';

// jsonc-parser's own `modify` reformats the neighbours of what it adds, which could not be undone.
export const json: Syntax = { parse, append, replace, remove };

const getEnd = (node: Node): number => node.offset + node.length;
const getSourceText = (text: string, node: Node): string => text.slice(node.offset, getEnd(node));
const isBare = (source: string): boolean => source.slice(1, -1).trim() === '';
const getIndent = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? '';
const indentUnit = (text: string): string => /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';

function tree(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (!error) return root;
  const words = printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&');
  throw new ConfigSyntaxError(words.toLowerCase(), error.offset);
}

function findNode(text: string, path: ValuePath): Node | undefined {
  const root = tree(text);
  return root && findNodeAtLocation(root, path);
}

function plain(node: Node): unknown {
  if (node.type === 'array') return node.children?.map(plain);
  if (node.type !== 'object') return node.value;
  const entries = new Map<string, unknown>();
  for (const [key, value] of (node.children ?? []).map(({ children }) => children as [Node, Node])) {
    // Readers disagree on which of the two counts.
    if (entries.has(key.value)) throw new ConfigSyntaxError(`"${key.value}" appears twice`, key.offset);
    entries.set(key.value, plain(value));
  }
  return Object.fromEntries(entries);
}

function parse(text: string): unknown {
  const root = tree(text);
  return root && plain(root);
}

function render(text: string, value: unknown, indent: string): string {
  return JSON.stringify(value, null, indentUnit(text)).replaceAll('\n', lineEnding(text) + indent);
}

function append(text: string, list: string[], item: unknown, memory: ConfigMemory): string {
  const wrapped = (keys: string[]): unknown =>
    keys.reduceRight<unknown>((held, key) => ({ [key]: held }), [item]);
  for (let depth = list.length; depth >= 0; depth--) {
    const path = list.slice(0, depth);
    const holder = findNode(text, path);
    if (!holder) continue;
    const [key, ...deeper] = list.slice(depth);
    if (holder.type !== (key ? 'object' : 'array'))
      throw new ConfigSyntaxError(`${key ? 'an object' : 'a list'} is expected here`, holder.offset);
    if (isBare(getSourceText(text, holder))) memory.empty[path.join('/')] = getSourceText(text, holder);
    return addMember(text, holder, key ? `${JSON.stringify(key)}: ` : '', key ? wrapped(deeper) : item);
  }
  return render(text, wrapped(list), '') + lineEnding(text) + text;
}

/** Adds `name` to the object under `key`, creating what is missing. `remove` is its inverse too. */
export function addJsonKey(
  text: string,
  [key, name]: [string, string],
  value: unknown,
  memory: ConfigMemory,
): string {
  const path = findNode(text, [key]) ? [key] : [];
  const holder = findNode(text, path);
  if (!holder) return render(text, { [key]: { [name]: value } }, '') + lineEnding(text) + text;
  if (holder.type !== 'object') throw new ConfigSyntaxError('an object is expected here', holder.offset);
  if (isBare(getSourceText(text, holder))) memory.empty[path.join('/')] = getSourceText(text, holder);
  return path.length > 0
    ? addMember(text, holder, `${JSON.stringify(name)}: `, value)
    : addMember(text, holder, `${JSON.stringify(key)}: `, { [name]: value });
}

function addMember(text: string, holder: Node, label: string, value: unknown): string {
  const eol = lineEnding(text);
  const outer = getIndent(text, holder.offset);
  const last = holder.children?.at(-1);
  const startsLine = last && text.slice(lineStart(text, last.offset), last.offset).trim() === '';
  const indent = startsLine ? getIndent(text, last.offset) : outer + indentUnit(text);
  const member = eol + indent + label + render(text, value, indent);
  const close = getEnd(holder) - 1;
  if (isBare(getSourceText(text, holder)))
    return splice(text, holder.offset + 1, close, member + eol + outer);

  // After any comment, so that the comment stays with what it describes.
  const at = text.slice(0, close).trimEnd().length;
  if (!last) return splice(text, at, at, member);
  if (findComma(text, getEnd(last), close) !== undefined) return splice(text, at, at, `${member},`);
  return splice(splice(text, at, at, member), getEnd(last), getEnd(last), ',');
}

/** The comma in a gap between values, where there is otherwise only space and comments. */
function findComma(text: string, start: number, end: number): number | undefined {
  const gap = text
    .slice(start, end)
    .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => ' '.repeat(comment.length));
  return gap.includes(',') ? start + gap.indexOf(',') : undefined;
}

function replace(text: string, path: ValuePath, item: unknown): string {
  const node = findNode(text, path) as Node;
  return splice(text, node.offset, getEnd(node), render(text, item, getIndent(text, node.offset)));
}

function remove(text: string, path: ValuePath, memory: ConfigMemory): string {
  const above = path.slice(0, -1);
  const edited = removeMember(text, findNode(text, path) as Node);
  const holder = findNode(edited, above) as Node;
  if (!isBare(getSourceText(edited, holder))) return edited;
  const former = memory.empty[above.join('/')];
  if (former) return splice(edited, holder.offset, getEnd(holder), former);
  if (above.length > 0) return remove(edited, above, memory);
  const rest = edited.slice(getEnd(holder)).replace(/^\r?\n/, '');
  return memory.origin === 'blank' ? edited.slice(0, holder.offset) + rest : edited;
}

function removeMember(text: string, value: Node): string {
  const member = value.parent?.type === 'property' ? value.parent : value;
  const holder = member.parent as Node;
  const members = holder.children ?? [];
  const index = members.indexOf(member);
  const previous = members[index - 1];
  const gapStart = previous ? getEnd(previous) : holder.offset + 1;
  const following = findComma(text, getEnd(member), members[index + 1]?.offset ?? getEnd(holder));
  const rest = (following === undefined ? text : splice(text, following, following + 1)).slice(
    getEnd(member),
  );

  // The line break before it must stay if it is all that ends a `//` comment.
  const trimmed = text.slice(0, member.offset).trimEnd();
  const inComment = !stripComments(`${trimmed.slice(gapStart)}0`).endsWith('0');
  const head = inComment && !/^[ \t]*\r?\n/.test(rest) ? text.slice(0, member.offset) : trimmed;
  const preceding = following === undefined ? findComma(text, gapStart, member.offset) : undefined;
  return (preceding === undefined ? head : splice(head, preceding, preceding + 1)) + rest;
}
