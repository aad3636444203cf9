import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@omk-skills/text';
import sax from 'sax';
import { globSync } from 'tinyglobby';
import type { ReaderContext } from './reader.ts';
import type { TestOutcome } from './result-list.ts';

export interface JUnitCase {
  /** Its own, or else the name of its suite. */
  className: string;
  name: string;
  file?: string;
  outcome: TestOutcome;
}

const OUTCOME_TAGS = new Map<string, TestOutcome>([
  ['failure', 'failed'],
  ['error', 'failed'],
  ['skipped', 'skipped'],
]);
/** CTest and GoogleTest mark a test that did not run with an attribute. */
const NOT_RUN = ['notrun', 'disabled', 'skipped'];
const CLASS_FILE_ENDINGS = ['.java', '.kt', '.scala', '.groovy', '.php', '.cs', '.py'];

/** A file that was cut off gives the cases that it holds whole. */
export function parseJUnit(path: string): JUnitCase[] {
  const cases: JUnitCase[] = [];
  const suites: Record<string, string>[] = [];
  let open: JUnitCase | undefined;
  const parser = sax.parser(true);
  parser.onopentag = ({ name: tag, attributes }) => {
    const { classname, name = '', file, status = '' } = attributes as Record<string, string>;
    if (tag === 'testsuite') suites.push(attributes as Record<string, string>);
    else if (tag === 'testcase')
      open = {
        className: classname ?? suites.at(-1)?.name ?? '',
        name,
        file: file ?? suites.findLast((suite) => suite.file)?.file,
        outcome: NOT_RUN.includes(status) ? 'skipped' : 'passed',
      };
    else if (open && open.outcome !== 'failed') open.outcome = OUTCOME_TAGS.get(tag) ?? open.outcome;
  };
  parser.onclosetag = (tag) => {
    if (tag === 'testsuite') suites.pop();
    if (tag !== 'testcase' || !open) return;
    cases.push(open);
    open = undefined;
  };
  // Runners copy a test's output into the file, with characters that XML forbids.
  parser.onerror = () => parser.resume();
  parser.write(decodeText(readFileSync(path)));
  return cases;
}

/**
 * Call it before the check, and what it returns afterwards. That reads the reports which the check wrote, and none
 * that an earlier run left: those may list tests that are gone.
 */
export function watchJUnitReports(
  { files, results }: ReaderContext,
  pattern: string,
): (options?: { includeOld: boolean }) => void {
  const cwd = join(files.root, files.cwd);
  const listReports = (): [string, number][] =>
    globSync(pattern.replaceAll('\\', '/'), {
      cwd,
      absolute: true,
      dot: true,
      ignore: ['**/node_modules/**'],
    })
      .sort()
      .map((path) => [path, statSync(path).ctimeMs]);
  const before = new Map(listReports());
  const findClassFile = (className: string): string | undefined => {
    const path = className.replace(/\$.*/, '').replace(/[.\\]/g, '/');
    const candidates = [className, ...CLASS_FILE_ENDINGS.map((ending) => path + ending)];
    return candidates.map((candidate) => files.find(candidate)).find(Boolean);
  };
  return (options) => {
    const written = listReports().filter(([path, time]) => options?.includeOld || before.get(path) !== time);
    for (const { className, name, file, outcome } of written.flatMap(([path]) => parseJUnit(path)))
      results.addTest(className, name, outcome, (file && files.find(file)) || findClassFile(className));
  };
}
