import { isCheckScript } from './checks/check-scripts.ts';
import { languageOf, languageOfScript } from './languages.ts';
import { newSuppressions, readSuppressions, type Suppression } from './suppressions.ts';
import { findLosses } from './tests/losses.ts';
import { newMarkers } from './tests/new-markers.ts';
import { pairTests } from './tests/pair.ts';
import { readTestFile, spanAt, type TestFile } from './tests/test-file.ts';
import { readSource } from './text/source.ts';
import type { ChangedExpectation, CheckCommand, FileTexts, Weakening } from './types.ts';

function readSide(files: FileTexts[], side: 'before' | 'after', checks: CheckCommand[]) {
  const testFiles: TestFile[] = [];
  const suppressions: Suppression[][] = [];
  for (const { path, [side]: text } of files) {
    if (text === undefined) continue;
    const isScript = isCheckScript(path, checks);
    const language = isScript ? languageOfScript(path, text) : languageOf(path);
    if (!language) continue;
    const source = readSource(text, language.syntax);
    const testFile = readTestFile(path, source, language, isScript);
    if (testFile) testFiles.push(testFile);
    suppressions.push(readSuppressions(path, source, language));
  }
  return { testFiles, suppressions: suppressions.flat() };
}

/** What is weaker in tests and sources. All files are compared at once, since code moves between them. */
export function compareCode(
  files: FileTexts[],
  checks: CheckCommand[],
): { flags: Weakening[]; changedExpectations: ChangedExpectation[] } {
  const before = readSide(files, 'before', checks);
  const after = readSide(files, 'after', checks);
  const pairs = pairTests(
    before.testFiles.flatMap(({ tests }) => tests),
    after.testFiles.flatMap(({ tests }) => tests),
  );
  const { flags, changedExpectations } = findLosses(before.testFiles, after.testFiles, pairs);
  const kept = new Set(pairs.values());
  const newTests = new Map(
    after.testFiles.map(({ path, tests }) => [path, tests.filter((test) => !kept.has(test))]),
  );
  const suppressions = newSuppressions(before.suppressions, after.suppressions)
    .filter(({ flag, start }) => !spanAt(newTests.get(flag.path) ?? [], start))
    .map(({ flag }) => flag);
  return {
    flags: [...flags, ...newMarkers(before.testFiles, after.testFiles, pairs), ...suppressions],
    changedExpectations,
  };
}
