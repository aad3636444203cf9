import { posix } from 'node:path';
import { asText } from '@omk-skills/text';
import { choosePerPlatform, quotePath } from '../../commands/shell.ts';
import { type Folder, listFiles, listSubfolders, mentions } from '../../discovery/files.ts';
import { createTestCheck, type Finder, type FoundCheck } from '../../discovery/finder.ts';
import { fitsAny } from '../../patterns.ts';
import {
  findManager,
  findTable,
  launchFromVirtualEnvironment,
  launchWithManager,
  readPyproject,
} from './environment.ts';
import { findLinters } from './linters.ts';
import { launchAsTask } from './task-runners.ts';

const MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg', 'Pipfile'];
const SETTINGS = [...MANIFESTS, 'tox.ini', 'hatch.toml', '*requirements*.txt'];
const PYTEST_FILES = ['pytest.ini', 'conftest.py', 'tests/conftest.py', 'test/conftest.py'];
const LINTER_FILES = ['*mypy.ini', '*ruff.toml', '.flake8', '*pylintrc', 'pyrightconfig.json'];
const TEST_FILE = /^(?:test_.*|.*_test)\.py$/;
const NO_TESTS_INSIDE = ['.*', '__*', 'node_modules', 'fixtures'];
const MAX_TEST_FOLDERS = 30;
const MAX_FILES_READ = 10;

export const discovery: Finder[] = [{ manifests: MANIFESTS, find: findChecks, covers: isRunFromRoot }];

function findChecks(folder: Folder): FoundCheck[] {
  const mayLint = folder.list('.').some((name) => fitsAny(name, [...SETTINGS, ...LINTER_FILES]));
  return [...(mayLint ? findLinters(folder) : []), ...findTests(folder)];
}

/** The same tool at the root reads every folder, unless pytest is told of others. */
function isRunFromRoot(root: Folder, path: string, { name, isTest }: FoundCheck): boolean {
  if (!findChecks(root).some((check) => check.name === name)) return false;
  const { testpaths } = findTable(readPyproject(root), 'tool.pytest.ini_options') ?? {};
  if (!isTest || testpaths === undefined) return true;
  const topFolders = [testpaths].flat().map((one) => asText(one).split('/')[0] as string);
  return topFolders.includes('.') || fitsAny(path.split('/')[0] as string, topFolders);
}

function findTests(folder: Folder): FoundCheck[] {
  if (asksForPytest(folder)) return [createTestCheck('pytest', choosePytest(folder))];
  if (mentions(folder, ['manage.py'], /django/i))
    return [createTestCheck('django test', `${choosePython(folder)} manage.py test`)];
  const files = listTestFiles(folder);
  if (files.length === 0) return [];
  if (launchFromVirtualEnvironment(folder, 'pytest') || !usesOnlyUnittest(folder, files))
    return [createTestCheck('pytest', choosePytest(folder))];
  const python = choosePython(folder);
  const commands = new Set(
    files.map((file) => `${python} -m unittest discover${formatSearch(folder, file)}`),
  );
  return [createTestCheck('unittest', [...commands].join(' && '))];
}

/** The first way that can start, or else the one that the project means. */
function choosePytest(folder: Folder): string {
  // A pytest from elsewhere would lack the dependencies that a manager holds.
  const bare = findManager(folder) ? undefined : { run: 'pytest', canStart: folder.isInstalled('pytest') };
  const launches = [
    launchWithManager(folder, 'pytest'),
    launchFromVirtualEnvironment(folder, 'pytest'),
    ...launchAsTask(folder, 'pytest'),
    bare,
  ].filter((launch) => launch !== undefined);
  return (launches.find(({ canStart }) => canStart) ?? launches[0])?.run ?? 'pytest';
}

function choosePython(folder: Folder): string {
  const managed = launchWithManager(folder, 'python');
  const launch = managed?.canStart ? managed : (launchFromVirtualEnvironment(folder, 'python') ?? managed);
  return launch?.run ?? choosePerPlatform('python3', 'python');
}

function asksForPytest(folder: Folder): boolean {
  const settings = folder.list('.').filter((name) => fitsAny(name, SETTINGS));
  if (PYTEST_FILES.some(folder.exists)) return true;
  return mentions(folder, settings, /pytest|hatch-test/);
}

function listTestFiles(folder: Folder): string[] {
  const dirs = ['tests', 'test'].filter(folder.exists);
  for (const dir of dirs)
    if (dirs.length < MAX_TEST_FOLDERS)
      dirs.push(
        ...listSubfolders(folder, dir).filter((path) => !fitsAny(posix.basename(path), NO_TESTS_INSIDE)),
      );
  return ['.', ...dirs].slice(0, MAX_TEST_FOLDERS).flatMap((dir) => listFiles(folder, dir, TEST_FILE));
}

/** unittest would pass over a test that is written for pytest, and still succeed. */
function usesOnlyUnittest(folder: Folder, files: string[]): boolean {
  const sample = files.slice(0, MAX_FILES_READ);
  const signsOfPytest = [/\bpytest\b/, /^(?:async )?def test/m, /^class Test\w*:/m];
  return (
    mentions(folder, sample, /TestCase\b/) && !signsOfPytest.some((sign) => mentions(folder, sample, sign))
  );
}

/** The arguments with which unittest finds a file: it descends only into packages. */
function formatSearch(folder: Folder, file: string): string {
  let start = posix.dirname(file);
  while (start !== '.' && folder.exists(`${start}/__init__.py`)) start = posix.dirname(start);
  const pattern = posix.basename(file).startsWith('test') ? '' : ' -p "*_test.py"';
  return (start === '.' ? '' : ` -s ${quotePath(start)}`) + pattern;
}
