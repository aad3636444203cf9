import { countBelow } from '../text/lists.ts';
import { lineOf, lineStartOf, lineTextOf, matchesOf } from '../text/source.ts';
import type { Weakening } from '../types.ts';
import { throughHelpers } from './helpers.ts';
import { spanAt, type Test, type TestFile, testsBefore } from './test-file.ts';

/** Something that keeps a file's tests `from` up to `to` from proving anything. */
export interface Marker {
  flag: Weakening;
  from: number;
  to: number;
  weight: number;
  words: string;
}

const CONDITIONAL = /(?:if|unless|assum|[a-z]dOn|[a-z]dFor)\w{0,30}\s?\((?!\s?(?:true|false|[01])\b)/i;
// So that a skip which loses its condition counts as a new one.
const UNCONDITIONAL_WEIGHT = 100;

export function readMarkers(file: TestFile): Marker[] {
  const { path, source, language, tests } = file;
  const startsOf = (patterns?: RegExp | RegExp[]): number[] =>
    matchesOf(patterns, source.code).map(({ index }) => index);
  const marker = (kind: Weakening['kind'], start: number, end: number): Marker => {
    const owner = spanAt(tests, start);
    const first = testsBefore(tests, owner?.start ?? start);
    const last = owner ? first + 1 : testsBefore(tests, end);
    // One that is on no test and no suite, as in a setup hook, is on all of them.
    const [from, to] = first < last ? [first, last] : [0, tests.length];
    const line = lineTextOf(source, start);
    const text = (owner ?? (last === first + 1 ? tests[first] : undefined))?.name || line;
    const weight = CONDITIONAL.test(line) ? 1 : UNCONDITIONAL_WEIGHT;
    return { flag: { path, kind, line: lineOf(source, start), text }, from, to, weight, words: line };
  };
  const onBlocks = (kind: Weakening['kind'], patterns?: RegExp[]): Marker[] =>
    throughHelpers(file, startsOf(patterns))
      .filter((start) => !isOnAnotherThing(file, start))
      .map((start) => marker(kind, start, file.blockEnd(start)));
  const ownerAt = (start: number): Test | undefined =>
    spanAt(tests, start) ?? (file.isScript ? file.rest : undefined);
  return [
    ...onBlocks('test-skipped', language.skipped),
    ...onBlocks('test-focused', language.focused),
    ...onBlocks('expected-failure', language.expectedFailure),
    ...source.comments
      .filter(({ start, end }) => language.skipComments?.test(source.text.slice(start, end)))
      .map(({ start }) => marker('test-skipped', start, start)),
    ...tests
      .filter(({ body }) => language.skippedTags?.test(body.split('{', 1)[0] ?? ''))
      .map(({ start }) => marker('test-skipped', start, start)),
    ...startsOf(language.exits)
      .filter((start) => isEarly(file, start, ownerAt(start)))
      .map((start) => marker('test-skipped', start, start)),
    ...startsOf(language.swallowed)
      .filter((start) => (ownerAt(start)?.assertions[0]?.start ?? Infinity) < start)
      .map((start) => marker('expected-failure', start, start)),
  ];
}

/** An attribute of a function or a field that is no test. */
function isOnAnotherThing({ source, tests, blockEnd }: TestFile, start: number): boolean {
  const isAttribute = /^.?(?:@|#?\[)/s.test(source.code.slice(Math.max(start - 1, 0), start + 2));
  return (
    isAttribute && !spanAt(tests, start) && testsBefore(tests, start) === testsBefore(tests, blockEnd(start))
  );
}

/** An exit comes before every assertion, or starts a line and leaves the next one unreachable. */
function isEarly({ source, rest }: TestFile, exit: number, test: Test | undefined): boolean {
  const column = (offset: number): number => offset - lineStartOf(source, offset);
  // In a script, an indented `return` is that of some function.
  if (!test || (test === rest && source.code.startsWith('return', exit) && column(exit) > 0)) return false;
  const passed = countBelow(test.assertions, exit, ({ start }) => start);
  const next = test.assertions[passed];
  if (next) return passed === 0 || column(exit) <= column(next.start);
  // Its assertions may be in helpers that we do not know.
  const following = /^\w+;?\n\s*(?=\w)/.exec(source.code.slice(exit, Math.min(exit + 200, test.end)))?.[0];
  return following !== undefined && column(exit + following.length) === column(exit);
}
