// Which changes could have made a failing test pass without a fix of the code: its own text, its data, its
// snapshots, its fixtures and its set-up.
import { isFileNamed } from '../patterns.ts';
import { findLanguage } from '../weakening/languages.ts';
import { readTestFile, type Test, type TestFile } from '../weakening/tests/test-file.ts';
import { readSource } from '../weakening/text/source.ts';
import type { FileTexts } from '../weakening/types.ts';
import { dropScope } from './missing-tests.ts';

const TEST_FOLDERS = [
  ...[
    'test',
    'tests',
    '__tests__',
    'spec',
    'e2e',
    'testdata',
    'test-data',
    'test_data',
    'testutil',
    'testutils',
  ],
  ...['fixtures', '__fixtures__', 'snapshots', '__snapshots__', '__mocks__', 'mocks', 'golden', 'cassettes'],
];
const SET_UP_FILES = [
  /^conftest\.py$/,
  /^(?:vitest|jest|test)[.-]setup\./,
  /^setup-?tests\./i,
  /^(?:vitest|jest)\.config\./,
  /^\.mocharc\./,
  /\.(?:snap|golden|ambr)$/,
];
const IMPORT = /^(?:import\b|from \S+ import\b|use |using |require\b|(?:const|let|var) .*\brequire\()/;
const LONG_IMPORT = /^(?:import|from|use) [^\n]*[({]\n[^)}]*[)}]/gm;
const GROUP = /^(?:(?:RSpec\.)?describe|context|suite|class|end)\b/;
const MAX_DECORATORS = 2000;

/** A test, or with neither key a whole check whose tests are not known. */
export interface FixedTest {
  id?: string;
  file?: string;
}

export function mayBeTestSide(path: string): boolean {
  const language = findLanguage(path);
  if (findServedFolder(path) !== undefined) return true;
  return language !== undefined && (!language.testFiles || isFileNamed(path, language.testFiles));
}

/** Gives a function that says whether this change bears on a test. A side that cannot be read counts as a change. */
export function readTestSideChange({ path, before, after }: FileTexts): (test: FixedTest) => boolean {
  const [old, now] = [before, after].map((text) => parseTests(path, text));
  const served = findServedFolder(path);
  const holdsTests = Boolean(old?.tests.length || now?.tests.length);
  // A file of helpers that is named like a test, as Go's have to be, serves its own folder.
  const isHelper = !holdsTests && now?.language.testFiles !== undefined;
  const folder = served ?? (isHelper ? path.slice(0, path.lastIndexOf('/') + 1) : undefined);
  if (!holdsTests) return ({ file }) => folder !== undefined && (file ?? folder).startsWith(folder);
  if (!old) return ({ file }) => file === path;

  const isSetUpChanged = !now || !keepsSetUp(old, now, served !== undefined);
  const identify = (file: TestFile, test: Test): string =>
    readDecorators(file, test).replace(/\s/g, '') + test.bodyKey;
  const bodies = new Set(now?.tests.map((test) => identify(now, test)));
  const edited = old.tests.filter((test) => !bodies.has(identify(old, test)));
  return ({ id, file = path }) => {
    if (file !== path) return false;
    const own = old.tests.filter(
      ({ name }) => id !== undefined && name !== '' && dropScope(id).includes(name),
    );
    return isSetUpChanged || (own.length > 0 ? own.some((test) => edited.includes(test)) : edited.length > 0);
  };
}

/** For a file among the tests, or one that sets them up: the folder whose tests may use it. */
function findServedFolder(path: string): string | undefined {
  const parts = path.split('/');
  const name = parts.pop() ?? '';
  if (/^readme\b/i.test(name)) return undefined;
  const index = parts.findIndex((part) => TEST_FOLDERS.includes(part.toLowerCase()));
  // A mock beside a source file is used by tests anywhere.
  if (parts[index] === '__mocks__') return '';
  if (index < 0 && !SET_UP_FILES.some((pattern) => pattern.test(name))) return undefined;
  return [...parts.slice(0, index < 0 ? undefined : index), ''].join('/');
}

function parseTests(path: string, text: string | undefined): TestFile | undefined {
  const language = findLanguage(path);
  if (!language || text === undefined) return undefined;
  return readTestFile(path, readSource(text, language.syntax), language, false);
}

/** Whether all that stands around the tests is as it was, apart from new imports and new groups of tests. */
function keepsSetUp(old: TestFile, now: TestFile, isAmongTests: boolean): boolean {
  const before = listSetUpLines(old, isAmongTests);
  const after = listSetUpLines(now, isAmongTests);
  const readCode = (lines: string[]): string =>
    lines
      .filter((line) => !IMPORT.test(line) && !GROUP.test(line))
      .join('')
      .replace(/[\s;,(){}]/g, '');
  const listImported = (lines: string[]): string[] =>
    lines.filter((line) => IMPORT.test(line)).flatMap((line) => line.match(/[\p{L}\p{N}_./-]+/gu) ?? []);
  const imported = new Set(listImported(after));
  return readCode(before) === readCode(after) && listImported(before).every((word) => imported.has(word));
}

function listSetUpLines(file: TestFile, isAmongTests: boolean): string[] {
  const { source, tests, language } = file;
  // Where tests live in the source file, as in Rust, what comes before their module is the code itself.
  const isInline = !language.testFiles && !isAmongTests;
  const firstTest = tests[0]?.start ?? source.plain.length;
  const module = source.plain.lastIndexOf('#[cfg(test)]', firstTest);
  let position = isInline ? (module < 0 ? firstTest : module) : 0;
  const pieces: string[] = [];
  for (const test of tests) {
    pieces.push(source.plain.slice(position, test.start - readDecorators(file, test).length));
    position = test.end;
  }
  return [...pieces, source.plain.slice(position)]
    .join('\n')
    .replace(LONG_IMPORT, (statement) => statement.replaceAll('\n', ' '))
    .split('\n')
    .map((line) => line.trim());
}

/** The decorators directly above a test, which are a part of it. */
function readDecorators({ source }: TestFile, { start }: Test): string {
  const above = source.plain.slice(Math.max(0, start - MAX_DECORATORS), start);
  const paragraph = above.slice(above.lastIndexOf('\n\n') + 1);
  const first = paragraph.search(/^[ \t]*@/m);
  return first < 0 || /^\s*(?:def|async def|class) /m.test(paragraph.slice(first))
    ? ''
    : paragraph.slice(first);
}
