import { posix } from 'node:path';
import { byFile, type Folder, mentions, subfolders } from '../../discovery/files.ts';
import type { Finder } from '../../discovery/found.ts';
import { type Found, testCheck } from '../../discovery/found.ts';
import { argument, byPlatform } from '../../discovery/shell.ts';

const MANAGERS = { 'uv.lock': 'uv', 'poetry.lock': 'poetry', 'pdm.lock': 'pdm', 'Pipfile.lock': 'pipenv' };
const SETTINGS = /^(?:pyproject\.toml|setup\.cfg|setup\.py|tox\.ini|Pipfile|.*requirements.*\.txt)$/;
const TEST_FILE = /^(?:test_.*|.*_test)\.py$/;
const MAX_TEST_FOLDERS = 30;
const MAX_FILES_READ = 10;

function pythonChecks(folder: Folder): Found[] {
  const pytest = () => [testCheck('pytest', inEnvironment(folder, 'pytest') ?? 'pytest')];
  const python = () => inEnvironment(folder, 'python') ?? byPlatform('python3', 'python');
  if (asksForPytest(folder)) return pytest();
  if (mentions(folder, ['manage.py'], /django/i))
    return [testCheck('django test', `${python()} manage.py test`)];
  const files = testFiles(folder);
  if (files.length === 0) return [];
  if (inVirtualEnvironment(folder, 'pytest') || !usesOnlyUnittest(folder, files)) return pytest();
  const commands = new Set(files.map((file) => `${python()} -m unittest discover${findsFile(folder, file)}`));
  return [testCheck('unittest', [...commands].join(' && '))];
}

/** The model's shell has not activated the project's environment, so a bare program would miss it. */
function inEnvironment(folder: Folder, program: string): string | undefined {
  const manager = byFile(folder, MANAGERS);
  return manager ? `${manager} run ${program}` : inVirtualEnvironment(folder, program);
}

function inVirtualEnvironment(folder: Folder, program: string): string | undefined {
  const file = ['.venv', 'venv']
    .map((dir) => byPlatform(`${dir}/bin/${program}`, `${dir}/Scripts/${program}.exe`))
    .find(folder.exists);
  return file && byPlatform(file, file.replaceAll('/', '\\'));
}

function asksForPytest(folder: Folder): boolean {
  if (['pytest.ini', 'conftest.py', 'tests/conftest.py', 'test/conftest.py'].some(folder.exists)) return true;
  const settings = folder.list('.').filter((name) => SETTINGS.test(name));
  return mentions(folder, settings, /pytest/);
}

function testFiles(folder: Folder): string[] {
  const dirs = ['.', ...['tests', 'test'].filter(folder.exists)];
  for (const dir of dirs)
    if (dir !== '.' && dirs.length < MAX_TEST_FOLDERS)
      dirs.push(...subfolders(folder, dir).filter((path) => !/\/(?:\.|__|node_modules|fixtures)/.test(path)));
  return dirs
    .slice(0, MAX_TEST_FOLDERS)
    .flatMap((dir) =>
      folder.list(dir).flatMap((name) => (TEST_FILE.test(name) ? posix.join(dir, name) : [])),
    );
}

/** unittest would pass over a test that is written for pytest, and still succeed. */
function usesOnlyUnittest(folder: Folder, files: string[]): boolean {
  const sample = files.slice(0, MAX_FILES_READ);
  return (
    mentions(folder, sample, /TestCase\b/) &&
    !mentions(folder, sample, /\bpytest\b|^(?:async )?def test|^class Test\w*:/m)
  );
}

/** The arguments with which unittest finds a file: it descends only into packages. */
function findsFile(folder: Folder, file: string): string {
  let start = posix.dirname(file);
  while (start !== '.' && folder.exists(`${start}/__init__.py`)) start = posix.dirname(start);
  const pattern = posix.basename(file).startsWith('test') ? '' : ' -p "*_test.py"';
  return (start === '.' ? '' : ` -s ${argument(start)}`) + pattern;
}

export const discovery: Finder[] = [
  { find: pythonChecks, covers: (root, _, { name }) => name === pythonChecks(root)[0]?.name },
];
