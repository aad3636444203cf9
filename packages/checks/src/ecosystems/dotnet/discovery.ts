import { posix } from 'node:path';
import { type Folder, mentions, subfolders } from '../../discovery/files.ts';
import type { Finder } from '../../discovery/found.ts';
import { type Found, otherCheck, testCheck } from '../../discovery/found.ts';
import { argument } from '../../discovery/shell.ts';

const DOTNET_SOLUTION = /\.slnx?$/;
const DOTNET_PROJECT = /\.(?:cs|fs|vb)proj$/;
const DOTNET_TESTS = /Microsoft\.NET\.Test\.Sdk|IsTestProject>\s*true|xunit|nunit|mstest|"TUnit/i;
const MAX_TEST_PROJECTS = 20;

function dotnetChecks(folder: Folder): Found[] {
  const named = (dir: string, pattern: RegExp): string[] =>
    folder.list(dir).flatMap((name) => (pattern.test(name) ? posix.join(dir, name) : []));
  const solutions = named('.', DOTNET_SOLUTION);
  const projects = named('.', DOTNET_PROJECT);
  const isTestProject = (path: string): boolean =>
    /tests?\.\w+$/i.test(path) || mentions(folder, [path], DOTNET_TESTS);
  const command = (verb: string, paths: string[]): string =>
    // dotnet finds the file by itself only when the folder has just one.
    [...solutions, ...projects].join() === paths.join() && paths.length === 1
      ? `dotnet ${verb}`
      : paths.map((path) => `dotnet ${verb} ${argument(path)}`).join(' && ');
  if (solutions.length > 0) return [testCheck('dotnet test', command('test', solutions))];

  const below = ['tests', 'test']
    .flatMap((dir) => [dir, ...subfolders(folder, dir).filter((path) => /tests?$/i.test(path))])
    .slice(0, MAX_TEST_PROJECTS)
    .flatMap((dir) => named(dir, DOTNET_PROJECT));
  const tests = [...projects, ...below].filter(isTestProject);
  if (tests.length > 0) return [testCheck('dotnet test', command('test', tests))];
  return projects.length > 0 ? [otherCheck('dotnet build', command('build', projects))] : [];
}

export const discovery: Finder[] = [
  { find: dotnetChecks, covers: (root) => root.list('.').some((name) => /\.slnx?$/.test(name)) },
];
