import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { addOptions, type Reader, type ReaderContext, type StartReader } from '../../results/reader.ts';
import type { TestOutcome } from '../../results/result-list.ts';
import type { SourceFiles } from '../../results/source-files.ts';

export const results: StartReader[] = [readGoTest];

const OUTCOMES: Record<string, TestOutcome> = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' };

function readGoTest(context: ReaderContext): Reader {
  const { command, files, results } = context;
  if (!files.hasNearby('go.mod', 'go.work') && !/\bgo test\b/.test(command)) return {};
  // A package's tests come before the line that names it.
  const pending: { name: string; outcome: TestOutcome }[] = [];
  const addPackage = (importPath: string, hasFailed: boolean): void => {
    const declared = findTestFunctions(files, importPath);
    const tests = pending.splice(0);
    for (const { name, outcome } of tests)
      results.addTest(importPath, name, outcome, declared.get(name.replace(/\/.*/, '')));
    if (hasFailed && !tests.some(({ outcome }) => outcome === 'failed')) results.addLoadFailure(importPath);
  };
  return {
    env: { GOFLAGS: chooseFlags(context) },
    readLine(line) {
      // A test's own output may stand before it, when that ends without a newline.
      const [, word = '', name] = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/.exec(line) ?? [];
      const outcome = OUTCOMES[word];
      if (name && outcome) pending.push({ name, outcome });
      if (line.startsWith('panic: ')) results.stoppedEarly = true;
      const [, status, importPath] = /^(ok {2}|FAIL)\t(\S+)/.exec(line) ?? [];
      if (importPath) addPackage(importPath, status === 'FAIL');
    },
  };
}

/** Only `go test` knows `-test.v`. Plain `-v` would reach `go build`, and `-json` makes `go vet` pass bad code. */
function chooseFlags({ env, files, scratch, only }: ReaderContext): string {
  // The variable replaces what `go env -w` has stored.
  const existing =
    env.GOFLAGS || spawnSync('go', ['env', 'GOFLAGS'], { cwd: scratch, env, encoding: 'utf8' }).stdout;
  const names = only.flatMap(
    ({ file = '', name }) => name?.match(/^\w+/) ?? listTestFunctions(files.read(file)),
  );
  return addOptions(existing?.trim(), '-test.v', names.length > 0 ? `-test.run=^(${names.join('|')})$` : '');
}

function listTestFunctions(source: string): string[] {
  return source.match(/(?<=^func )(?:Test|Example|Fuzz)\w*/gm) ?? [];
}

/** The file of each test in a package. */
function findTestFunctions(files: SourceFiles, importPath: string): Map<string, string> {
  const folder = findPackageFolder(files, importPath);
  const names = folder === undefined ? [] : readdirSync(join(files.root, folder));
  const paths = names
    .filter((name) => name.endsWith('_test.go'))
    .map((name) => posix.join(folder ?? '', name));
  return new Map(paths.flatMap((path) => listTestFunctions(files.read(path)).map((name) => [name, path])));
}

function findPackageFolder(files: SourceFiles, importPath: string): string | undefined {
  for (const manifest of files.findAll('go.mod')) {
    const module = /^module\s+"?([^\s"]+)/m.exec(files.read(manifest))?.[1];
    if (!module || !`${importPath}/`.startsWith(`${module}/`)) continue;
    const folder = posix.join(posix.dirname(manifest), importPath.slice(module.length));
    if (existsSync(join(files.root, folder))) return folder;
  }
  return undefined;
}
