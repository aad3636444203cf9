import { type Diagnostic, findPosition } from '@omk-skills/compiler/diagnostics';

/** A comment that silences rules: all of them, if it names none. */
export interface Directive {
  offset: number;
  /** Absent when it holds for the whole file. */
  line?: number;
  rules: string[];
}

// The YAML form never reaches the compiled text. Whatever follows ` -- ` is the author's reason.
const DIRECTIVE =
  /(?:(?<!\S)(?:#|\/\/)|<!--)[ \t]*omk-lint-disable(?<reach>-line|-next-line)?(?=\s|-->)(?<rest>.*?)(?: -- |-->|$)/gm;

/** Each finding is compared with each of them. */
const MAX_DIRECTIVES = 1000;

export function findDirectives(text: string): Directive[] {
  if (!text.includes('omk-lint-disable')) return [];
  return [...text.matchAll(DIRECTIVE)]
    .slice(0, MAX_DIRECTIVES)
    .map(({ index, groups: { reach, rest = '' } = {} }) => ({
      offset: index,
      line: reach ? findPosition(text, index).line + Number(reach === '-next-line') : undefined,
      rules: rest.split(/[\s,]+/).filter(Boolean),
    }));
}

export function isSilenced({ rule, line }: Diagnostic, directives: Directive[]): boolean {
  return directives.some(
    (one) => (one.line ?? line) === line && (one.rules.length === 0 || one.rules.includes(rule)),
  );
}
