import { groupBy } from '../text/lists.ts';
import type { Test } from './test-file.ts';
import { listWords, measureOverlap } from './words.ts';

const SAME_TEST: ((test: Test) => string)[] = [
  ({ path, name, bodyKey }) => `${path}\0${name}\0${bodyKey}`,
  ({ name, bodyKey }) => `${name}\0${bodyKey}`,
  ({ path, name }) => `${path}\0${name}`,
  ({ bodyKey }) => bodyKey,
  ({ name }) => name,
];
const MIN_SHARED_WORDS = 0.6;
/** A test that has kept most of its name may have changed more. */
const MIN_SHARED_WORDS_IF_NAMED_ALIKE = 0.35;
/** Of two that are about as similar, the one that is still free is the likelier. */
const BONUS_IF_FREE = 0.15;
// A word that more tests have than this does not tell them apart.
const MAX_CANDIDATES = 8;

/** What each test has become, wherever it is now and whatever it is called. */
export function pairTests(before: Test[], after: Test[]): Map<Test, Test> {
  const pairs = new Map<Test, Test>();
  const taken = new Set<Test>();
  const lost = (): Test[] => before.filter((test) => !pairs.has(test));
  const free = (): Test[] => after.filter((test) => !taken.has(test));
  const pair = (old: Test, now: Test | undefined): void => {
    if (!now || (old.isSurelyRun && !now.isSurelyRun)) return;
    pairs.set(old, now);
    taken.add(now);
  };
  for (const getKey of SAME_TEST) {
    const candidates = groupBy(free().reverse(), getKey);
    for (const old of lost()) pair(old, candidates.get(getKey(old))?.pop());
  }
  if (lost().length === 0) return pairs;
  const findMostSimilar = createSimilarityFinder(free());
  // Several tests may have become one, as the rows of a table.
  for (const old of lost()) pair(old, findMostSimilar(old, taken));
  return pairs;
}

const listTestWords = ({ body, rows }: Test): Set<string> =>
  listWords(body + rows.map(({ text }) => text).join());

function isNamedAlike(old: Test, now: Test): boolean {
  const splitName = ({ name }: Test): Set<string> =>
    listWords(name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase());
  return old.path === now.path && measureOverlap(splitName(old), splitName(now)) >= MIN_SHARED_WORDS;
}

function createSimilarityFinder(tests: Test[]): (old: Test, taken: Set<Test>) => Test | undefined {
  const entries = tests.map((test) => ({ test, words: listTestWords(test) }));
  const uses = entries.flatMap((entry) => [...entry.words].map((word) => ({ word, entry })));
  const byWord = groupBy(uses, ({ word }) => word);
  return (old, taken) => {
    const words = listTestWords(old);
    const rarestFirst = [...words].map((word) => byWord.get(word) ?? []).sort((a, b) => a.length - b.length);
    const candidates = new Set(
      rarestFirst.flatMap((users) => users.slice(0, MAX_CANDIDATES).map(({ entry }) => entry)),
    );
    return [...candidates]
      .slice(0, 2 * MAX_CANDIDATES)
      .map((entry) => ({ test: entry.test, share: measureOverlap(words, entry.words) }))
      .filter(
        ({ test, share }) =>
          share >= (isNamedAlike(old, test) ? MIN_SHARED_WORDS_IF_NAMED_ALIKE : MIN_SHARED_WORDS),
      )
      .map(({ test, share }) => ({ test, share: taken.has(test) ? share : share + BONUS_IF_FREE }))
      .sort((a, b) => b.share - a.share)[0]?.test;
  };
}
