import { diffLines } from 'diff';

const MOST_LINES = 60;

/** Why a scenario did not pass. */
export interface Failure {
  /** The step at fault, unless the scenario never began. */
  at?: { line: number; source: string; round?: number };
  message: string;
  /** Lines that begin with `-` were expected, and those with `+` were found. */
  diff?: string;
}

/** The scenario said one thing, and another happened. */
export class Mismatch extends Error {
  readonly diff: string;

  constructor(message: string, expected: string, found: string) {
    super(message);
    const lines = diffLines(`${expected.trim()}\n`, `${shortened(found.trim()) || '(nothing)'}\n`).flatMap(
      ({ added, removed, value }) =>
        value
          .slice(0, -1)
          .split('\n')
          .map((line) => `${added ? '+' : removed ? '-' : ' '} ${line}`),
    );
    this.diff = lines.join('\n');
  }
}

/** The runtime's words come last, after whatever the harness adds. */
function shortened(text: string): string {
  const lines = text.split('\n');
  const over = lines.length - MOST_LINES;
  return over > 0 ? [`(${over} earlier lines)`, ...lines.slice(over)].join('\n') : text;
}

export function describeFailure(file: string, { at, message, diff }: Failure): string {
  const place = at ? `${file}:${at.line}${at.round ? ` (round ${at.round})` : ''}` : file;
  const frame = at?.source
    .split('\n')
    .map((text, index) => `${String(at.line + index).padStart(4)} | ${text}`);
  return [`${place}: ${message}`, ...(frame ?? []), ...(diff ? ['', '- expected, + found', diff] : [])].join(
    '\n',
  );
}
