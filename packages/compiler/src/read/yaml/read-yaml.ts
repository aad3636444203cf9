import { type Document, isMap, parseDocument } from 'yaml';
import {
  applyEdits,
  createError,
  createWarning,
  type Diagnostic,
  type Edit,
  findPosition,
  type Position,
  type Span,
} from '../../diagnostic.ts';
import { knownYaml } from './known-values.ts';
import { findSpan, type Part, type Path } from './nodes.ts';
import { findRepairs, type IsText } from './repair.ts';
import { explainSyntaxError } from './syntax-errors.ts';

const MAX_LENGTH = 65_536;
const MAX_DEPTH = 40;
const MAX_ALIASES = 100;
const MAX_ERRORS = 20;
const TOO_DEEP = `This YAML is nested more than ${MAX_DEPTH} deep, or holds itself.`;
const FLATTEN = 'Write the values out, in a flatter form.';

/** A mapping, read from part of a file. */
export interface Yaml {
  file: string;
  text: string;
  value: Record<string, unknown>;
  /** Where a value, or its key, stands; else its nearest ancestor. */
  span(path: Path, part?: Part): Span;
  locate(path: Path, part?: Part): Position;
}

interface Options {
  /** The whole text unless given. */
  within?: Span;
  isText?: IsText;
}

/** Reads YAML as people write it. What had to be repaired is a warning with a fix; what is in doubt, an error. */
export function readYaml(
  file: string,
  text: string,
  diagnostics: Diagnostic[],
  options: Options = {},
): Yaml | undefined {
  const { within = { start: 0, end: text.length }, isText = () => false } = options;
  const source = text.slice(within.start, within.end);
  const at = (offset: number): Position => findPosition(text, within.start + offset);
  const refuse = (rule: string, message: string, hint: string): undefined => {
    diagnostics.push(createError(file, at(0), rule, message, hint));
  };
  if (source.length > MAX_LENGTH)
    return refuse(
      'yaml-limit',
      `This YAML is longer than ${MAX_LENGTH} characters.`,
      'Move long text into the body or a file.',
    );

  if (isFarTooDeep(source)) return refuse('yaml-limit', TOO_DEEP, FLATTEN);

  const known = knownYaml.get(source);
  if (known !== undefined && findRepairs(source, isText, false).length === 0) {
    let document: Document | undefined;
    return locateIn({ file, text, value: JSON.parse(known) }, within, [], () => (document ??= parse(source)));
  }

  const asWritten = parse(source);
  const repairs = findRepairs(source, isText, asWritten.errors.length > 0);
  const edits = repairs.flatMap((repair) => repair.edits).sort((a, b) => a.start - b.start);
  const repaired = applyEdits(source, edits);
  const document = edits.length > 0 ? parse(repaired) : asWritten;

  // After the first error the parser is lost, and only repeated keys are still real.
  const errors = document.errors.filter(({ code }, index) => index === 0 || code === 'DUPLICATE_KEY');
  for (const error of errors.slice(0, MAX_ERRORS)) {
    const position = at(beforeEdits(Math.min(error.pos[0], repaired.trimEnd().length), edits));
    const { message, hint } = explainSyntaxError(error, text.split('\n', position.line).at(-1) ?? '');
    diagnostics.push(createError(file, position, 'yaml-syntax', message, hint));
  }
  if (errors.length > 0) return undefined;
  if (document.contents && !isMap(document.contents))
    return refuse(
      'yaml-syntax',
      'This must be a set of `key: value` lines.',
      'Put each key at the start of a line of its own.',
    );

  const value = expand(document);
  if (typeof value === 'string') return refuse('yaml-limit', value, FLATTEN);
  for (const { edits: own, ...advice } of repairs) {
    const fix = own.map((edit) => ({
      ...edit,
      start: within.start + edit.start,
      end: within.start + edit.end,
    }));
    diagnostics.push(createWarning(file, at(own[0]?.start ?? 0), 'loose-yaml', { ...advice, fix }));
  }
  if (edits.length === 0) knownYaml.set(source, JSON.stringify(value));
  return locateIn({ file, text, value }, within, edits, () => document);
}

/** `getDocument` gives the part `within` the text, parsed after the `edits`. */
function locateIn(
  read: Pick<Yaml, 'file' | 'text' | 'value'>,
  within: Span,
  edits: Edit[],
  getDocument: () => Document,
): Yaml {
  const span = (path: Path, part: Part = 'value'): Span => {
    const { start, end } = findSpan(getDocument(), path, part);
    return { start: within.start + beforeEdits(start, edits), end: within.start + beforeEdits(end, edits) };
  };
  return { ...read, span, locate: (path, part) => findPosition(read.text, span(path, part).start) };
}

function parse(source: string): Document {
  return parseDocument(source, { prettyErrors: false, merge: true, logLevel: 'error' });
}

/** The plain value, or what is wrong with it. */
function expand(document: Document): Record<string, unknown> | string {
  try {
    const value = document.toJS({ maxAliasCount: MAX_ALIASES }) ?? {};
    if (isDeeperThan(MAX_DEPTH, value)) return TOO_DEEP;
    // The copy shares nothing between aliases, and holds only what JSON can.
    return JSON.parse(JSON.stringify(value));
  } catch (error) {
    const { message } = error as Error;
    return message.startsWith('Excessive')
      ? `This YAML expands more than ${MAX_ALIASES} aliases.`
      : `${message}.`;
  }
}

/** A rough measure with a wide margin, taken first because the parser would run out of stack. */
function isFarTooDeep(source: string): boolean {
  let [brackets, onThisLine] = [0, 0];
  for (const [mark] of source.matchAll(/[[\]{}\n]|[-?:][ \t]/g)) {
    if (mark === '\n') onThisLine = 0;
    else if ('[{'.includes(mark)) brackets++;
    else if (']}'.includes(mark)) brackets = Math.max(0, brackets - 1);
    else if (brackets === 0) onThisLine++;
    if (brackets + onThisLine > MAX_DEPTH * 5) return true;
  }
  return false;
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => isDeeperThan(depth - 1, child));
}

/** Where an offset of the repaired text was, as written. */
function beforeEdits(offset: number, edits: Edit[]): number {
  let growth = 0;
  for (const { start, end, text } of edits) {
    if (offset <= start + growth) break;
    if (offset < start + growth + text.length) return start;
    growth += text.length - (end - start);
  }
  return offset - growth;
}
