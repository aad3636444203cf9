// `node --test` refuses a second reporter from the environment, so its log is read. That is TAP up to Node 22,
// and the spec format since. Neither names the file of a test that passes.
import { join } from 'node:path';
import type { Reader, ReaderContext } from '../../results/reader.ts';
import type { TestOutcome } from '../../results/result-list.ts';
import type { SourceFiles } from '../../results/source-files.ts';

interface LoggedTest {
  titles: string[];
  outcome: TestOutcome;
  path?: string;
  isSuite?: boolean;
}

interface Format {
  tests: LoggedTest[];
  readLine(line: string): void;
}

/** The preloaded script appends the path of each test file that Node starts. */
export const TEST_FILE_LIST = 'node-test-files.txt';

export function readNodeTest({ files, scratch, results }: ReaderContext): Reader {
  const formats = [readTap(), readSpec()];
  return {
    readLine(line) {
      for (const format of formats) format.readLine(line);
    },
    finish() {
      const findFile = indexTitles(files, files.read(join(scratch, TEST_FILE_LIST)).split('\n'));
      for (const { titles, outcome, path, isSuite } of formats.flatMap(({ tests }) => tests)) {
        const name = titles.join(' ');
        // A file that has no tests, or that ends with an error of its own, is listed as a test.
        const ownFile = /\.[cm]?[jt]s$/.test(name) ? files.find(name) : undefined;
        if (ownFile && outcome === 'failed') results.addLoadFailure(ownFile, ownFile);
        else if (!ownFile && !isSuite)
          results.addTest(undefined, name, outcome, (path && files.find(path)) || findFile(titles));
      }
    },
  };
}

/** Gives a function that finds the one file in which a test's titles stand as strings. */
function indexTitles(files: SourceFiles, paths: string[]): (titles: string[]) => string | undefined {
  const holders = new Map<string, Set<string>>();
  for (const file of new Set(paths.filter(Boolean).map((path) => files.locate(path))))
    for (const [, , title = ''] of files.read(file).matchAll(/\(\s*(['"`])(.*?)\1/g))
      holders.set(title, (holders.get(title) ?? new Set<string>()).add(file));
  return (titles) => {
    const [first = [], ...others] = titles
      .map((title) => holders.get(title))
      .filter((found) => found !== undefined);
    const matches = [...first].filter((file) => others.every((found) => found.has(file)));
    return matches.length === 1 ? matches[0] : undefined;
  };
}

function readTap(): Format {
  const tests: LoggedTest[] = [];
  const titles: string[] = [];
  let hasBegun = false;
  let yamlIndent: string | undefined;
  const readDetail = (detail: string, test: LoggedTest): void => {
    if (detail === '...') yamlIndent = undefined;
    // A skipped suite is all that shows of its tests.
    if (detail === "type: 'suite'" && test.outcome !== 'skipped') test.isSuite = true;
    test.path ??= /^location: '(.+):\d+:\d+'$/.exec(detail)?.[1];
  };
  const readLine = (line: string): void => {
    hasBegun ||= line.startsWith('TAP version ');
    if (!hasBegun) return;
    const last = tests.at(-1);
    // An error's text may quote lines of TAP.
    if (last && yamlIndent !== undefined) {
      readDetail(line.slice(yamlIndent.length), last);
      return;
    }
    if (last) yamlIndent = /^( +)---$/.exec(line)?.[1];
    const [, indent = '', start, text = ''] =
      /^( *)(# Subtest:|ok \d+|not ok \d+)(?: -)? (.*)/.exec(line) ?? [];
    if (!start) return;
    const [title = '', directive] = text.split(/ # (SKIP|TODO)\b/i);
    titles.splice(indent.length / 4, Infinity, title.replace(/\\([#\\])/g, '$1'));
    if (start.startsWith('#')) return;
    const outcome = start.startsWith('ok') ? 'passed' : 'failed';
    tests.push({ titles: [...titles], outcome: directive ? 'skipped' : outcome });
  };
  return { tests, readLine };
}

function readSpec(): Format {
  const tests: LoggedTest[] = [];
  const titles: string[] = [];
  // Other runners print the same marks, so they count only once Node's summary follows.
  const pending: LoggedTest[] = [];
  let isRepeatingFailures = false;
  let failurePath: string | undefined;
  const readLine = (line: string): void => {
    if (line.startsWith('ℹ tests ')) for (const test of pending.splice(0)) tests.push(test);
    if (line === '✖ failing tests:' || line.startsWith('> ')) isRepeatingFailures = line.startsWith('✖');
    const path = /^test at (.+):\d+:\d+$/.exec(line)?.[1];
    if (path) failurePath = path;
    const [, indent = '', mark, text = ''] = /^( *)([▶✔✖﹣⚠]) (.+)/.exec(line) ?? [];
    if (!mark) return;
    const [, title = text, directive] = /^(.*) \([\d.]+ms\)( # .*)?$/.exec(text) ?? [];
    if (isRepeatingFailures) {
      const test = tests.find((one) => one.outcome === 'failed' && !one.path && one.titles.at(-1) === title);
      if (test) test.path = failurePath;
      return;
    }
    const depth = indent.length / 2;
    const isSuite = titles.length > depth + 1 && titles[depth] === title;
    titles.splice(depth, Infinity, title);
    // A test has a duration, and a suite's heading has none.
    if (title === text) return;
    const outcome = mark === '✔' ? 'passed' : 'failed';
    pending.push({ titles: [...titles], outcome: directive || mark === '﹣' ? 'skipped' : outcome, isSuite });
  };
  return { tests, readLine };
}
