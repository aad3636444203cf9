import { parseDocument } from 'yaml';
import type { Edit } from '../../diagnostic.ts';
import { asSpaces, type Line, linesUnder, splitLines } from './lines.ts';

/** Whether a key holds prose, whatever its value looks like. `nested` is false at the top level. */
export type IsText = (key: string, nested: boolean) => boolean;

export interface Repair {
  message: string;
  hint: string;
  edits: Edit[];
}

const ENTRY = /^(?<dashes>(?:- +)*)(?:(?<key>[\p{L}\d_$][\p{L}\d_$.-]*)[ \t]*:(?:[ \t]+|$))?/u;
/** `key:value`, or a colon or a space that an input method or a word processor put there. */
const MISTYPED_ENTRY = /^(?<key>[A-Za-z][\w-]*)(?:：\s*|:(?![ \t]|$|\/\/)\s*)/;
const BLOCK_SCALAR = /^[|>][-+\d]{0,2}(?:\s+#.*)?$/;
const LOOKS_LIKE_ENTRY = /^(?:[a-z][\w-]*:|-)(?:\s|$)/;

/** What makes hand-written YAML say what its author meant. `broken` tells whether it failed to parse. */
export function findRepairs(text: string, isText: IsText, broken: boolean): Repair[] {
  const lines = splitLines(text);
  const repairs: Repair[] = [];
  const quoted = new Set<Line>();
  const verbatim = new Set<Line>();

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const mistyped = broken && !line.indent ? MISTYPED_ENTRY.exec(line.content) : null;
    const match = mistyped ?? ENTRY.exec(line.content);
    const { dashes = '', key } = match?.groups ?? {};
    if (!match || !(key || dashes)) continue;
    const valueStart = line.start + line.indent.length + match[0].length;
    if (mistyped && key) {
      const edits = [{ start: line.start + key.length, end: valueStart, text: ': ' }];
      repairs.push({
        message: `\`${key}\` needs a plain colon and a space after it.`,
        hint: `Write \`${key}: …\`.`,
        edits,
      });
    }

    const first = line.content.slice(match[0].length);
    const column = asSpaces(line.indent).length + (key ? dashes.length : 0);
    const prose = key !== undefined && isText(key, column > 0);
    if (first.startsWith('#') || !(first || prose)) continue;
    const rest = linesUnder(lines, index, column);
    if (BLOCK_SCALAR.test(first)) {
      for (const one of rest) verbatim.add(one);
      index += rest.length;
      continue;
    }

    const below = rest.find(({ content }) => content);
    const start = first || !below ? valueStart : below.start + below.indent.length;
    const written = text.slice(start, Math.max(start, (rest.at(-1) ?? line).end));
    const value = rest.length > 0 ? written : written.replace(/(?<=\S)\s+#\s.*$/, '');
    const isMisread = (prose && isProseMisread(value)) || isStrayAlias(value, text);
    if (!isMisread && (!broken || parses(written))) {
      if (first) index += rest.length;
      continue;
    }
    // Deeper lines that look like keys may as well be keys that are indented wrongly.
    const meant = rest.some(({ content }) => LOOKS_LIKE_ENTRY.test(content))
      ? undefined
      : meantText(value, prose);
    if (meant === undefined) continue;
    repairs.push({
      message: `Without proper quotes, YAML does not read ${key ? `\`${key}\`` : 'this item'} as the text that it is.`,
      hint: 'Put the whole value in double quotes.',
      edits: [{ start, end: start + value.length, text: JSON.stringify(meant) }],
    });
    for (const one of rest.filter((other) => other.start > start)) quoted.add(one);
    index += rest.length;
  }
  return broken
    ? [
        ...repairs,
        ...reindent(
          lines.filter((line) => !quoted.has(line)),
          verbatim,
        ),
      ]
    : repairs;
}

/** Valid YAML, but a list, a mapping, a tag or a comment where the author wrote a sentence. */
function isProseMisread(value: string): boolean {
  return !/^(?:["'&*]|!!)/.test(value) && /^[[{!]|:\s|\s#\S/.test(value);
}

function isStrayAlias(value: string, text: string): boolean {
  return value.startsWith('*') && !text.includes(`&${value.slice(1)}`);
}

function parses(value: string): boolean {
  const spaced = value.replace(/\n[^\S\n]+/g, (indent) => `\n${asSpaces(indent.slice(1))}`);
  return parseDocument(`key: ${spaced}`, { prettyErrors: false }).errors.length === 0;
}

/** Undefined where the value may as well be a list, a mapping or a quotation that was left open. */
function meantText(value: string, prose: boolean): string | undefined {
  const folded = value
    .split(/\n\s*\n/)
    .map((paragraph) =>
      paragraph
        .split('\n')
        .map((line) => line.trim())
        .join(' '),
    )
    .join('\n');
  const [opener = ''] = folded;
  if (opener === '"' || opener === "'") {
    if (!folded.includes(opener, 1)) return undefined;
    return folded.endsWith(opener) ? folded.slice(1, -1).replaceAll(`\\${opener}`, opener) : folded;
  }
  const isCollection = opener === '{' || (opener === '[' && !/^\[[^[\]"']*\] +[^\s,\]]/.test(folded));
  return isCollection && !prose ? undefined : folded;
}

function reindent(lines: Line[], verbatim: Set<Line>): Repair[] {
  const edits: Edit[] = [];
  let style: boolean | undefined;
  for (const line of lines) {
    const { indent, content, start } = line;
    if (!content || (content.startsWith('#') && !verbatim.has(line))) continue;
    const hasTab = indent.startsWith('\t');
    // A tab's width is unknown, so tabs and spaces under one key leave its nesting in doubt.
    if (indent && style !== undefined && style !== hasTab) return [];
    style = indent ? hasTab : undefined;
    const isBlockText = verbatim.has(line) && indent.startsWith(' ');
    if (indent !== asSpaces(indent) && !isBlockText)
      edits.push({ start, end: start + indent.length, text: asSpaces(indent) });
  }
  const message = 'YAML can be indented only with plain spaces, not with tabs or other blanks.';
  return edits.length > 0 ? [{ message, hint: 'Indent with spaces.', edits }] : [];
}
