// What somebody else may have done to a check's tests: the user between turns, or a commit that git brought in.
import type { Change } from '@omk-skills/project/snapshots';
import type { CheckOutcome } from '../run-check.ts';
import { searchChanges } from '../weakened.ts';
import { groupBy } from '../weakening/text/lists.ts';
import type { Work } from './doubts.ts';
import type { CheckHistory } from './history.ts';
import { dropScope, type MissingTests } from './missing-tests.ts';
import { mayBeTestSide } from './test-side.ts';

/** Stands for a failure that names no test and no finding. */
export const UNNAMED_FAILURE = '';

const MAX_FILES = 30;

type MissingTest = MissingTests['missing'][number];

/**
 * Notes of each failure whether others' changes came between its last pass and now. That is decided when it is first
 * seen, so a later edit by the user does not excuse what the work broke.
 */
export function attributeFailures(
  history: CheckHistory,
  outcome: CheckOutcome,
  isPartial: boolean,
  work: Work,
): void {
  const { suspects } = history;
  if (outcome.exitCode === 0 && !isPartial) suspects.clear();
  for (const { id, outcome: result } of outcome.tests) if (result === 'passed') suspects.delete(id);
  if (outcome.exitCode === 0) return;

  const failures = [...outcome.tests.filter((test) => test.outcome === 'failed'), ...outcome.findings];
  if (isPartial && failures.length === 0) return;
  if (failures.length > 0) suspects.delete(UNNAMED_FAILURE);
  const othersFiles = new Set([...suspects.values()].includes('others') ? history.othersFiles : []);
  for (const { id, file } of failures.length > 0 ? failures : [{ id: UNNAMED_FAILURE, file: undefined }]) {
    if (suspects.has(id)) continue;
    const passedOn = history.tests.get(id)?.passedOn;
    const lastGood = passedOn ?? history.lastRunOn;
    const { own = [], others = [] } = (lastGood && work.splitChanges(lastGood)) || {};
    const isWrittenByWork = !passedOn && includesFile(own, file) && !includesFile(others, file);
    const isOthers = others.length > 0 && !isWrittenByWork;
    suspects.set(id, isOthers ? 'others' : 'work');
    if (isOthers) for (const { path } of others.slice(0, MAX_FILES)) othersFiles.add(path);
  }
  history.othersFiles = [...othersFiles].slice(0, MAX_FILES);
}

/** Leaves out the tests that others have deleted or skipped, and notes that the work no longer owes them. */
export function excuseMissingTests(
  history: CheckHistory,
  found: MissingTests,
  outcome: CheckOutcome,
  work: Work,
): MissingTests {
  const bySnapshot = groupBy(found.missing, ({ id }) => history.tests.get(id)?.ranOn ?? '');
  const missing: MissingTest[] = [];
  for (const [snapshot, tests] of bySnapshot) {
    const isRemoved = readRemovals(snapshot, outcome, work);
    for (const test of tests) {
      const record = history.tests.get(test.id);
      if (record && isRemoved(test)) record.isRemovedByOthers = true;
      else missing.push(test);
    }
  }
  return { ...found, missing, shortfall: found.shortfall - excuseShortfall(history, found.shortfall, work) };
}

/** Gives a function that says whether others' changes since a snapshot account for a test that no longer runs. */
function readRemovals(snapshot: string, outcome: CheckOutcome, work: Work): (test: MissingTest) => boolean {
  const { own = [], others = [] } = (snapshot && work.splitChanges(snapshot)) || {};
  if (others.length === 0) return () => false;
  // Where the check is red, a test may be missing only because the runner did not get to it.
  if (own.length === 0 && outcome.exitCode === 0) return () => true;

  const { doubts } = searchChanges(work.reader, others, work.checks);
  const skipped = new Set(outcome.tests.filter((test) => test.outcome === 'skipped').map(({ id }) => id));
  const findFile = createFileFinder(others, work);
  return ({ id, file = findFile(id) }) => {
    if (!includesFile(others, file)) return false;
    if (!includesFile(own, file)) return true;
    // Both changed the file. What the work did to it shows in its own diff.
    return doubts.some(({ path, kind, text }) => {
      if (path !== file) return false;
      if (kind === 'test-deleted') return dropScope(id).includes(text);
      return kind === 'test-focused' || (kind === 'test-skipped' && skipped.has(id));
    });
  };
}

/** Some runners do not say which file a passing test is in, so it is looked for by its name. */
function createFileFinder(changes: Change[], { reader }: Work): (id: string) => string | undefined {
  let contents: Map<string, Buffer> | undefined;
  const tests = changes.filter(({ path }) => mayBeTestSide(path));
  return (id) => {
    contents ??= reader.contents(tests);
    const name = id.split('::').at(-1) ?? id;
    return tests.find(({ before }) => before && contents?.get(before.id)?.includes(name))?.path;
  };
}

/** Where the runner only counts its passes, fewer are expected for each test that others took out. */
function excuseShortfall({ start, lastRunOn }: CheckHistory, shortfall: number, work: Work): number {
  if (shortfall === 0 || !start || !lastRunOn) return 0;
  const { doubts } = searchChanges(work.reader, work.splitChanges(lastRunOn)?.others ?? [], work.checks);
  const removed = doubts.filter(({ kind }) => kind === 'test-deleted' || kind === 'test-skipped');
  const excused = Math.min(shortfall, removed.length);
  start.unnamedPasses -= excused;
  return excused;
}

function includesFile(changes: Change[], file: string | undefined): boolean {
  return changes.some(({ path }) => path === file);
}
