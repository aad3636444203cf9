import type { CheckCommand } from '../commands/scripts.ts';
import { isCheckScript } from './checks/check-scripts.ts';
import { findLanguage, findScriptLanguage } from './languages.ts';
import { findNewSuppressions, readSuppressions, type Suppression } from './suppressions.ts';
import { findLosses } from './tests/losses.ts';
import { findNewMarkers } from './tests/new-markers.ts';
import { pairTests } from './tests/pair.ts';
import { findSpanAt, readTestFile, type Test, type TestFile } from './tests/test-file.ts';
import { readSource } from './text/source.ts';
import type { DiffFindings, FileTexts } from './types.ts';

interface Side {
  testFiles: TestFile[];
  suppressions: Suppression[];
}

/** What is weaker in tests and sources. All files are compared at once, since code moves between them. */
export function compareCode(
  files: FileTexts[],
  checks: CheckCommand[],
  silencesCheck: (suppression: Suppression) => boolean,
): DiffFindings {
  const before = readSide(files, 'before', checks);
  const after = readSide(files, 'after', checks);
  const pairs = pairTests(
    before.testFiles.flatMap(({ tests }) => tests),
    after.testFiles.flatMap(({ tests }) => tests),
  );
  const { doubts, changedExpectations } = findLosses(before.testFiles, after.testFiles, pairs);
  const isInNewTest = createNewTestFinder(files, after.testFiles, pairs);
  const suppressions = findNewSuppressions(before.suppressions, after.suppressions)
    .filter((suppression) => silencesCheck(suppression) && !isInNewTest(suppression))
    .map(({ doubt }) => doubt);
  return {
    doubts: [...doubts, ...findNewMarkers(before.testFiles, after.testFiles, pairs), ...suppressions],
    changedExpectations,
  };
}

/** A new test, and the helpers in a new file of tests, take nothing from what the checks proved. */
function createNewTestFinder(
  files: FileTexts[],
  testFiles: TestFile[],
  pairs: Map<Test, Test>,
): (suppression: Suppression) => boolean {
  const kept = new Set(pairs.values());
  const added = new Set(files.filter(({ before }) => before === undefined).map(({ path }) => path));
  const newParts = new Map(
    testFiles.map(({ path, tests, rest, language }) => {
      const fresh = tests.filter((test) => !kept.has(test));
      const holdsOnlyTests = language.testFiles !== undefined || language.testFolders?.test(path);
      const isAllNew = added.has(path) && holdsOnlyTests && fresh.length === tests.length;
      return [path, isAllNew ? [rest] : fresh];
    }),
  );
  return ({ doubt, start }) => findSpanAt(newParts.get(doubt.path) ?? [], start) !== undefined;
}

function readSide(files: FileTexts[], side: 'before' | 'after', checks: CheckCommand[]): Side {
  const testFiles: TestFile[] = [];
  const suppressions: Suppression[][] = [];
  for (const { path, [side]: text } of files) {
    if (text === undefined) continue;
    const isScript = isCheckScript(path, checks);
    const language = isScript ? findScriptLanguage(path, text) : findLanguage(path);
    if (!language) continue;
    const source = readSource(text, language.syntax);
    const testFile = readTestFile(path, source, language, isScript);
    if (testFile) testFiles.push(testFile);
    suppressions.push(readSuppressions(path, source, language));
  }
  return { testFiles, suppressions: suppressions.flat() };
}
