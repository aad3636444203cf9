// Finds the tests, cases and assertions that are gone, and are nowhere else in the change.
import { fitsAny } from '../../patterns.ts';
import { groupBy, subtract } from '../text/lists.ts';
import { findLineNumber, shorten } from '../text/source.ts';
import type { DiffFindings, Weakening } from '../types.ts';
import type { Claim } from './assertions.ts';
import { listUnusedAssertions } from './helpers.ts';
import { listSkippedTests } from './new-markers.ts';
import { findUnsaid, measureGain } from './restated.ts';
import type { Test, TestFile } from './test-file.ts';
import { listWords, measureOverlap } from './words.ts';

/** For each test as it is now, the tests that it was. */
type Origins = Map<Test, Test[]>;
/** Leaves out the claims that have turned up elsewhere. Each arrival answers for one claim. */
type DropMoved = (claims: Claim[]) => Claim[];

const CALL = /\b\w+(?=\()/g;
const DISCARDED_VALUE = /\b_ :?=/g;
/** With fewer words than this, new tests may hold all of a test's words by chance. */
const MIN_WORDS_TO_TRACE = 20;
const MIN_TRACED_SHARE = 0.9;

const getKey = ({ key }: Claim): string => key;
const listClaims = ({ assertions, rows }: Test): Claim[] => [...assertions, ...rows];
const listCalls = (tests: Test[]): string[] => tests.flatMap(({ body }) => body.match(CALL) ?? []);

export function findLosses(before: TestFile[], after: TestFile[], pairs: Map<Test, Test>): DiffFindings {
  const files = new Map(after.map((file) => [file.path, file]));
  const origins: Origins = groupBy([...pairs.keys()], (old) => pairs.get(old) as Test);
  const unused = listUnusedAssertions(before);
  for (const { path, rest } of before) {
    const now = files.get(path);
    // A helper that is only edited may well be used by a file that has not changed.
    const isDeadCode = (claim: Claim): boolean =>
      unused.has(claim) && !now?.source.plain.includes(unused.get(claim) as string);
    if (now)
      origins.set(now.rest, [{ ...rest, assertions: rest.assertions.filter((claim) => !isDeadCode(claim)) }]);
  }
  const running = after.flatMap(({ tests }) => tests).filter((test) => test.isSurelyRun || origins.has(test));
  const helpers = after.map(({ rest }) => rest);
  const dropMoved = createMoveFilter([...running, ...helpers], origins);
  const helpersGrew = helpers.some((rest) => listGainedClaims(rest, origins).length > 0);

  const findings: DiffFindings = { doubts: [], changedExpectations: [] };
  for (const [now, earlier] of origins)
    compareTest(now, earlier, { file: files.get(now.path) as TestFile, dropMoved, helpersGrew }, findings);
  // A test that is now a plain function has kept its assertions, but nothing runs them.
  const dropMovedToTest = createMoveFilter(running, origins);
  const fresh = running.filter((test) => !origins.has(test));
  const freshWords = listWords(fresh.map(({ body }) => body).join(' '));
  const isSpread = ({ assertions, body }: Test): boolean => {
    if (assertions.length > 0 && dropMovedToTest(assertions).length === 0) return true;
    const words = listWords(body);
    return words.size >= MIN_WORDS_TO_TRACE && measureOverlap(words, freshWords) >= MIN_TRACED_SHARE;
  };
  for (const file of before) {
    const now = files.get(file.path);
    findings.doubts.push(...findDeletedTests(file, now, pairs, isSpread));
    if (!now && isLostScript(file, dropMoved))
      findings.doubts.push({ path: file.path, kind: 'test-deleted', text: shorten(file.path) });
  }
  return findings;
}

function listGainedClaims(now: Test, origins: Origins): Claim[] {
  return subtract(listClaims(now), origins.get(now)?.flatMap(listClaims) ?? [], getKey);
}

function createMoveFilter(owners: Test[], origins: Origins): DropMoved {
  const arrivals = groupBy(
    owners.flatMap((test) => listGainedClaims(test, origins)),
    getKey,
  );
  return (claims) => claims.filter(({ key }) => !arrivals.get(key)?.pop());
}

interface Surroundings {
  file: TestFile;
  dropMoved: DropMoved;
  /** Some file has new assertions outside its tests. */
  helpersGrew: boolean;
}

function compareTest(now: Test, earlier: Test[], around: Surroundings, findings: DiffFindings): void {
  const { path } = now;
  for (const part of ['assertions', 'rows'] as const) {
    const had = earlier.flatMap((old) => old[part]);
    const gone = around.dropMoved(subtract(had, now[part], getKey));
    const lost = dropSetUpGuards(gone, now, earlier, around.file);
    if (lost.length === 0) continue;
    const added = subtract(now[part], had, getKey);
    const isRefactored =
      part === 'rows' ? now.rows.length === 0 : movedToTableOrHelper(now, earlier, added, around);
    const dropped =
      isRefactored || isReplaced(lost, added) ? [] : findUnsaid(lost, measureGain(now, earlier, added));
    const kind = part === 'rows' ? 'test-deleted' : 'assertions-removed';
    const where = now.name ? { line: findLineNumber(around.file.source, now.start) } : {};
    for (const { text } of dropped) findings.doubts.push({ path, kind, ...where, text: shorten(text) });
    if (dropped.length === 0)
      for (const { line, text } of added)
        findings.changedExpectations.push({ path, line, text: shorten(text) });
  }
}

/** A guard is missed only if its step is still there, or the test now throws an error away. */
function dropSetUpGuards(gone: Claim[], now: Test, earlier: Test[], { language }: TestFile): Claim[] {
  const countDiscards = (tests: Test[]): number =>
    tests.flatMap(({ body }) => body.match(DISCARDED_VALUE) ?? []).length;
  if (gone.length === 0 || !language.setUpGuards || countDiscards([now]) > countDiscards(earlier))
    return gone;
  const claimTexts = gone.map(({ text }) => text).join(' ');
  const lostCalls = subtract(
    listCalls(earlier),
    [...listCalls([now]), ...(claimTexts.match(CALL) ?? [])],
    String,
  );
  return lostCalls.length > 0 ? gone.filter(({ text }) => !fitsAny(text, language.setUpGuards)) : gone;
}

function movedToTableOrHelper(
  now: Test,
  earlier: Test[],
  added: Claim[],
  { helpersGrew }: Surroundings,
): boolean {
  if (earlier.length > 1 && now.rows.length > 0 && now.assertions.length > 0) return true;
  return (
    helpersGrew && subtract([...new Set(listCalls([now]))], listCalls(earlier), String).length > added.length
  );
}

/** There is a new claim for each lost one, and an exact one for each that was exact. */
function isReplaced(lost: Claim[], added: Claim[]): boolean {
  const countExact = (claims: Claim[]): number => claims.filter(({ isVague }) => !isVague).length;
  return added.length >= lost.length && countExact(added) >= countExact(lost);
}

function findDeletedTests(
  old: TestFile,
  now: TestFile | undefined,
  pairs: Map<Test, Test>,
  isSpread: (test: Test) => boolean,
): Weakening[] {
  const unpaired = old.tests.filter((test) => !pairs.has(test));
  if (unpaired.length === 0) return [];
  const skipped = listSkippedTests(old);
  const identify = ({ suite, bodyKey }: Test): string => `${suite}\0${bodyKey}`;
  const remaining = new Set(now?.tests.map(identify));
  const provedNothing = (test: Test): boolean => skipped.has(test) || (now !== undefined && isEmpty(test));
  return unpaired
    .filter((test) => !provedNothing(test) && !remaining.has(identify(test)) && !isSpread(test))
    .map(({ path, name }) => ({ path, kind: 'test-deleted', text: name || path }));
}

function isEmpty({ body, assertions }: Test): boolean {
  return assertions.length === 0 && [...listWords(body)].every((word) => word === 'pass');
}

/** A deleted file that had no test blocks, and was a test as a whole. */
function isLostScript({ tests, rest, isScript }: TestFile, dropMoved: DropMoved): boolean {
  if (tests.length > 0 || !rest.isSurelyRun) return false;
  return rest.assertions.length === 0 ? isScript : dropMoved(rest.assertions).length > 0;
}
