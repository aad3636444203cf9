import { stripVTControlCharacters } from 'node:util';
import { keepStart } from '@omk-skills/text';
import { DENIAL } from './denials.ts';
import { DETAIL, FAILURE_RANKS, PASS, RANK } from './patterns.ts';

/** What a check's output has shown so far. It stays small, however much the check prints. */
export interface Findings {
  /** The first failure of the best rank, from a few lines before it. */
  first?: { rank: number; text: string };
  /** The lines that name or explain a failure. */
  failureLines: string[];
  /** Each line that may show a sandbox's denial, with the lines before it. */
  denials: { line: string; before: string[] }[];
  recent: string[];
}

const LINES_BEFORE = 3;
const CHARACTERS_BEFORE = 160;
const MAX_LINE = 1000;
const MAX_FAILURE_TEXT = 16_000;
const MAX_FAILURE_LINES = 20_000;
const MAX_DENIALS = 50;

export function noFindings(): Findings {
  return { failureLines: [], denials: [], recent: [] };
}

/** Without colour codes, and with each redraw of a progress line as a line of its own. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(/\r\n?/g, '\n').replaceAll('\0', '');
}

export function scan(findings: Findings, lines: string[]): void {
  const { failureLines, denials, recent } = findings;
  let dull: string | undefined;
  for (const whole of lines) {
    const line = keepStart(whole, MAX_LINE).trimEnd();
    if (findings.first && findings.first.text.length < MAX_FAILURE_TEXT) findings.first.text += `\n${line}`;
    // A flood mostly repeats one line, which needs no second look.
    if (line === '' || line === dull) continue;

    const rank = FAILURE_RANKS.findIndex((pattern) => pattern.test(line));
    const isFailureLine = (rank >= 0 && rank <= RANK.error) || DETAIL.test(line);
    const isDenial = DENIAL.test(line);
    if ((rank >= 0 || isFailureLine || isDenial) && !PASS.test(line)) {
      if (rank >= 0 && rank < (findings.first?.rank ?? Infinity))
        findings.first = {
          rank,
          text: [...recent.map((old) => keepStart(old, CHARACTERS_BEFORE)), line].join('\n'),
        };
      if (isFailureLine && failureLines.length < MAX_FAILURE_LINES) failureLines.push(copy(line));
      if (isDenial && denials.length < MAX_DENIALS)
        denials.push({ line: copy(line), before: recent.map(copy) });
    } else dull = line;
    if (recent.push(line) > LINES_BEFORE) recent.shift();
  }
}

/** A slice of a string would keep the whole of it in memory. */
function copy(line: string): string {
  return Buffer.from(line).toString();
}
