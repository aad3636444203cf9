import { anyOf, fitsAny, pattern } from '../../patterns.ts';
import { findMatches } from '../text/source.ts';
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

/** A marker in a helper, such as `requireDocker`, acts where the file names that helper. */
export function followHelpers({ source, tests, findBlockEnd }: TestFile, starts: number[]): number[] {
  if (starts.every((start) => findSpanAt(tests, start))) return starts;
  const helpers: { start: number; end: number; name: string }[] = [];
  for (const { index, groups } of findMatches(DEFINITION, source.code)) {
    const [end, name = ''] = [findBlockEnd(index), groups?.name];
    const holdsTests =
      findSpanAt(tests, index) || countSpansBefore(tests, index) < countSpansBefore(tests, end);
    const heading = source.code.slice(Math.max(index - 50, 0), index + name.length + 22);
    if (holdsTests || index < (helpers.at(-1)?.end ?? 0)) continue;
    if (!fitsAny(name.toLowerCase(), RUN_BY_THE_RUNNER) && !RUN_ANYWAY.test(heading))
      helpers.push({ start: index, end, name });
  }
  const marked = new Set(starts.map((start) => findSpanAt(helpers, start)?.name));
  const uses = findMatches(/\w+/, source.code).flatMap(({ 0: word, index }) =>
    marked.has(word) ? index : [],
  );
  return [...starts, ...uses].filter((start) => !findSpanAt(helpers, start));
}
