import { isFileNamed } from '../../patterns.ts';
import type { Language } from '../rules.ts';
import { createBlockEndFinder, listHeadings } from '../text/blocks.ts';
import { countBelow } from '../text/lists.ts';
import { findMatches, type Source, type Span, shorten, stripLayout } from '../text/source.ts';
import { type Claim, readAssertions, readRows } from './assertions.ts';

export interface Test extends Span {
  path: string;
  name: string;
  /** All that follows the name, and the same whatever its layout. */
  body: string;
  bodyKey: string;
  /** The heading of the block around it, which may give it its set-up. */
  suite: string;
  /** Every runner looks in its file. */
  isSurelyRun: boolean;
  assertions: Claim[];
  rows: Claim[];
}

export interface TestFile {
  path: string;
  source: Source;
  language: Language;
  isScript: boolean;
  tests: Test[];
  /** What is in no test: the helpers, or all of a script. */
  rest: Test;
  findBlockEnd(start: number): number;
}

export const countSpansBefore = (tests: Span[], offset: number): number =>
  countBelow(tests, offset, ({ start }) => start);

export function findSpanAt<T extends Span>(spans: T[], offset: number): T | undefined {
  const span = spans[countSpansBefore(spans, offset + 1) - 1];
  return span && offset < span.end ? span : undefined;
}

export function readTestFile(
  path: string,
  source: Source,
  language: Language,
  isScript: boolean,
): TestFile | undefined {
  const isSurelyRun = isScript || !language.testFiles || isFileNamed(path, language.testFiles);
  if (!isSurelyRun && !language.testFolders?.test(path)) return undefined;
  const findBlockEnd = createBlockEndFinder(source, language.blocks);
  const uncollected = findMatches(language.uncollected, source.code).map(({ index }) => ({
    start: index,
    end: findBlockEnd(index),
  }));
  const createTest = (name: string, start: number, end: number, body: string): Test => {
    return {
      path,
      name,
      start,
      end,
      body,
      bodyKey: stripLayout(body),
      suite: listHeadings(source, start, 0)[0]?.text ?? '',
      isSurelyRun,
      assertions: [],
      rows: [],
    };
  };
  const heads = [...findMatches(language.tests, source.code), ...findCommentedTests(source, language)]
    .filter(({ index }) => !findSpanAt(uncollected, index))
    .sort((a, b) => a.index - b.index);
  const tests = heads.map((head, order) => {
    const end = Math.min(findBlockEnd(head.index), heads[order + 1]?.index ?? Infinity);
    const [from, to] = head.indices?.groups?.name ?? findNameInCall(source, head.index, end);
    const name = shorten(source.text.slice(from, to).replace(/^["'`]|["'`]$/g, ''));
    return createTest(
      name,
      head.index,
      end,
      source.plain.slice(head.index, from) + source.plain.slice(to, end),
    );
  });
  const rest = createTest('', 0, source.code.length, '');
  // Where tests live among the sources, an assertion outside them is the product's own.
  const hasHelpers = isScript || language.testFiles !== undefined || language.testFolders?.test(path);
  for (const claim of readAssertions(source, language, isScript))
    (findSpanAt(tests, claim.start) ?? (hasHelpers ? rest : undefined))?.assertions.push(claim);
  for (const row of readRows(source, language))
    (findSpanAt(tests, row.start) ?? tests[countSpansBefore(tests, row.start)])?.rows.push(row);
  return { path, source, language, isScript, tests, rest, findBlockEnd };
}

function findCommentedTests({ text, code, comments }: Source, { testComments }: Language): RegExpExecArray[] {
  return comments
    .filter(({ start, end }) => testComments?.test(text.slice(start, end)))
    .flatMap(({ end }) => {
      const head = /\s{0,80}(?:public )?function (?!test)(?<name>\w+)/dy;
      head.lastIndex = end;
      const found = head.exec(code);
      return found ? [found] : [];
    });
}

/** The name of a test that is a call: its first string that is no part of a table or a condition. */
function findNameInCall({ code, closers }: Source, start: number, end: number): [number, number] {
  let call = start;
  for (let at = start; at < end; at = (closers[at] || at) + 1) if (code[at] === '(') call = at + 1;
  const { 0: name = '', index = 0 } = /"+|(?<=^\s{0,40})[\w.]+(?=,)/.exec(code.slice(call, end)) ?? {};
  return [call + index, call + index + name.length];
}
