// Reads one run of one check with every ecosystem's readers.
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Environment } from '@omk-skills/project';
import { discard } from '@omk-skills/project/file-changes';
import type { Check } from '@omk-skills/schema';
import { RESULTS } from '../ecosystems/index.ts';
import { keepImportsInWorktree } from '../ecosystems/python/own-imports.ts';
import { watchJUnitReports } from './junit.ts';
import type { Reader, ReaderContext, Selection, StartReader } from './reader.ts';
import { type CheckResults, ResultList } from './result-list.ts';
import { SourceFiles } from './source-files.ts';

export interface Reading {
  env: Environment;
  args: string[];
  readLine(line: string): void;
  dropOurLines(text: string): string;
  finish(): CheckResults;
}

/** No line of results is longer, and a pattern would be slow on a minified file. */
const MAX_LINE = 2000;

/** `only` names files and tests, as `verify --only` takes them. */
export function startReading(check: Check, root: string, given: Environment, only: string[]): Reading {
  const scratch = makeScratchFolder();
  const removeScratch = (): void => {
    if (scratch) discard(scratch);
  };
  // A signal ends the process before the check has finished.
  process.once('exit', removeScratch);
  const env = { ...given, ...(scratch && keepImportsInWorktree(root, given, scratch)) };
  const files = new SourceFiles(root, check.cwd);
  const selections = only.map((word) => parseSelection(word, files));
  const start = (startReader: StartReader, name: string, results: ResultList): Reader => {
    if (!scratch) return {};
    mkdirSync(join(scratch, name), { recursive: true });
    const command = check.run;
    return startReader({ command, env, files, scratch: join(scratch, name), only: selections, results });
  };
  const found = new ResultList();
  const readers = RESULTS.flatMap((ecosystem, index) =>
    ecosystem.map((reader) => start(reader, String(index), found)),
  );
  const reported = new ResultList();
  const { report } = check;
  if (report) readers.push(start((context) => readNamedReport(context, report), 'report', reported));

  return {
    env: Object.assign({}, env, ...readers.map((reader) => reader.env)),
    args: readers.flatMap(({ args = [] }) => args),
    readLine(line) {
      if (line.length <= MAX_LINE) for (const reader of readers) reader.readLine?.(line);
    },
    dropOurLines: (text) =>
      text
        .split('\n')
        .filter((line) => !readers.some((reader) => reader.isOurLine?.(line)))
        .join('\n'),
    finish() {
      try {
        for (const reader of readers) reader.finish?.();
      } finally {
        process.off('exit', removeScratch);
        removeScratch();
      }
      // The report that the user named is the authority on tests.
      const { tests, unnamedPasses } = report ? reported : found;
      return { tests, unnamedPasses, findings: found.findings, stoppedEarly: found.stoppedEarly };
    },
  };
}

/** Outside the project, where no linter finds our scripts. A sandbox may allow none: the exit code is then all. */
function makeScratchFolder(): string | undefined {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), 'omk-results-')));
  } catch {
    return undefined;
  }
}

function readNamedReport(context: ReaderContext, pattern: string): Reader {
  const readReports = watchJUnitReports(context, pattern);
  let includeOld = false;
  return {
    readLine(line) {
      // Gradle does not run a test task whose inputs are unchanged, and vouches for its last report.
      includeOld ||= line.startsWith('> Task ') && /[tT]est UP-TO-DATE$/.test(line);
    },
    finish: () => readReports({ includeOld }),
  };
}

/** A file, a test's id, or a test's name. */
function parseSelection(word: string, files: SourceFiles): Selection {
  const [scope = '', ...rest] = word.replace(/ #\d+$/, '').split('::');
  const file = files.find(scope);
  // A runner would take it for an option.
  const asName = (text: string): string => text.replace(/^-+/, '');
  if (rest.length > 0) return { file, name: asName(rest.join('::')) };
  return file ? { file } : { name: asName(scope) };
}
