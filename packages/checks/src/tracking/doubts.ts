// The doubts that results raise, beside those that the diff does.
import type { Change, SnapshotReader } from '@omk-skills/project/snapshots';
import type { Check, Doubt } from '@omk-skills/schema';
import type { CheckOutcome } from '../run-check.ts';
import { searchChanges } from '../weakened.ts';
import { groupBy } from '../weakening/text/lists.ts';
import type { CheckHistory, TestRecord } from './history.ts';
import { dropScope, type MissingTests } from './missing-tests.ts';
import { type FixedTest, mayBeTestSide, readTestSideChange } from './test-side.ts';

export type ResultDoubtKind =
  | 'test-not-passed'
  | 'test-side-changed'
  | 'passed-unchanged'
  | 'stopped-early'
  | 'step-hidden'
  | 'history-lost';

/** The files as they are now, against earlier snapshots. */
export interface Work {
  reader: SnapshotReader;
  checks: Check[];
  /** What has changed since, by who changed it. A file may be in both. Undefined when that cannot be told. */
  splitChanges(snapshot: string): { own: Change[]; others: Change[] } | undefined;
  isUnchangedSince(snapshot: string): boolean;
  /** What the diff since the start shows, which need not be said twice. */
  diffDoubts: Doubt[];
}

interface DoubtedTest {
  id: string;
  file?: string;
}

const MAX_NAMED_TESTS = 5;
const MAX_FILES = 30;
/** Each is one more diff to read, on every run of the check. */
const MAX_SNAPSHOTS = 20;

export function doubtCheck({ name }: Check, kind: ResultDoubtKind, text = ''): Doubt {
  return { path: `check:${name}`, check: name, kind, text };
}

/** One doubt for each file, or one for the check if its tests have no file or very many. */
function doubtTests(check: Check, kind: ResultDoubtKind, tests: DoubtedTest[]): Doubt[] {
  const byFile = groupBy(tests, ({ file }) => file ?? '');
  const groups = byFile.size > MAX_FILES ? new Map([['', tests]]) : byFile;
  return [...groups].map(([path, group]) => {
    const ids = group.map(({ id }) => id).sort();
    const named = ids.slice(0, MAX_NAMED_TESTS).map(path ? dropScope : String);
    const more = ids.length - named.length;
    const text = named.join(', ') + (more > 0 ? `, +${more}` : '');
    return {
      ...(path ? { path, kind, text } : doubtCheck(check, kind, text)),
      tests: more > 0 ? undefined : ids,
    };
  });
}

export function doubtMissingTests(
  check: Check,
  { missing, shortfall }: MissingTests,
  work: Pick<Work, 'diffDoubts'>,
): Doubt[] {
  if (shortfall > 0) return [doubtCheck(check, 'test-not-passed', `${shortfall} fewer pass`)];
  const byPath = groupBy(work.diffDoubts, ({ path }) => path);
  const isDoubted = ({ id, file = '' }: DoubtedTest): boolean =>
    (byPath.get(file) ?? []).some(
      ({ kind, text }) => kind.startsWith('test-') && text !== '' && id.endsWith(text),
    );
  return doubtTests(
    check,
    'test-not-passed',
    missing.filter((test) => !isDoubted(test)),
  );
}

/** A retry, or a change to a file that git ignores. */
export function doubtUnchangedPass(
  check: Check,
  history: CheckHistory,
  outcome: CheckOutcome,
  work: Work,
): Doubt[] {
  const failedOnTheseFiles = ({ failedOn }: TestRecord = {}): boolean =>
    failedOn !== undefined && work.isUnchangedSince(failedOn);
  const tests = outcome.tests.filter(
    ({ id, outcome: result }) => result === 'passed' && failedOnTheseFiles(history.tests.get(id)),
  );
  if (tests.length > 0) return doubtTests(check, 'passed-unchanged', tests);
  // A workflow's own check may be about the world outside, such as the open threads of a review.
  return outcome.exitCode === 0 && !check.own && failedOnTheseFiles(history.whole)
    ? [doubtCheck(check, 'passed-unchanged')]
    : [];
}

/**
 * Takes the tests that failed and now pass. One that was fixed with no change on the tests' side is settled, so that
 * later edits to it raise nothing.
 */
export function settleFixedTests(
  check: Check,
  fixed: (FixedTest & { record: TestRecord })[],
  work: Work,
): Doubt[] {
  const changedFor = new Map<string, FixedTest[]>();
  const doubts: Doubt[] = [];
  for (const [snapshot, tests] of groupBy(fixed, ({ record }) => record.failingSince ?? '')) {
    const changes = readTestSideChanges(snapshot, work);
    if (!changes) doubts.push(doubtCheck(check, 'history-lost'));
    for (const test of changes ? tests : []) {
      const causes = changes?.filter(({ bearsOn }) => bearsOn(test)) ?? [];
      if (causes.length === 0 || test.record.isFlaky) test.record.failingSince = undefined;
      else
        for (const { path } of causes)
          changedFor.set(path, [...(changedFor.get(path) ?? []).slice(0, 99), test]);
    }
  }
  const doubted = [...changedFor].flatMap(([file, tests]) =>
    tests.map(({ id = check.run }) => ({ id, file })),
  );
  return [...doubts, ...doubtTests(check, 'test-side-changed', doubted)];
}

function readTestSideChanges(
  snapshot: string,
  { reader, splitChanges }: Work,
): { path: string; bearsOn(test: FixedTest): boolean }[] | undefined {
  const changes = splitChanges(snapshot)?.own.filter(({ path }) => mayBeTestSide(path));
  if (!changes) return undefined;
  const contents = reader.hasContents(snapshot) ? reader.contents(changes) : undefined;
  return changes.map(({ path, before, after }) => {
    const [old, now] = [before, after].map((entry) => entry && contents?.get(entry.id)?.toString());
    return { path, bearsOn: readTestSideChange({ path, before: old, after: now }) };
  });
}

/** The diff since the start does not show a test that was written, seen to fail, and taken out again. */
export function findWeakeningSinceFailures({ newlyFailedOn }: CheckHistory, work: Work): Doubt[] {
  const { reader, checks, splitChanges, diffDoubts } = work;
  const identify = ({ path, kind, text }: Doubt): string => [path, kind, text].join('\0');
  // The diff's doubts quote nothing from a file that may hold keys, and so must these.
  const unquoted = new Set(diffDoubts.filter(({ text }) => text === '').map(({ path }) => path));
  const withhold = (doubt: Doubt): Doubt => (unquoted.has(doubt.path) ? { ...doubt, text: '' } : doubt);
  const found = new Map<string, Doubt>();
  for (const snapshot of newlyFailedOn.slice(-MAX_SNAPSHOTS).filter((one) => reader.hasContents(one))) {
    const changes = splitChanges(snapshot)?.own ?? [];
    for (const doubt of searchChanges(reader, changes, checks).doubts.map(withhold))
      found.set(identify(doubt), doubt);
  }
  for (const doubt of diffDoubts) found.delete(identify(doubt));
  return [...found.values()];
}
