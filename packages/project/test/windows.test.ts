// What differs on Windows and needs no Windows to show. `pnpm test:windows` has the rest.
import { spawnSync } from 'node:child_process';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { tryGit } from '../src/git.ts';
import { signalProcessTree } from '../src/processes.ts';
import { findBash, findPowerShell, joinCommandLines, locateProgram, spellVariable } from '../src/programs.ts';
import { findHome } from '../src/user-state.ts';

const files = vi.hoisted(() => new Set<string>());
vi.mock('node:fs', async (original) => ({ ...(await original()), existsSync: (path) => files.has(path) }));
vi.mock('node:child_process', () => ({ spawnSync: vi.fn() }));

const have = (...paths: string[]) => {
  for (const path of paths) files.add(path);
};

beforeEach(() => {
  files.clear();
  vi.mocked(spawnSync).mockReset().mockReturnValue({ status: 0 });
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
});
afterEach(() => vi.restoreAllMocks());

test('a variable is found in any case', () => {
  expect(spellVariable({ Path: '' }, 'PATH')).toBe('Path');
});

test("a program is taken from the PATH or the system's folder, and never from the project", () => {
  have('git.exe', 'C:\\Program Files\\Git\\cmd\\git.exe');
  const env = { Path: '.;;"C:\\Program Files\\Git\\cmd"', SYSTEMROOT: 'D:\\Win' };
  expect(locateProgram('git', env)).toBe('C:\\Program Files\\Git\\cmd\\git.exe');
  expect(locateProgram('taskkill', env)).toBe('D:\\Win\\System32\\taskkill.exe');
  expect(findPowerShell(env)).toBe('D:\\Win\\System32\\WindowsPowerShell\\v1.0\\powershell.exe');
});

test.each(['cmd', 'bin', 'mingw64\\bin'])(
  "bash is Git's and not WSL's, with Git\\%s on the PATH",
  (folder) => {
    const env = { Path: `C:\\Windows\\system32;C:\\Git\\${folder}` };
    have('C:\\Windows\\system32\\bash.exe', `C:\\Git\\${folder}\\git.exe`);
    expect(findBash(env)).toBeUndefined();
    have('C:\\Git\\bin\\bash.exe');
    expect(findBash(env)).toBe('C:\\Git\\bin\\bash.exe');
  },
);

test.each([
  ['npm test\n', 'npm test'],
  ['# Both.\r\nnpm run lint\r\n\r\nnpm test', 'npm run lint&& npm test'],
  ['npm run lint &&\n  npm test', 'npm run lint && npm test'],
  ['pytest \\\n  -q', 'pytest -q'],
  ['dir src\\\nnpm test', 'dir src\\&& npm test'],
])('cmd.exe gets all of %j', (command, line) => {
  expect(joinCommandLines(command)).toBe(line);
});

test('git is allowed long paths', () => {
  tryGit(['status'], { cwd: '.' });
  expect(vi.mocked(spawnSync).mock.calls[0][1]).toEqual(['-c', 'core.longpaths=true', 'status']);
});

test("Git Bash's own HOME does not move the user's state", () => {
  expect(findHome({ HOME: 'H:\\', USERPROFILE: 'C:\\Users\\a' })).toBe('C:\\Users\\a');
});

test.each([
  [0, []],
  [1, [[42, 'SIGKILL']]],
  [null, [[42, 'SIGKILL']]],
])('after taskkill has ended with %s, the signals are %j', (status, signals) => {
  const kill = vi.spyOn(process, 'kill').mockReturnValue(true);
  vi.mocked(spawnSync).mockReturnValue({ status });
  signalProcessTree(42, 'SIGKILL');
  expect(kill.mock.calls).toEqual(signals);
});

test('the id of a process that has exited is left alone, since another may have it now', () => {
  expect(signalProcessTree(42, 'SIGKILL', { hasEnded: true })).toBe(false);
  expect(spawnSync).not.toHaveBeenCalled();
});
