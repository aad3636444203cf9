import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { apply, recover } from '@omk-skills/installer';
import { describe, expect, it, vi } from 'vitest';
import { tempDir } from '../support/cli.ts';
import { IS_QUICK } from '../support/full.ts';
import { snapshot } from '../support/snapshot.ts';
import { installer } from './support/in-process.ts';
import { skill } from './support/user.ts';

const disk = vi.hoisted(() => ({ writesLeft: Infinity, staysDown: false, failed: false }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const failing =
    (name) =>
    (path, ...rest) => {
      if (disk.failed && disk.staysDown) throw new Error('killed');
      if (disk.writesLeft-- !== 0) return fs[name](path, ...rest);
      disk.failed = true;
      if (name === 'writeFileSync') fs.writeFileSync(path, rest[0].slice(0, rest[0].length / 2), rest[1]);
      throw new Error('ENOSPC: no space left on device');
    };
  const writers = [
    'writeFileSync',
    'renameSync',
    'unlinkSync',
    'rmdirSync',
    'mkdirSync',
    'chmodSync',
    'appendFileSync',
  ];
  return { ...fs, ...Object.fromEntries(writers.map((name) => [name, failing(name)])) };
});

/** Runs the action on a disk that fails at that write, and returns the error, if it got that far. */
function failAt(write, staysDown, action) {
  Object.assign(disk, { writesLeft: write, staysDown, failed: false });
  try {
    return void action();
  } catch (error) {
    return error;
  } finally {
    Object.assign(disk, { writesLeft: Infinity, failed: false });
  }
}

const theirs = {
  '.codex/hooks.json': '{ "hooks": { "Stop": [] } } // mine',
  '.dsh/cordis.patch.yml': '- id: a # mine\n',
};
const older = () => installer({ 'old/SKILL.md': skill('old'), 'cancel/a': 'A file.', 'cancel/b/c': '' });
const newer = () => installer({ 'new/SKILL.md': skill('new'), 'cancel/a/c': '', 'cancel/b': 'A file.' });

/** `pnpm test:full` tries each write. */
const WRITES_APART = IS_QUICK ? 11 : 1;

describe.each([
  ['an install', false, 'install'],
  ['an upgrade', true, 'install'],
  ['an uninstall', true, 'uninstall'],
])('%s', (_, isInstalled, action) => {
  it.each([
    ['that fails at any write is rolled back', false],
    ['that is killed at any write is undone by the next run', true],
  ])('%s', (_, killed) => {
    const [home, tool] = [tempDir(theirs), newer()];
    const pristine = snapshot(home);
    if (isInstalled) older().install(home);
    const before = snapshot(home);

    let write = 0;
    for (; ; write += WRITES_APART) {
      const error = failAt(write, killed, () => tool[action](home));
      if (!error) break;
      expect(error.message).toMatch(
        killed ? /run the command again/ : /no space left on device\. Everything is as it was/,
      );
      if (killed) expect(recover(home)).toBe(true);
      expect(snapshot(home), `at write ${write}`).toEqual(before);
    }
    expect(write).toBeGreaterThan(50);
    tool.uninstall(home);
    expect(snapshot(home)).toEqual(pristine);
  });
});

it('does not overwrite a config that changed between the plan and the write', () => {
  const home = tempDir(theirs);
  const plans = installer().plans(home);
  writeFileSync(join(home, '.dsh/cordis.patch.yml'), '- id: b\n');
  const before = snapshot(home);
  expect(() => apply(plans, home)).toThrow(/cordis\.patch\.yml was changed by something else/);
  expect(snapshot(home)).toEqual(before);
});

it('keeps an edit that was made after a run was killed', () => {
  const [home, tool] = [tempDir(theirs), installer()];
  const hooks = join(home, '.codex/hooks.json');
  for (let write = 0; !readFileSync(hooks, 'utf8').includes('omk.cjs'); write++)
    failAt(write * 10, true, () => tool.install(home));
  writeFileSync(hooks, readFileSync(hooks, 'utf8').replace('// mine', '// edited'));
  tool.install(home);
  tool.uninstall(home);
  expect(readFileSync(hooks, 'utf8')).toMatch(/^(?!.*omk).*\/\/ edited$/s);
});

it('waits its turn while another run is at work', () => {
  const home = tempDir({ [`.omk-skills-journal-${process.ppid}.json`]: '' });
  const before = snapshot(home);
  expect(() => installer().install(home)).toThrow(/Another omk-skills is changing these files/);
  expect(snapshot(home)).toEqual(before);
});
