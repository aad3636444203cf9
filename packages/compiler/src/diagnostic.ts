export interface Position {
  line: number;
  column: number;
}

export interface Diagnostic extends Position {
  /** An absolute path. */
  file: string;
  rule: string;
  severity: 'error' | 'warning';
  message: string;
  hint?: string;
}

export const FILE_START: Position = { line: 1, column: 1 };

export function positionAt(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

export function errorAt(
  file: string,
  position: Position,
  rule: string,
  message: string,
  hint?: string,
): Diagnostic {
  return { file, ...position, rule, severity: 'error', message, ...(hint ? { hint } : {}) };
}
