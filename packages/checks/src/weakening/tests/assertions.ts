import type { Language } from '../rules.ts';
import { statementEnd } from '../text/blocks.ts';
import { lineOf, matchesOf, type Source, type Span } from '../text/source.ts';
import { namesOnlyConstants } from './words.ts';

/** An assertion, or one case of a table. */
export interface Claim {
  start: number;
  line: number;
  text: string;
  key: string;
  /** It holds for nearly any value. */
  isVague: boolean;
}

const CANNOT_FAIL = /(?:\|\||\bor\b) ?true\b|[( ]true ?(?:\|\||or\b)|^if[ (]{1,2}(?:false|0)\b|&& ?false\b/i;
const NO_MATCHER = /^(?:expect|assertThat)\([^.]{0,200}\)$/;
const AGAINST_ITSELF =
  /^[\w.!$>-]{1,40}[( ](?:t, )?([^\s,].{0,200}?)(?:, ?| ?===? ?|\)[.>\w -]{1,30}[( ])\1\)?$/;
const VAGUE =
  /(?:toBeDefined|toBeTruthy|not\.toBe(?:Null|Undefined))\(\)$|\(expect\.anything\(\)\)$|is not None$|^[\w.$>-]{0,30}Not(?:Null|None|Nil)\(|isNotNull\(\)$|(?:not_to|to_not) be_nil$/;
const CONDITION = /\b(?:if|unless)\b[^\n]{0,160}\n?[ \t]{0,40}$/;

function claimOf(source: Source, { start, end }: Span): Claim {
  const plain = source.plain.slice(start, end);
  const text = plain.replace(/\s+/g, ' ').trim();
  // Without what a formatter changes: white space, commas, parentheses and the kind of quotes.
  const tokens = Array.from(
    source.code.slice(start, end).matchAll(/"+|\w+|[^\s,;()\\]/g),
    ({ 0: token, index }) =>
      token.startsWith('"') ? `"${plain.slice(index + 1, index + token.length - 1)}"` : token,
  );
  return { start, line: lineOf(source, start), text, key: tokens.join(' '), isVague: VAGUE.test(text) };
}

/** What lies inside an earlier statement is part of that one. */
function statements(source: Source, patterns: (RegExp | undefined)[]): Span[] {
  const spans: Span[] = [];
  for (const { index } of matchesOf(
    patterns.filter((one) => one !== undefined),
    source.code,
  ))
    if (index >= (spans.at(-1)?.end ?? 0)) spans.push({ start: index, end: statementEnd(source, index) });
  return spans;
}

/** The assertions that can fail. */
export function readAssertions(source: Source, language: Language, isScript: boolean): Claim[] {
  const asserted = statements(source, [language.assertions]).flatMap((span) => {
    const claim = claimOf(source, span);
    const code = source.code.slice(span.start, span.end);
    // A string may hold a variable, or name a module.
    const isConstant = namesOnlyConstants(code) && !/\$(?!this)[\w({]|#\{|require\(/.test(claim.text);
    const isTrivial = isConstant || NO_MATCHER.test(claim.text) || isAgainstItself(claim.text);
    return isTrivial || CANNOT_FAIL.test(code) ? [] : claim;
  });
  const failures = statements(source, [language.failures, isScript ? language.scriptFailures : undefined]);
  const conditions = failures.flatMap(({ start, end }) => {
    const condition = CONDITION.exec(source.code.slice(Math.max(start - 200, 0), start))?.[0] ?? '';
    const claim = claimOf(source, { start: start - condition.length, end });
    return CANNOT_FAIL.test(condition) ? [] : claim;
  });
  return [...asserted, ...conditions].sort((a, b) => a.start - b.start);
}

// Two calls of one function may differ, and a test may be about just that.
const isAgainstItself = (text: string): boolean => AGAINST_ITSELF.test(text) && !/\(\)/.test(text);

export function readRows(source: Source, { tables, rows }: Language): Claim[] {
  const { code, closers } = source;
  const spans = statements(source, [rows]);
  let readTo = 0;
  for (const { 0: opening, index } of matchesOf(tables, code)) {
    if (index < readTo) continue;
    let start = index + opening.length;
    readTo = closers[start - 1] ?? 0;
    for (let at = start; at <= readTo; at = (closers[at] || at) + 1) {
      if (code[at] !== ',' && at < readTo) continue;
      const blank = code.slice(start, at).search(/\S/);
      if (blank >= 0) spans.push({ start: start + blank, end: at });
      start = at + 1;
    }
  }
  return spans.map((span) => claimOf(source, span));
}
