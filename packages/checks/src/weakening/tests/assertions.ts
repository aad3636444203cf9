import { anyOf, pattern } from '../../patterns.ts';
import type { Language } from '../rules.ts';
import { findStatementEnd } from '../text/blocks.ts';
import { findLineNumber, findMatches, type Source, type Span, stripLayout } from '../text/source.ts';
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

const OR = /\|\||\bor\b/;
const CANNOT_FAIL = new RegExp(
  anyOf(pattern`${OR} ?true\b`, pattern`[( ]true ?${OR}`, /^if[ (]{1,2}(?:false|0)\b/, /&& ?false\b/),
  'i',
);
/** `assert.equal(`, and Go's `assert.Equal(t, `. */
const OPENING = /^[\w.!$>-]{1,40}[( ](?:t, )?/;
/** Between the two sides: a comma, `==`, or `).toBe(`. */
const COMPARISON = anyOf(/, ?/, / ?===? ?/, /\)[.>\w -]{1,30}[( ]/);
const AGAINST_ITSELF = pattern`${OPENING}([^\s,].{0,200}?)${COMPARISON}\1\)?$`;
const VAGUE_ENDINGS = [
  ...['toBeDefined()', 'toBeTruthy()', 'not.toBeNull()', 'not.toBeUndefined()', '(expect.anything())'],
  ...['is not None', 'isNotNull()', 'not_to be_nil', 'to_not be_nil'],
];
const VAGUE = anyOf(pattern`${VAGUE_ENDINGS}$`, /^[\w.$>-]{0,30}Not(?:Null|None|Nil)\(/);
/** A string may hold a variable, or name a module. */
const VARIABLE_IN_STRING = /\$(?!this)[\w({]|#\{|require\(/;
/** `t . assert . ` before `equal`, in a key: an assertion stays the same in another framework. */
const FRAMEWORK_OBJECT = /^(?:(?:t|assert|plan) \. )+/;
const TOKEN = /"+|\w+|[^\s,;()\\]/g;
const CONDITION = /\b(?:if|unless)\b[^\n]{0,160}\n?[ \t]{0,40}$/;

function createClaim(source: Source, { start, end }: Span): Claim {
  const plain = source.plain.slice(start, end);
  const text = plain.replace(/\s+/g, ' ').trim();
  // Without what a formatter changes: white space, commas, parentheses and the kind of quotes.
  const code = source.code.slice(start, end);
  let at = 0;
  const tokens = (code.match(TOKEN) ?? []).map((token) => {
    if (!token.startsWith('"')) return token;
    const opening = code.indexOf('"', at);
    at = opening + token.length;
    return `"${plain.slice(opening + 1, at - 1)}"`;
  });
  return {
    start,
    line: findLineNumber(source, start),
    text,
    key: tokens.join(' ').replace(FRAMEWORK_OBJECT, ''),
    isVague: VAGUE.test(text),
  };
}

/** What lies inside an earlier statement is part of that one. */
function findStatements(source: Source, patterns: RegExp | RegExp[] | undefined): Span[] {
  const spans: Span[] = [];
  for (const { index } of findMatches(patterns, source.code))
    if (index >= (spans.at(-1)?.end ?? 0)) spans.push({ start: index, end: findStatementEnd(source, index) });
  return spans;
}

/** The assertions that can fail. */
export function readAssertions(source: Source, language: Language, isScript: boolean): Claim[] {
  const asserted = findStatements(source, language.assertions).flatMap((span) => {
    const claim = createClaim(source, span);
    const code = source.code.slice(span.start, span.end);
    const isConstant = namesOnlyConstants(code) && !VARIABLE_IN_STRING.test(claim.text);
    const isTrivial = isConstant || language.withoutMatcher?.test(claim.text) || isAgainstItself(claim.text);
    return isTrivial || CANNOT_FAIL.test(code) ? [] : claim;
  });
  const { failures: ofTests = [], scriptFailures = [] } = language;
  const failures = findStatements(source, isScript ? [...ofTests, ...scriptFailures] : ofTests);
  const conditions = failures.flatMap(({ start, end }) => {
    const condition = CONDITION.exec(source.code.slice(Math.max(start - 200, 0), start))?.[0] ?? '';
    const claim = createClaim(source, { start: start - condition.length, end });
    return CANNOT_FAIL.test(condition) ? [] : claim;
  });
  return [...dropRepeats(asserted, source), ...conditions].sort((a, b) => a.start - b.start);
}

/** The same assertion twice, with nothing between, says nothing more, unless it calls something. */
function dropRepeats(claims: Claim[], { plain }: Source): Claim[] {
  return claims.filter((claim, index) => {
    const previous = claims[index - 1];
    if (previous?.key !== claim.key || /\(\)/.test(claim.text)) return true;
    return stripLayout(plain.slice(previous.start, claim.start)) !== stripLayout(previous.text);
  });
}

// Two calls of one function may differ, and a test may be about just that.
const isAgainstItself = (text: string): boolean => AGAINST_ITSELF.test(text) && !/\(\)/.test(text);

export function readRows(source: Source, { tables, rows }: Language): Claim[] {
  const { code, closers } = source;
  const spans = findStatements(source, rows);
  let readTo = 0;
  for (const { 0: opening, index } of findMatches(tables, code)) {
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
  return spans.map((span) => createClaim(source, span));
}
