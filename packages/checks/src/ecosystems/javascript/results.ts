import type { Reader, ReaderContext, StartReader } from '../../results/reader.ts';
import type { Finding } from '../../results/result-list.ts';
import { readNodeTest } from './node-test.ts';
import { readPreloadedRunners } from './preload.ts';

export const results: StartReader[] = [readPreloadedRunners, readNodeTest, readTsc, readEslint];

/** turbo writes `web:lint: ` before each line of a package's script, and pnpm `packages/web lint: `. */
function dropTaskPrefix(line: string): string {
  return line.replace(/^[\w@][\w@/.-]*[: ][a-z][\w:-]*:(?: |$)/, '');
}

function readTsc({ files, results }: ReaderContext): Reader {
  return {
    readLine(line) {
      const [, place = '', rule, message] =
        /^(.+?)(?::| -) error (TS\d+): (.+)/.exec(dropTaskPrefix(line)) ?? [];
      const [, path, row] = /^(.+?)[(:](\d+)[,:]\d+\)?$/.exec(place) ?? [];
      if (path && rule && message)
        results.addFinding({ file: files.locate(path), line: Number(row), rule, message });
    },
  };
}

/** The default format: a file's absolute path, and a line for each problem below it. */
function readEslint({ files, results }: ReaderContext): Reader {
  const warnings: Omit<Finding, 'id'>[] = [];
  let path: string | undefined;
  return {
    readLine(whole) {
      const line = dropTaskPrefix(whole);
      if (/^(?:\/|[A-Za-z]:\\)/.test(line)) path = line;
      if (line.startsWith('ESLint found too many warnings'))
        for (const warning of warnings.splice(0)) results.addFinding(warning);
      const [, row, severity, text] = /^ +(\d+):\d+ +(error|warning) +(.+)/.exec(line) ?? [];
      if (!path || !text) return;
      const [message = '', rule = 'error'] = text.split(/ {2,}/);
      const finding = { file: files.locate(path), line: Number(row), rule, message };
      if (severity === 'error') results.addFinding(finding);
      else warnings.push(finding);
    },
  };
}
