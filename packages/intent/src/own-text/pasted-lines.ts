// Finds the lines of a folded prompt that were pasted or quoted: logs, diffs, errors and code without a fence.
import { GRAMMAR, START } from '../words/lists.ts';
import { dropLeading } from '../words/phrase-list.ts';
import { splitWords } from '../words/split.ts';
import type { HiddenReason, HiddenSpan } from './spans.ts';

// A line shows what it is in its first characters.
const LINE_HEAD = 240;

const LOG_LINES = [
  /^[[(]?\d{4}[-/]\d\d[-/]\d\d[ t]\d/, // 2025-01-02 03:04
  /^[[(]?(?:[a-z]{3} +\d+ )?\d\d?:\d\d:\d\d/, // Jan 12 03:14:15
  /^\[(?:\d\d|debug|info|warn|error)/, // [INFO]
  /^(?:debug|info|warn|error)(?: {2}| \[)/, // WARN  [worker]
  /^at \S+ \(/, // a stack frame
  /^[\w./-]+:\d+:/, // src/a.ts:12:
  /^\S+: (?:line |行 ?|第 ?)?\d+(?: 行)?:/, // a shell's error: ./build.sh: line 3:
  /^(?:[$%❯] |ps \w:|[\w.-]+@[\w.-]+:)/, // a shell's prompt
  /^(?:[✓✗●⎿|]|\d+ *\|)/, // a test runner's mark, a table, a numbered listing
  /^(?:user|assistant|用户|助手) ?:/, // a transcript
  /^(?:\+(?!\d)|-[a-z$])/, // a line of a diff
];
const CODE_LINES = [
  /^(?:\/\/|\/\*|#!|<[?!])/, // a comment, or the start of a script
  /^(?:if|while|foreach) ?[([]/,
  /^(?:echo|return|export) ["$]/,
];
const ERROR_LINE = /^(?:php |uncaught |fatal )*(?:\w*error|\w*exception|warning|notice|bash|错误):/;
const DIFF_HEADER = /^(?:diff --git|---|@@) /;
const DIFF_BODY = /^[-+ @\\]/;
const INDENTED = /^(?: {4}|\t)/;
const LIST_ITEM = /^\s*(?:[-*]|\d+[.)]) /;
const PUNCTUATION = /[.!?,;。-] ?/g;

/** A run of lines that belong together: a diff, or what a line such as "here is the log:" announced. */
type Block = 'diff' | 'announced' | 'announced-begun' | undefined;

export function findPastedLines(text: string): HiddenSpan[] {
  const spans: HiddenSpan[] = [];
  const lines = text.split('\n');
  let block: Block;
  let start = 0;
  let hasTextAbove = false;
  for (const [index, line] of lines.entries()) {
    const head = line.slice(0, LINE_HEAD);
    const isBlank = line.trim() === '';
    if (block && !continuesBlock(block, head, lines[index + 1])) block = undefined;
    if (DIFF_HEADER.test(head)) block = 'diff';

    const reason = isBlank ? undefined : (classifyLine(head, hasTextAbove) ?? (block && 'pasted'));
    if (reason) spans.push({ start, end: start + line.length, reason });
    else if (ERROR_LINE.test(head)) spans.push({ start, end: start + measureError(line), reason: 'pasted' });

    if (block === 'announced' && !isBlank) block = 'announced-begun';
    if (!reason && announcesPaste(line)) block = 'announced';
    hasTextAbove ||= !isBlank;
    start += line.length + 1;
  }
  return spans;
}

function continuesBlock(block: Block, line: string, nextLine = ''): boolean {
  if (block === 'diff') return DIFF_BODY.test(line);
  if (block === 'announced') return true;
  // The user may speak again in the last line, with no blank one before it.
  return line.trim() !== '' && nextLine.trim() !== '' && !opensWithOrder(line);
}

function classifyLine(line: string, hasTextAbove: boolean): HiddenReason | undefined {
  const trimmed = line.trimStart();
  if (trimmed.startsWith('>')) return 'quoted';
  if (LOG_LINES.some((form) => form.test(trimmed))) return 'pasted';
  if (hasTextAbove && INDENTED.test(line) && !LIST_ITEM.test(line)) return 'code';
  return CODE_LINES.some((form) => form.test(trimmed)) ? 'code' : undefined;
}

function announcesPaste(line: string): boolean {
  const end = line.trimEnd().slice(-40);
  return end.endsWith(':') && START.pasteAnnouncers.ends(splitWords(end));
}

/** How much of the line is the error. The user may go on in the same line: "Error: no x. $ralph fix it". */
function measureError(line: string): number {
  for (const { 0: mark, index } of line.slice(0, 1000).matchAll(PUNCTUATION))
    if (opensWithOrder(line.slice(index + mark.length, index + 100))) return index;
  return line.length;
}

function opensWithOrder(text: string): boolean {
  const name = /\$[\w-]+ ?(?:to )?/.exec(text);
  if (!name) return false;
  const before = dropLeading(splitWords(text.slice(0, name.index)), GRAMMAR.courtesy, START.runVerbs);
  const after = splitWords(text.slice(name.index + name[0].length));
  return before.length === 0 && (GRAMMAR.workVerbs.opens(after) || GRAMMAR.verbs.opens(after));
}
