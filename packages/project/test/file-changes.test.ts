// Windows' refusals are played here by a stand-in for node:fs. `pnpm test:windows` meets the real ones.
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { copyTree, removeFile, removeIfEmpty, removeTree } from '../src/file-changes.ts';
import { writeWhole } from '../src/files.ts';
import { acquireLock } from '../src/lock.ts';

const held = vi.hoisted(() => ({ file: '', until: 0 }));
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const refusing =
    (name: 'renameSync' | 'unlinkSync') =>
    (...paths: [string, string]) => {
      if (paths.map(String).includes(held.file) && performance.now() < held.until)
        throw Object.assign(new Error(`EPERM: ${name}`), { code: 'EPERM' });
      return fs[name](...paths);
    };
  return { ...fs, renameSync: refusing('renameSync'), unlinkSync: refusing('unlinkSync') };
});

let dir: string;
let file: string;
let now = 0;
const holdFor = (milliseconds: number) => Object.assign(held, { file, until: now + milliseconds });
const playPlatform = (platform: NodeJS.Platform) =>
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);

beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), 'omk-changes-'));
  file = join(dir, 'state.json');
  writeFileSync(file, 'old');
  now += 3_600_000;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.spyOn(Atomics, 'wait').mockImplementation((_array, _index, _value, milliseconds = 0) => {
    now += milliseconds;
    return 'timed-out';
  });
  playPlatform('win32');
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(dir, { recursive: true, force: true });
});

test('a file is replaced once its lock has passed', () => {
  holdFor(8000);
  writeWhole(file, 'new');
  expect([readFileSync(file, 'utf8'), readdirSync(dir)]).toEqual(['new', ['state.json']]);
});

test.each([
  ['a file', () => removeFile(file)],
  ['a folder', () => removeTree(dir)],
])('%s is removed once the lock has passed', (_what, remove) => {
  holdFor(8000);
  remove();
  expect(statSync(file, { throwIfNoEntry: false })).toBeUndefined();
});

test('a lock that stays is named, and leaves the old file and no draft', () => {
  holdFor(60_000);
  expect(() => writeWhole(file, 'new')).toThrow(`${file} is held open by another program`);
  expect([readFileSync(file, 'utf8'), readdirSync(dir)]).toEqual(['old', ['state.json']]);
});

test('many files that stay locked cost one long wait', () => {
  holdFor(600_000);
  const start = now;
  for (let count = 0; count < 20; count++) expect(() => removeFile(file)).toThrow('held open');
  expect(now - start).toBeLessThan(20_000);
});

test('our own lock does not go stale while its holder waits', () => {
  const lockFile = join(dir, 'lock');
  const lock = acquireLock(lockFile);
  utimesSync(lockFile, 0, 0);
  holdFor(100);
  writeWhole(file, 'new');
  expect(statSync(lockFile).mtimeMs).toBeGreaterThan(0);
  lock.release();
  expect(readdirSync(dir)).toEqual(['state.json']);
});

test('elsewhere a refusal is final, and leaves no draft either', () => {
  playPlatform('linux');
  holdFor(100);
  expect(() => writeWhole(file, 'new')).toThrow('EPERM');
  expect(readdirSync(dir)).toEqual(['state.json']);
});

test('a tree is copied and removed without following its links', () => {
  playPlatform('linux');
  mkdirSync(join(dir, '来源/sub'), { recursive: true });
  writeFileSync(join(dir, '来源/sub/run.sh'), 'text', { mode: 0o755 });
  writeFileSync(join(dir, '来源/unwanted'), '');
  symlinkSync('..', join(dir, '来源/up'));
  copyTree(join(dir, '来源'), join(dir, 'copy'), (path) => !path.endsWith('unwanted'));
  expect(readdirSync(join(dir, 'copy'))).toEqual(['sub', 'up']);
  expect(readlinkSync(join(dir, 'copy/up'))).toBe('..');
  expect(statSync(join(dir, 'copy/sub/run.sh')).mode & 0o100).toBe(0o100);
  expect(removeIfEmpty(join(dir, 'copy'))).toBe(false);
  removeTree(join(dir, 'copy'));
  expect(readdirSync(dir).sort()).toEqual(['state.json', '来源']);
});
