import type { CheckCommand } from '../commands/scripts.ts';
import { isCheckScript } from './checks/check-scripts.ts';
import { findLanguage, findScriptLanguage } from './languages.ts';
import { findNewSuppressions, readSuppressions, type Suppression } from './suppressions.ts';
import { findLosses } from './tests/losses.ts';
import { findNewMarkers } from './tests/new-markers.ts';
import { pairTests } from './tests/pair.ts';
import { findSpanAt, readTestFile, type TestFile } from './tests/test-file.ts';
import { readSource } from './text/source.ts';
import type { DiffFindings, FileTexts } from './types.ts';
import type { UsageTest } from './usage.ts';

interface Side {
  testFiles: TestFile[];
  suppressions: Suppression[];
}

/** What is weaker in tests and sources. All files are compared at once, since code moves between them. */
export function compareCode(files: FileTexts[], checks: CheckCommand[], isInUse: UsageTest): DiffFindings {
  const before = readSide(files, 'before', checks);
  const after = readSide(files, 'after', checks);
  const pairs = pairTests(
    before.testFiles.flatMap(({ tests }) => tests),
    after.testFiles.flatMap(({ tests }) => tests),
  );
  const { doubts, changedExpectations } = findLosses(before.testFiles, after.testFiles, pairs);
  const kept = new Set(pairs.values());
  const newTests = new Map(
    after.testFiles.map(({ path, tests }) => [path, tests.filter((test) => !kept.has(test))]),
  );
  const suppressions = findNewSuppressions(before.suppressions, after.suppressions)
    .filter(({ doubt, start, rule }) => isInUse(rule) && !findSpanAt(newTests.get(doubt.path) ?? [], start))
    .map(({ doubt }) => doubt);
  return {
    doubts: [...doubts, ...findNewMarkers(before.testFiles, after.testFiles, pairs), ...suppressions],
    changedExpectations,
  };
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
