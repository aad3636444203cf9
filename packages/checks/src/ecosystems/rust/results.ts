import { posix } from 'node:path';
import type { Reader, ReaderContext, Selection, StartReader } from '../../results/reader.ts';
import type { TestOutcome } from '../../results/result-list.ts';
import type { SourceFiles } from '../../results/source-files.ts';

export const results: StartReader[] = [readCargoTest, readCompilerErrors];

const OUTCOMES: Record<string, TestOutcome> = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' };

/** One test program: the crate's name, and the file that it is built from, as cargo prints it. */
interface Target {
  crate: string;
  path: string;
}

function readCargoTest({ command, files, only, results }: ReaderContext): Reader {
  let target: Target | undefined;
  let namedPasses = 0;
  const named = new Set<string>();
  const add = (title: string, outcome: TestOutcome): void => {
    const name = title.replace(/ - should panic$/, '');
    named.add(name);
    if (outcome === 'passed') namedPasses++;
    // A doc test is named after its line, which any edit above it changes.
    const [, docFile, item] = /^(\S+\.rs) - (.*?) ?\(line \d+\)/.exec(title) ?? [];
    if (docFile) results.addTest(docFile, `doc ${item}`, outcome, files.find(docFile));
    else results.addTest(target?.crate, name, outcome, target && findTestFile(files, target, name));
  };
  return {
    args: /\bcargo test\b[^;&|]*$/.test(command) ? formatFilters(command, only) : [],
    readLine(line) {
      const [, path, crate] = /^ +Running (?:unittests )?(\S+) \(.*[/\\](\w+)-[0-9a-f]+/.exec(line) ?? [];
      if (path && crate) target = { crate, path: path.replaceAll('\\', '/') };
      const [, title, word = ''] = /^test (.+?) \.\.\. (ok|FAILED|ignored)\b/.exec(line) ?? [];
      const outcome = OUTCOMES[word];
      if (title && outcome) add(title, outcome);
      // With `--quiet`, a test that passes is a dot.
      const quietFailure = /^(\S.*) --- FAILED$/.exec(line)?.[1] ?? /^---- (.+) stdout ----$/.exec(line)?.[1];
      if (quietFailure && !named.has(quietFailure)) add(quietFailure, 'failed');
      const passes = /^test result: \w+\. (\d+) passed/.exec(line)?.[1];
      if (passes) {
        results.unnamedPasses += Math.max(0, Number(passes) - namedPasses);
        namedPasses = 0;
        named.clear();
      }
      // Without `--no-fail-fast`, cargo runs no test program after the first that fails.
      if (line.startsWith('error: test failed, to rerun')) results.stoppedEarly = true;
      if (/^error: \d+ targets? failed/.test(line)) results.stoppedEarly = false;
    },
  };
}

/** `parser::tests::reads_numbers` is in `parser/tests.rs`, in `parser.rs`, or in the target's own file. */
function findTestFile(files: SourceFiles, { crate, path }: Target, name: string): string | undefined {
  const roots = files.findAll(path);
  const isOfCrate = (root: string): boolean =>
    files
      .read(`${root.slice(0, -path.length)}Cargo.toml`)
      .replaceAll('-', '_')
      .includes(`name = "${crate}"`);
  const root = roots.length === 1 ? roots[0] : roots.find(isOfCrate);
  if (!root) return undefined;
  const modules = name.split('::').slice(0, -1);
  for (let length = modules.length; length > 0; length--) {
    const module = posix.join(posix.dirname(root), ...modules.slice(0, length));
    const file = [`${module}.rs`, `${module}/mod.rs`].find((one) => files.findAll(one).includes(one));
    if (file) return file;
  }
  return root;
}

function formatFilters(command: string, only: Selection[]): string[] {
  if (only.length === 0) return [];
  const separator = / -- /.test(`${command} `) ? [] : ['--'];
  const programs = only.map(({ file = '', name }) => !name && /(?:^|\/)tests\/(\w+)\.rs$/.exec(file)?.[1]);
  if (separator.length > 0 && programs.every(Boolean))
    return programs.flatMap((name) => ['--test', `${name}`]);
  const findModule = (file: string): string => /src\/(.+?)(?:\/mod)?\.rs$/.exec(file)?.[1] ?? 'lib';
  const filters = only.map(({ file = '', name }) => name ?? findModule(file).replaceAll('/', '::'));
  // The tests of a crate's first file have no module in common.
  return filters.some((filter) => filter === 'lib' || filter === 'main') ? [] : [...separator, ...filters];
}

/** Of rustc and clippy: the message, its place on the next line, and further down the lint's name. */
function readCompilerErrors({ files, results }: ReaderContext): Reader {
  const errors: { rule: string; message: string; path?: string; line?: number; column?: string }[] = [];
  let open: (typeof errors)[number] | undefined;
  return {
    readLine(line) {
      const [, severity, code = 'error', message = ''] =
        /^(error|warning)(?:\[(E\d+)\])?: (.+)/.exec(line) ?? [];
      if (severity) open = severity === 'error' ? { rule: code, message } : undefined;
      if (!open) return;
      const [, path, row, column] = /^ *--> (.+\.rs):(\d+):(\d+)$/.exec(line) ?? [];
      if (path && !open.path) errors.push(Object.assign(open, { path, line: Number(row), column }));
      const lint = /rust-clippy\/.*#(\w+)$/.exec(line)?.[1];
      if (lint) open.rule = `clippy::${lint}`;
    },
    finish() {
      // A file is compiled once for the library and once for its tests.
      const distinct = new Map(errors.map((error) => [JSON.stringify(error), error]));
      for (const { rule, message, path = '', line = 0 } of distinct.values())
        results.addFinding({ file: files.locate(path), line, rule, message });
    },
  };
}
