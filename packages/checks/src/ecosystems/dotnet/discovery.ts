import { quotePath } from '../../commands/shell.ts';
import { type Folder, listFiles, listSubfolders, mentions } from '../../discovery/files.ts';
import { createCheck, createTestCheck, type Finder, type FoundCheck } from '../../discovery/finder.ts';

const SOLUTION = /\.slnx?$/;
const PROJECT = /\.(?:cs|fs|vb)proj$/;
const SIGNS_OF_TESTS = [/Microsoft\.NET\.Test\.Sdk/i, /IsTestProject>\s*true/i, /xunit|nunit|mstest|"TUnit/i];
const MAX_TEST_FOLDERS = 20;

export const discovery: Finder[] = [
  {
    manifests: ['*.sln', '*.slnx', '*.csproj', '*.fsproj', '*.vbproj'],
    find: findChecks,
    covers: (root) => listFiles(root, '.', SOLUTION).length > 0,
  },
];

function findChecks(folder: Folder): FoundCheck[] {
  const solutions = listFiles(folder, '.', SOLUTION);
  const projects = listFiles(folder, '.', PROJECT);
  const atTop = [...solutions, ...projects];
  const formatCommand = (verb: string, paths: string[]): string =>
    // dotnet finds the file by itself only when the folder has just one.
    atTop.length === 1 && atTop.join() === paths.join()
      ? `dotnet ${verb}`
      : paths.map((path) => `dotnet ${verb} ${quotePath(path)}`).join(' && ');
  if (solutions.length > 0) return [createTestCheck('dotnet test', formatCommand('test', solutions))];

  const tests = [...projects, ...listProjectsInTestFolders(folder)].filter((path) =>
    isTestProject(folder, path),
  );
  if (tests.length > 0) return [createTestCheck('dotnet test', formatCommand('test', tests))];
  return projects.length > 0 ? [createCheck('dotnet build', formatCommand('build', projects))] : [];
}

function listProjectsInTestFolders(folder: Folder): string[] {
  return ['tests', 'test']
    .flatMap((dir) => [dir, ...listSubfolders(folder, dir).filter((path) => /tests?$/i.test(path))])
    .slice(0, MAX_TEST_FOLDERS)
    .flatMap((dir) => listFiles(folder, dir, PROJECT));
}

function isTestProject(folder: Folder, path: string): boolean {
  return /tests?\.\w+$/i.test(path) || SIGNS_OF_TESTS.some((sign) => mentions(folder, [path], sign));
}
