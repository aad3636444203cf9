import { existsSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { parseJUnit } from '../../results/junit.ts';
import {
  addOptions,
  quoteOption,
  type Reader,
  type ReaderContext,
  type Selection,
} from '../../results/reader.ts';
import type { SourceFiles } from '../../results/source-files.ts';

const CONFIG_FILES = ['pytest.ini', '.pytest.ini', 'pytest.toml', 'pyproject.toml', 'setup.cfg', 'tox.ini'];

export function readPytest(context: ReaderContext): Reader {
  const { command, env, files, scratch, only, results } = context;
  // pytest fills the variable in for a pytest that a test starts, whose report thereby goes elsewhere.
  const ours = join(scratch, '$PYTEST_CURRENT_TEST', 'junit.xml');
  // Ours would replace the project's own report, and is an error where the plugin is switched off.
  const isTaken = /junit-?xml/.test([command, env.PYTEST_ADDOPTS, files.readNearby(...CONFIG_FILES)].join());
  const options = [
    ...(isTaken ? [] : [quoteOption(`--junitxml=${ours}`)]),
    ...(only.length > 0 ? ['-k', quoteOption(only.map(formatKeywords).join(' or '))] : []),
  ];
  let announced: string | undefined;
  const logged: LoggedRuns = { count: 0, passes: 0, failures: [] };
  return {
    env: { PYTEST_ADDOPTS: addOptions(env.PYTEST_ADDOPTS, ...options) },
    readLine(line) {
      readSummary(logged, line);
      announced = /^-+ generated xml file: (.+?) -+$/.exec(line)?.[1] ?? announced;
      if (/^!+ (?:stopping after \d+ failures|Interrupted: )/.test(line)) results.stoppedEarly = true;
    },
    isOurLine: (line) => line.includes(`generated xml file: ${ours}`),
    finish() {
      const report = existsSync(ours) ? ours : announced && resolve(files.root, files.cwd, announced);
      // tox and Docker keep the variable out, and a second pytest overwrites the report of the first.
      if (report && existsSync(report) && logged.count <= 1) addTests(context, report);
      else if (logged.count > 0) addLoggedTests(context, logged);
    },
  };
}

/** pytest's closing lines name its failures, and count its passes. */
interface LoggedRuns {
  count: number;
  passes: number;
  failures: string[];
}

function readSummary(logged: LoggedRuns, line: string): void {
  const failure = /^(?:FAILED|ERROR) (\S+\.py(?:::[^\s[]+(?:\[.*?\])?)?)(?: - |$)/.exec(line)?.[1];
  if (failure) logged.failures.push(failure);
  if (!/^(?:=+ )?(?:\d+ [a-z]+(?:, )?)+ in [\d.]+s\b/.test(line)) return;
  logged.count++;
  logged.passes += Number(/(\d+) passed/.exec(line)?.[1] ?? 0);
}

function addLoggedTests({ files, results }: ReaderContext, { passes, failures }: LoggedRuns): void {
  results.unnamedPasses += passes;
  for (const [path = '', ...names] of [...new Set(failures)].map((id) => id.split('::'))) {
    const file = files.locate(path);
    if (names.length > 0) results.addTest(file, names.join('::'), 'failed', file);
    else results.addLoadFailure(file, file);
  }
}

function addTests({ files, results }: ReaderContext, report: string): void {
  for (const { className, name, outcome } of parseJUnit(report)) {
    // A module that could not be collected, or that skipped itself, is a case without a class.
    const { file, inner } = findModule(files, className || name);
    if (className) results.addTest(file ?? className, [...inner, name].join('::'), outcome, file);
    else if (outcome === 'failed') results.addLoadFailure(file ?? name, file);
    else if (name) results.addTest(file ?? name, 'module', outcome, file);
  }
}

/** Splits `tests.test_sum.TestSum` into the module's file and what is inside it. */
export function findModule(files: SourceFiles, dotted: string): { file?: string; inner: string[] } {
  const parts = dotted.split('.');
  // The names of classes begin with a capital, and looking for them as files would be slow.
  const firstClass = parts.findIndex((part, index) => index > 0 && /^[A-Z]/.test(part));
  for (const length of [firstClass, parts.length, parts.length - 1].filter((count) => count > 0)) {
    const file = files.find(`${parts.slice(0, length).join('/')}.py`);
    if (file) return { file, inner: parts.slice(length) };
  }
  return { inner: [] };
}

/** `-k` matches the names of files, classes and tests. It cannot say every parameter, so all of them run. */
function formatKeywords({ file, name = '' }: Selection): string {
  const words = `${posix.basename(file ?? '')} ${name.replace(/\[.*/, '')}`.match(/[\p{L}\d_.-]+/gu) ?? [];
  return `(${words.join(' and ')})`;
}
