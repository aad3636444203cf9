import { matchesOf } from '../text/source.ts';
import { spanAt, type TestFile, testsBefore } from './test-file.ts';

const DEFINITION = /(?:\b(?:func|def|function|fn|fun|void|const|let) |^(?=\w{1,80} = ))(?<name>\w+)/;
const RUN_BY_THE_RUNNER = /^(?:set_?up|before|init|main$|TestMain|pytestmark|pytest_|__test__)/i;
const RUN_ANYWAY = /autouse|@Before|\[(?:SetUp|TestInitialize)| = pytest\.importorskip/;

/** A marker in a helper, such as `requireDocker`, acts where the file names that helper. */
export function throughHelpers({ source, tests, blockEnd }: TestFile, starts: number[]): number[] {
  if (starts.every((start) => spanAt(tests, start))) return starts;
  const helpers: { start: number; end: number; name: string }[] = [];
  for (const { index, groups } of matchesOf(DEFINITION, source.code)) {
    const [end, name = ''] = [blockEnd(index), groups?.name];
    const holdsTests = spanAt(tests, index) || testsBefore(tests, index) < testsBefore(tests, end);
    const heading = source.code.slice(Math.max(index - 50, 0), index + name.length + 22);
    if (holdsTests || index < (helpers.at(-1)?.end ?? 0)) continue;
    if (!RUN_BY_THE_RUNNER.test(name) && !RUN_ANYWAY.test(heading)) helpers.push({ start: index, end, name });
  }
  const marked = new Set(starts.map((start) => spanAt(helpers, start)?.name));
  const uses = matchesOf(/\w+/, source.code).flatMap(({ 0: word, index }) => (marked.has(word) ? index : []));
  return [...starts, ...uses].filter((start) => !spanAt(helpers, start));
}
