import { posix } from 'node:path';
import { quotePath, splitWords } from '../../commands/shell.ts';
import { isMentionedInCi } from '../../discovery/automation.ts';
import { type Folder, listFiles } from '../../discovery/files.ts';
import {
  createCheck,
  createTestCheck,
  type Finder,
  type FoundCheck,
  requireProgram,
} from '../../discovery/finder.ts';

/** `use ./a`, or `use (…)` with one module on each line. */
const USE = /^[ \t]*use\b\s*(?:\((?<block>[^)]*)\)|(?<single>.+))/gm;
const OUTSIDE = /^(?:\.\.|\/|\w:)/;
const LINTERS = [
  { program: 'golangci-lint', command: 'golangci-lint run', config: /^\.golangci\.\w+$/ },
  { program: 'staticcheck', command: 'staticcheck', config: /^staticcheck\.conf$/ },
];

export const discovery: Finder[] = [
  { manifests: ['go.mod', 'go.work'], find: findChecks, covers: (root) => root.exists('go.work') },
];

function findChecks(folder: Folder): FoundCheck[] {
  // `./...` stops at a module's edge, so each module of a workspace is named.
  const modules = listWorkspaceModules(folder);
  if (modules.length === 0 && folder.exists('go.mod')) modules.push('.');
  if (modules.length === 0) return [];
  const packages = modules.map((path) => quotePath(`./${posix.join(path, '...')}`)).join(' ');
  return [
    createCheck('go vet', `go vet ${packages}`),
    ...findLinters(folder, packages),
    createTestCheck('go test', `go test ${packages}`),
  ];
}

function findLinters(folder: Folder, packages: string): FoundCheck[] {
  return LINTERS.filter(
    ({ program, config }) => listFiles(folder, '.', config).length > 0 || isMentionedInCi(folder, program),
  ).map(({ program, command }) =>
    requireProgram(folder, program, createCheck(program, `${command} ${packages}`)),
  );
}

function listWorkspaceModules(folder: Folder): string[] {
  const text = (folder.read('go.work') ?? '').replace(/\/\/.*/g, '');
  return [...text.matchAll(USE)]
    .flatMap(({ groups }) => splitWords((groups?.block ?? groups?.single ?? '').replace(/\\+/g, '/')))
    .filter((path) => !OUTSIDE.test(path));
}
