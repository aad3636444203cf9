import { shellQuote } from '@omk-skills/adapter-kit/install';

const EXIT_MARK = '; echo "[exit $?]"';
const WORD = /(?:'[^']*'(?!\w)|"[^"]*"|\\'|\S)+/g;
const QUOTED = /\\(')|'([^']*)'(?!\w)|"([^"]*)"/g;

/** Quotes group words, and nothing is expanded. An apostrophe inside a word is just that. */
export function splitWords(line: string): string[] {
  return (line.match(WORD) ?? []).map((word) =>
    word.replace(QUOTED, (_, mark, single, double) => mark ?? single ?? double),
  );
}

export function joinWords(words: string[]): string {
  return words.map((word) => (/^[\w./:@+=-]+$/.test(word) ? word : shellQuote(word))).join(' ');
}

/** Each harness reports an exit code in its own way, or not at all, so the command prints its own. */
export function reportingExit(command: string): string {
  return `${command} 2>&1${EXIT_MARK}`;
}

export function withoutExitReport(line: string): string {
  return line.replace(reportingExit(''), '');
}

export function exitReport(code: number): string {
  return `[exit ${code}]`;
}

export function reportedExit(output: string): number | undefined {
  const code = [...output.matchAll(/\[exit (\d+)\]/g)].at(-1)?.[1];
  return code === undefined ? undefined : Number(code);
}
