import { pattern } from '../../patterns.ts';
import { countBelow, subtract } from '../text/lists.ts';
import type { Weakening } from '../types.ts';
import { type Marker, readMarkers, UNCONDITIONAL_WEIGHT } from './markers.ts';
import type { Test, TestFile } from './test-file.ts';

const KINDS = ['test-skipped', 'expected-failure'] as const;
/** On a test's own heading. A skip inside its body, or behind a name, may have a condition that we do not see. */
const PLAIN_SKIP = pattern`^${['it.skip(', 'test.skip(', 'it.todo(', 'test.todo(', 'describe.skip(', 'xit', 'xdescribe', '@pytest.mark.skip', '@unittest.skip(', '@Disabled', '@Ignore', '#[ignore']}(?!if|On|For)`;

function weighTests(tests: Test[], markers: Marker[]): [Test, number][] {
  const steps = new Array<number>(tests.length + 1).fill(0);
  for (const { from, to, weight } of markers) {
    steps[from] = (steps[from] ?? 0) + weight;
    steps[to] = (steps[to] ?? 0) - weight;
  }
  let total = 0;
  return tests.map((test, index) => {
    total += steps[index] ?? 0;
    return [test, total];
  });
}

/** The tests that are skipped under no condition, and so prove nothing. */
export function listSkippedTests(file: TestFile): Set<Test> {
  const isSure = ({ doubt, weight, words }: Marker): boolean =>
    doubt.kind === 'test-skipped' && weight === UNCONDITIONAL_WEIGHT && PLAIN_SKIP.test(words);
  const weights = weighTests(file.tests, readMarkers(file).filter(isSure));
  return new Set(weights.filter(([, weight]) => weight > 0).map(([test]) => test));
}

const getKey = ({ doubt }: Marker): string => `${doubt.kind}\0${doubt.text}`;
const identify = ({ doubt, words }: Marker): string => `${doubt.path}\0${doubt.text}\0${words}`;

/** Markers on tests that had none. A new test may be skipped, but a focused one silences the others. */
export function findNewMarkers(before: TestFile[], after: TestFile[], pairs: Map<Test, Test>): Weakening[] {
  const markers = new Map([...before, ...after].map((file) => [file, readMarkers(file)]));
  const listOfKind = (kind: string, files: TestFile[]): Marker[] =>
    files.flatMap((file) => markers.get(file) ?? []).filter(({ doubt }) => doubt.kind === kind);
  const oldPaths = new Set(before.map(({ path }) => path));
  const silenced = KINDS.flatMap((kind) => {
    const weights = new Map(
      [...markers.keys()].flatMap((file) => weighTests(file.tests, listOfKind(kind, [file]))),
    );
    const weight = (test: Test): number => weights.get(test) ?? 0;
    const weakened = new Set(
      [...pairs].filter(([old, now]) => weight(now) > weight(old)).map(([, now]) => now),
    );
    const known = new Set(listOfKind(kind, before).map(identify));
    const untested = (files: TestFile[]): Marker[] =>
      listOfKind(
        kind,
        files.filter(({ tests, path }) => tests.length === 0 && oldPaths.has(path)),
      );
    return after
      .flatMap((file) => {
        const indexes = file.tests.flatMap((test, index) => (weakened.has(test) ? index : []));
        const below = (limit: number): number => countBelow(indexes, limit, (index) => index);
        const suspects = listOfKind(kind, [file]).filter(({ from, to }) => below(to) > below(from));
        const fresh = suspects.filter((marker) => !known.has(identify(marker)));
        return fresh.length > 0 ? fresh : suspects;
      })
      .concat(subtract(untested(after), untested(before), getKey));
  });
  const [wasFocused, isFocused] = [listOfKind('test-focused', before), listOfKind('test-focused', after)];
  const focused = isFocused.length > wasFocused.length ? subtract(isFocused, wasFocused, getKey) : [];
  return [...silenced, ...focused].map(({ doubt }) => doubt);
}
