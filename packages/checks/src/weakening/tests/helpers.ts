import { anyOf, fitsAny, pattern } from '../../patterns.ts';
import { groupBy } from '../text/lists.ts';
import { findMatches, type Span } from '../text/source.ts';
import type { Claim } from './assertions.ts';
import { countSpansBefore, findSpanAt, type TestFile } from './test-file.ts';

const DECLARATION = pattern`\b${['func', 'def', 'function', 'fn', 'fun', 'void', 'const', 'let']} `;
const TOP_LEVEL_ASSIGNMENT = /^(?=\w{1,80} = )/;
const DEFINITION = pattern`${[DECLARATION, TOP_LEVEL_ASSIGNMENT]}(?<name>\w+)`;
const RUN_BY_THE_RUNNER = [
  'setup*',
  'set_up*',
  'before*',
  'init*',
  'main',
  'testmain',
  'pytestmark',
  'pytest_*',
  '__test__',
];
const RUN_ANYWAY = anyOf('autouse', '@Before', '[SetUp', '[TestInitialize', ' = pytest.importorskip');

interface Helper extends Span {
  name: string;
}

/** The functions and values outside the tests, except those that the runner calls by itself. */
function listHelpers({ source, tests, findBlockEnd }: TestFile): Helper[] {
  const helpers: Helper[] = [];
  for (const { index, groups } of findMatches(DEFINITION, source.code)) {
    const [end, name = ''] = [findBlockEnd(index), groups?.name];
    const holdsTests =
      findSpanAt(tests, index) || countSpansBefore(tests, index) < countSpansBefore(tests, end);
    const heading = source.code.slice(Math.max(index - 50, 0), index + name.length + 22);
    if (holdsTests || index < (helpers.at(-1)?.end ?? 0)) continue;
    if (!fitsAny(name.toLowerCase(), RUN_BY_THE_RUNNER) && !RUN_ANYWAY.test(heading))
      helpers.push({ start: index, end, name });
  }
  return helpers;
}

/** A marker in a helper, such as `requireDocker`, acts where the file names that helper. */
export function followHelpers(file: TestFile, starts: number[]): number[] {
  const { source, tests } = file;
  if (starts.every((start) => findSpanAt(tests, start))) return starts;
  const helpers = listHelpers(file);
  const marked = new Set(starts.map((start) => findSpanAt(helpers, start)?.name));
  const uses = findMatches(/\w+/, source.code).flatMap(({ 0: word, index }) =>
    marked.has(word) ? index : [],
  );
  return [...starts, ...uses].filter((start) => !findSpanAt(helpers, start));
}

/** The assertions of the helpers that none of these files calls, each with its helper's name. */
export function listUnusedAssertions(files: TestFile[]): Map<Claim, string> {
  const withHelpers = files.filter(({ rest, tests }) => rest.assertions.length > 0 && tests.length > 0);
  const found = new Map<Claim, string>();
  if (withHelpers.length === 0) return found;
  const uses = groupBy(
    files.flatMap(({ source }) => source.plain.match(/\w+/g) ?? []),
    String,
  );
  for (const file of withHelpers) {
    const unused = listHelpers(file).filter(({ name }) => uses.get(name)?.length === 1);
    for (const claim of file.rest.assertions) {
      const helper = findSpanAt(unused, claim.start);
      if (helper) found.set(claim, helper.name);
    }
  }
  return found;
}
