export interface Position {
  line: number;
  column: number;
}

/** Offsets into a file's decoded text. */
export interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

/** What is wrong, and what to do about it. */
export interface Advice {
  message: string;
  hint?: string;
  /** Given only where the author's meaning is beyond doubt. */
  fix?: Edit[];
}

export interface Diagnostic extends Position, Advice {
  /** An absolute path. */
  file: string;
  rule: string;
  severity: 'error' | 'warning';
}

export const FILE_START: Position = { line: 1, column: 1 };

// A file's findings come one after another, so the last text's lines are worth keeping.
let indexed = { text: '', lineStarts: [0] };

export function findPosition(text: string, offset: number): Position {
  if (indexed.text !== text)
    indexed = { text, lineStarts: [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)] };
  const { lineStarts } = indexed;
  let [low, high] = [0, lineStarts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((lineStarts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: offset - (lineStarts[low] ?? 0) + 1 };
}

export function createError(
  file: string,
  position: Position,
  rule: string,
  message: string,
  hint?: string,
): Diagnostic {
  return { file, ...position, rule, severity: 'error', message, ...(hint ? { hint } : {}) };
}

/** For what was read as the author meant it, though other tools would not. */
export function createWarning(file: string, position: Position, rule: string, advice: Advice): Diagnostic {
  return { file, ...position, rule, severity: 'warning', ...advice };
}

/** The edits must be in order, and must not overlap. */
export function applyEdits(text: string, edits: Edit[]): string {
  const edited = edits.map((edit, index) => text.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.text);
  return edited.join('') + text.slice(edits.at(-1)?.end ?? 0);
}
