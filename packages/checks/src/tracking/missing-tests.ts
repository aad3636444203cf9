// The tests that passed before the work, or failed at any time, and that do not pass in the latest run.
import type { TestResult } from '../results/result-list.ts';
import type { CheckOutcome } from '../run-check.ts';
import { groupBy } from '../weakening/text/lists.ts';
import { type CheckHistory, hasFailed, type TestRecord } from './history.ts';

export interface MissingTests {
  missing: { id: string; file?: string }[];
  /** Where the runner only counts its passes: how many too few there are. */
  shortfall: number;
  /** The tests that pass, and that are neither old nor an old one under another name. */
  added: TestResult[];
}

/** Each missing test is tried against this many new ones of its file. */
const MAX_RENAME_CANDIDATES = 50;

export function findMissingTests(
  history: CheckHistory,
  outcome: CheckOutcome,
  readFile: (path: string) => string | undefined,
): MissingTests {
  const results = new Map(outcome.tests.map(({ id, outcome: result }) => [id, result]));
  const passing = outcome.tests.filter(({ outcome: result }) => result === 'passed');
  const added = new Set(passing.filter(({ id }) => !history.tests.get(id)?.atStart));
  const loaded = new Set(passing.flatMap(({ id, file }) => [file, id.split('::')[0]]));
  const isOwed = (id: string, record: TestRecord): boolean => {
    const { atStart, failedOn, isLoadFailure, isRemovedByOthers, file } = record;
    const result = results.get(id);
    if (result === 'passed' || isRemovedByOthers || (atStart !== 'passed' && !failedOn)) return false;
    // A failure shows by itself, unless the check hides it, and did not do so before.
    if (result === 'failed')
      return outcome.exitCode === 0 && !(history.start?.hasPassed && atStart === 'failed');
    // A load failure is over once the file's tests run. One that has no file cannot be followed up.
    return !isLoadFailure || (file !== undefined && !loaded.has(file) && !loaded.has(id));
  };
  const owed = [...history.tests].filter(([id, record]) => isOwed(id, record));

  const unnamedAtStart = history.start?.unnamedPasses ?? 0;
  if (outcome.unnamedPasses > 0 || unnamedAtStart > 0) {
    const needed = unnamedAtStart + owed.filter(([, { isLoadFailure }]) => !isLoadFailure).length;
    return { missing: [], shortfall: Math.max(0, needed - outcome.unnamedPasses - added.size), added: [] };
  }

  const addedByName = groupBy([...added], ({ id }) => dropScope(id));
  // A new row renames the numbered rows after it. The one that was seen to fail is then the new one.
  const neverFailedFirst = [...added].sort(
    (a, b) => Number(hasFailed(history, a.id)) - Number(hasFailed(history, b.id)),
  );
  const addedByFile = groupBy(neverFailedFirst, ({ file }) => file ?? '');
  const takeSuccessor = (id: string, { file, failedOn }: TestRecord): boolean => {
    if (results.has(id)) return false;
    const moved = addedByName.get(dropScope(id))?.find((test) => added.has(test));
    if (moved) return added.delete(moved);
    // A test that failed has to pass under its own name.
    const candidates = file && !failedOn ? (addedByFile.get(file) ?? []) : [];
    const index = candidates
      .slice(0, MAX_RENAME_CANDIDATES)
      .findIndex((test) => added.has(test) && isRenamed(id, test.id, readFile(file ?? '')));
    const [renamed] = index < 0 ? [] : candidates.splice(index, 1);
    return renamed !== undefined && added.delete(renamed);
  };
  const missing = owed.filter(([id, record]) => !takeSuccessor(id, record));
  return { missing: missing.map(([id, { file }]) => ({ id, file })), shortfall: 0, added: [...added] };
}

export function dropScope(id: string): string {
  return id.includes('::') ? id.slice(id.indexOf('::') + 2) : id;
}

/** Whether the words that only the old name has are gone from the file. If not, the test is there and does not run. */
function isRenamed(oldId: string, newId: string, source: string | undefined): boolean {
  const splitWords = (id: string): string[] => dropScope(id).split(/::| /);
  const newWords = new Set(splitWords(newId));
  const dropped = splitWords(oldId).filter((word) => !newWords.has(word));
  if (source === undefined) return false;
  return dropped.length === 0 || !splitIntoWords(source).includes(splitIntoWords(dropped.join(' ')));
}

/** With a space on each side of every word, so that a search finds whole words only. */
function splitIntoWords(text: string): string {
  return ` ${text.match(/[\p{L}\p{N}_]+/gu)?.join(' ')} `;
}
