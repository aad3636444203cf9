import { anyOf, pattern } from '../../patterns.ts';
import { listHeadings } from '../text/blocks.ts';
import { countBelow } from '../text/lists.ts';
import { findLineNumber, findLineStart, findMatches, readLine, type Source } from '../text/source.ts';
import type { Weakening } from '../types.ts';
import { followHelpers } from './helpers.ts';
import { countSpansBefore, findSpanAt, type Test, type TestFile } from './test-file.ts';

/** Something that keeps a file's tests `from` up to `to` from proving anything. */
export interface Marker {
  doubt: Weakening;
  from: number;
  to: number;
  weight: number;
  words: string;
}

/** `skipIf(`, `assumeTrue(`, `DisabledOnOs(` */
const CONDITION_CALL = /(?:if|unless|assum|[a-z]dOn|[a-z]dFor)\w{0,30}\s?\(/;
const CONSTANT = /\s?(?:true|false|[01])\b/;
const CONDITIONAL = new RegExp(pattern`${CONDITION_CALL}(?!${CONSTANT})`, 'i');
// So that a skip which loses its condition counts as a new one.
export const UNCONDITIONAL_WEIGHT = 100;
const OPENS_FUNCTION = anyOf('=>', /\b(?:function|func|def|fn|lambda)\b/, /\|[\w, ]*\| *\{?$/);

export function readMarkers(file: TestFile): Marker[] {
  const { path, source, language, tests } = file;
  const findStarts = (patterns?: RegExp | RegExp[]): number[] =>
    findMatches(patterns, source.code).map(({ index }) => index);
  const createMarker = (kind: Weakening['kind'], start: number, end: number): Marker => {
    const owner = findSpanAt(tests, start);
    const first = countSpansBefore(tests, owner?.start ?? start);
    const last = owner ? first + 1 : countSpansBefore(tests, end);
    // One that is on no test and no suite, as in a setup hook, is on all of them.
    const [from, to] = first < last ? [first, last] : [0, tests.length];
    const line = readLine(source, start);
    const text = (owner ?? (last === first + 1 ? tests[first] : undefined))?.name || line;
    const weight = CONDITIONAL.test(line) ? 1 : UNCONDITIONAL_WEIGHT;
    return {
      doubt: { path, kind, line: findLineNumber(source, start), text },
      from,
      to,
      weight,
      words: line,
    };
  };
  const findOnBlocks = (kind: Weakening['kind'], patterns?: RegExp[]): Marker[] =>
    followHelpers(file, findStarts(patterns))
      .filter((start) => !isOnAnotherThing(file, start))
      .map((start) => createMarker(kind, start, file.findBlockEnd(start)));
  const findOwner = (start: number): Test | undefined =>
    findSpanAt(tests, start) ?? (file.isScript ? file.rest : undefined);
  return [
    ...findOnBlocks('test-skipped', language.skipped),
    ...findOnBlocks('test-focused', language.focused),
    ...findOnBlocks('expected-failure', language.expectedFailure),
    ...source.comments
      .filter(({ start, end }) => language.skipComments?.test(source.text.slice(start, end)))
      .map(({ start }) => createMarker('test-skipped', start, start)),
    ...tests
      .filter(({ body }) => language.skippedTags?.test(body.split('{', 1)[0] ?? ''))
      .map(({ start }) => createMarker('test-skipped', start, start)),
    ...findStarts(language.exits)
      .filter((start) => isEarly(file, start, findOwner(start)))
      .map((start) => createMarker('test-skipped', start, start)),
    ...findStarts(language.swallowed)
      .filter((start) => (findOwner(start)?.assertions[0]?.start ?? Infinity) < start)
      .map((start) => createMarker('expected-failure', start, start)),
  ];
}

/** An attribute of a function or a field that is no test. */
function isOnAnotherThing({ source, tests, findBlockEnd }: TestFile, start: number): boolean {
  const isAttribute = /^.?(?:@|#?\[)/s.test(source.code.slice(Math.max(start - 1, 0), start + 2));
  return (
    isAttribute &&
    !findSpanAt(tests, start) &&
    countSpansBefore(tests, start) === countSpansBefore(tests, findBlockEnd(start))
  );
}

/** An exit comes before every assertion, or starts a line and leaves the next one unreachable. */
function isEarly({ source, rest }: TestFile, exit: number, test: Test | undefined): boolean {
  const column = (offset: number): number => offset - findLineStart(source, offset);
  // In a script, an indented `return` is that of some function.
  if (!test || (test === rest && source.code.startsWith('return', exit) && column(exit) > 0)) return false;
  const passed = countBelow(test.assertions, exit, ({ start }) => start);
  const next = test.assertions[passed];
  if (next && leavesOnlyInnerFunction(source, exit, test, next.start)) return false;
  if (next) return passed === 0 || column(exit) <= column(next.start);
  // Its assertions may be in helpers that we do not know.
  const following = /^\w+;?\n\s*(?=\w)/.exec(source.code.slice(exit, Math.min(exit + 200, test.end)))?.[0];
  return following !== undefined && column(exit + following.length) === column(exit);
}

/** It is in a callback or a mock inside the test, and the next assertion is not. */
function leavesOnlyInnerFunction(source: Source, exit: number, test: Test, assertion: number): boolean {
  const shared = new Set(listHeadings(source, assertion, test.start).map(({ start }) => start));
  const own = listHeadings(source, exit, test.start).filter(
    ({ start }) => start > test.start && !shared.has(start),
  );
  return own.some(({ text }) => OPENS_FUNCTION.test(text));
}
