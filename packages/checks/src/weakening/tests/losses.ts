import { groupBy, subtract } from '../text/lists.ts';
import { findLineNumber, shorten } from '../text/source.ts';
import type { DiffFindings } from '../types.ts';
import type { Claim } from './assertions.ts';
import type { Test, TestFile } from './test-file.ts';
import { listWords, measureOverlap } from './words.ts';

const getKey = ({ key }: Claim): string => key;
const claimsOf = ({ assertions, rows }: Test): Claim[] => [...assertions, ...rows];
const textOf = (claims: Claim[]): string => claims.map(({ text }) => text).join(' ');
const callsIn = (tests: Test[]): string[] => tests.flatMap(({ body }) => body.match(/\b\w+(?=\()/g) ?? []);

/** The tests, cases and assertions that are gone, and are nowhere else in the change. */
export function findLosses(before: TestFile[], after: TestFile[], pairs: Map<Test, Test>): DiffFindings {
  const losses: DiffFindings = { doubts: [], changedExpectations: [] };
  const sources = new Map(after.map((file) => [file.path, file]));
  const origins = groupBy([...pairs.keys()], (old) => pairs.get(old) as Test);
  for (const { path, rest } of before) {
    const now = sources.get(path)?.rest;
    if (now) origins.set(now, [rest]);
  }
  const gainedBy = (now: Test): Claim[] =>
    subtract(claimsOf(now), origins.get(now)?.flatMap(claimsOf) ?? [], getKey);
  const running = after.flatMap(({ tests }) => tests).filter((test) => test.isSurelyRun || origins.has(test));
  const notIn = (owners: Test[]): ((claims: Claim[]) => Claim[]) => {
    const gained = groupBy(owners.flatMap(gainedBy), getKey);
    return (claims) => claims.filter(({ key }) => !gained.get(key)?.pop());
  };
  const notMoved = notIn([...running, ...after.map(({ rest }) => rest)]);
  // A test that is now a plain function has kept its assertions, but nothing runs them.
  const notInATest = notIn(running);
  const helpersGrew = after.some(({ rest }) => gainedBy(rest).length > 0);

  for (const [now, olds] of origins) {
    const { path } = now;
    for (const part of ['assertions', 'rows'] as const) {
      const had = olds.flatMap((old) => old[part]);
      const lost = notMoved(subtract(had, now[part], getKey));
      if (lost.length === 0) continue;
      const added = subtract(now[part], had, getKey);
      const isRefactored =
        part === 'rows'
          ? now.rows.length === 0
          : (olds.length > 1 && now.rows.length > 0 && now.assertions.length > 0) ||
            (helpersGrew &&
              subtract([...new Set(callsIn([now]))], callsIn(olds), String).length > added.length);
      const dropped = isRefactored ? [] : unreplaced(lost, added);
      const line = now.name ? findLineNumber((sources.get(path) as TestFile).source, now.start) : undefined;
      const kind = part === 'rows' ? 'test-deleted' : 'assertions-removed';
      for (const { text } of dropped)
        losses.doubts.push({ path, kind, ...(line && { line }), text: shorten(text) });
      if (dropped.length === 0)
        for (const claim of added)
          losses.changedExpectations.push({ path, line: claim.line, text: shorten(claim.text) });
    }
  }

  for (const { path, tests, rest, isScript } of before) {
    for (const old of tests.filter((test) => !pairs.has(test))) {
      const isSpread = old.assertions.length > 0 && notInATest(old.assertions).length === 0;
      if (!isSpread) losses.doubts.push({ path, kind: 'test-deleted', text: old.name || path });
    }
    const isLostScript = !sources.has(path) && tests.length === 0 && rest.isSurelyRun;
    if (isLostScript && (notMoved(rest.assertions).length > 0 || (isScript && rest.assertions.length === 0)))
      losses.doubts.push({ path, kind: 'test-deleted', text: shorten(path) });
  }
  return losses;
}

/** None, if there is a new claim for each lost one or the new ones say all that they said. */
function unreplaced(lost: Claim[], added: Claim[]): Claim[] {
  const exact = (claims: Claim[]): Claim[] => claims.filter(({ isVague }) => !isVague);
  const said = listWords(textOf(exact(added)));
  const unsaid = lost.filter(({ text }) => measureOverlap(listWords(text), said) < 1);
  const isReplaced = added.length >= lost.length && exact(added).length >= exact(lost).length;
  return isReplaced ? [] : unsaid;
}
