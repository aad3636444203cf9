import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { applyUndo, planUndo } from '@omk-skills/history';
import { describe, expect, test } from 'vitest';
import { commit, git, project, talk } from '../runtime/support/bed.ts';
import { CLI, tempDir, writeFiles } from '../support/cli.ts';
import { requireTool } from '../support/tools.ts';
import { CHINESE, cli, FILES, filesOf, finish, finished, hideGit, looping, read } from './support.ts';

const edited = () => finished((chat) => chat.edit({ 'src/a.js': 'the run\n', 'new/c.js': 'the run\n' }));

/** A run that did `work` and was cancelled, with the files as they were before. */
function cancelled(root: string, work: () => void) {
  const before = filesOf(root);
  const chat = looping(root);
  work();
  chat.type('$cancel');
  return before;
}

describe('asking first', () => {
  test('shows the plan and changes nothing without a terminal or --yes', async () => {
    const { root } = await edited();
    const after = filesOf(root);
    expect(cli(root, 'undo')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('  delete    new/c.js\n  restore   src/a.js\n'),
      stderr: expect.stringContaining('Add --yes'),
    });
    expect(cli(root, 'undo', CHINESE).stdout).toContain('  删除      new/c.js\n');
    expect(filesOf(root)).toEqual(after);
  });

  test.runIf(process.platform === 'linux')('takes only a yes at a terminal', async (context) => {
    const script = requireTool(context, 'script');
    const { root } = await edited();
    const answer = (input: string) =>
      spawnSync(script, ['-qec', '"$NODE" "$CLI" undo', '/dev/null'], {
        cwd: root,
        input,
        env: { PATH: process.env.PATH, NODE: process.execPath, CLI },
      }).status;
    expect([answer('\n'), read(root, 'src/a.js')]).toEqual([1, 'the run\n']);
    expect([answer('y\n'), read(root, 'src/a.js')]).toEqual([0, 'one\n']);
  });

  test('keeps a file that is edited while the question is open', async () => {
    const { root, edit } = await edited();
    const plan = planUndo(root);
    edit({ 'src/a.js': 'mine\n' });
    expect(applyUndo(plan)).toMatchObject({ changed: 1, left: [{ path: 'src/a.js', reason: 'edited' }] });
    expect(read(root, 'src/a.js')).toBe('mine\n');
  });
});

test('a file edited since, the index and commits are left alone, and it says so', async () => {
  const { root, edit } = await edited();
  commit(root);
  edit({ 'new/c.js': 'mine\n' });
  const { status, stdout } = cli(root, 'undo --yes');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /leave +new\/c\.js +\(it was edited since\)\nGit's index and commits are left alone/,
  );
  expect([read(root, 'src/a.js'), read(root, 'new/c.js')]).toEqual(['one\n', 'mine\n']);
  expect(git(root, 'status', '--short')).toBe(' M new/c.js\n M src/a.js\n');

  expect(cli(root, `${/undo undo-\w+/.exec(stdout)} --yes`).status).toBe(0);
  expect(read(root, 'src/a.js')).toBe('the run\n');
});

test('--to goes to the last green snapshot, also after an undo to the start', async () => {
  const chat = looping();
  chat.edit({ 'src/a.js': 'green\n', 'came-and-went.js': '' });
  await chat.omk('verify');
  const green = filesOf(chat.root);
  chat.edit({ 'src/a.js': 'red\n', 'late.js': '' });
  for (const path of ['ok.txt', 'came-and-went.js']) rmSync(join(chat.root, path));
  await chat.omk('verify');
  expect(cli(chat.root, 'undo --yes').stderr).toContain(`omk-skills cancel ${chat.id}`);
  cli(chat.root, 'cancel');

  const [, id] = /\| `(\w+)` .*checks passed/.exec(cli(chat.root, 'report').stdout);
  for (const to of [id, id.slice(0, 7)]) {
    expect(cli(chat.root, `undo --yes --to ${to}`).status).toBe(0);
    expect(filesOf(chat.root)).toEqual(green);
    cli(chat.root, 'undo --yes');
    expect(git(chat.root, 'status', '--short')).toBe('');
  }
  expect(cli(chat.root, 'undo --to nope')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('report'),
  });
});

test('a large file is restored if it is committed or only moved, and is named if not', () => {
  const big = (letter: string) => letter.repeat(2e6);
  const root = commit(project({ ...FILES, 'committed.bin': big('a') }));
  writeFiles(root, { 'moved.bin': `${big('b')}b`, 'lost.bin': big('c') });
  const before = cancelled(root, () => {
    writeFiles(root, { 'committed.bin': 'small', 'lost.bin': 'small' });
    renameSync(join(root, 'moved.bin'), join(root, 'elsewhere.bin'));
  });
  expect(cli(root, 'undo --yes')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/leave +lost\.bin +\(cannot be restored: it was over 1 MB/),
  });
  expect(filesOf(root)).toEqual({ ...before, 'lost.bin': expect.stringContaining('small') });
});

test('without git, an added file is removed and an edited one is kept', () => {
  const root = project(FILES);
  hideGit();
  const before = cancelled(root, () => writeFiles(root, { 'new/c.js': '', 'src/a.js': 'the run\n' }));
  expect(cli(root, 'undo --yes').status).toBe(1);
  expect(filesOf(root)).toEqual({ ...before, 'src/a.js': expect.stringContaining('the run') });
});

test('line endings come back as they were on disk, under core.autocrlf', () => {
  const root = project({ 'dos.txt': 'a\r\nb\r\n', 'unix.txt': 'a\nb\n', 'gone.txt': 'c\r\n' });
  git(root, 'config', 'core.autocrlf', 'true');
  const before = cancelled(commit(root), () => {
    writeFiles(root, { 'dos.txt': 'x\n', 'unix.txt': 'x\r\n' });
    rmSync(join(root, 'gone.txt'));
  });
  cli(root, 'undo --yes');
  expect(filesOf(root)).toEqual(before);
});

test('a file is never deleted because the run stopped ignoring it', () => {
  const root = commit(project({ ...FILES, '.gitignore': '.env\n', '.env': 'SECRET=1\n' }));
  const before = cancelled(root, () => writeFiles(root, { '.gitignore': 'src/\n' }));
  expect(cli(root, 'undo --yes').stdout).toMatch(/leave +\.env/);
  expect(filesOf(root)).toEqual(before);
});

test('nothing is written through a link that has taken the place of a folder', () => {
  const [root, outside] = [commit(project(FILES)), tempDir()];
  cancelled(root, () => rmSync(join(root, 'src'), { recursive: true }));
  symlinkSync(outside, join(root, 'src'));
  expect(cli(root, 'undo --yes')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('in its place'),
  });
  expect(filesOf(outside)).toEqual({});
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 comes back', () => {
  const root = project(FILES);
  const file = Buffer.from(`${root}/caf\xe9`, 'latin1');
  writeFileSync(file, 'mine');
  const chat = looping(root);
  rmSync(file);
  chat.type('$cancel');
  cli(root, 'undo --yes');
  expect(readFileSync(file, 'utf8')).toBe('mine');
});

test('an older run is undone without the work of a later one', async () => {
  const first = await edited();
  await finished((chat) => chat.edit({ 'src/b.js': 'later\n', 'new/c.js': 'later\n' }), first.root);
  cli(first.root, `undo ${first.id} --yes`);
  expect(['src/a.js', 'src/b.js', 'new/c.js'].map((path) => read(first.root, path))).toEqual([
    'one\n',
    'later\n',
    'later\n',
  ]);
});

test("a run's worktree is undone, and from another checkout only by the run's id", async () => {
  const chat = looping();
  const [dir, other] = [join(tempDir(), 'x'), join(tempDir(), 'y')];
  git(chat.root, 'worktree', 'add', '-q', '--detach', dir);
  writeFiles(dir, { 'new.js': '' });
  await talk(dir).omk('verify');
  await finish(chat);
  git(chat.root, 'worktree', 'add', '-q', '--detach', other);
  expect(cli(other, 'undo --yes')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`undo ${chat.id}`),
  });
  expect(existsSync(join(dir, 'new.js'))).toBe(true);
  expect(cli(dir, 'undo --yes').status).toBe(0);
  expect(existsSync(join(dir, 'new.js'))).toBe(false);
});

describe('what git has no record of', () => {
  test('the permissions of a deleted file come back', () => {
    const root = project(FILES);
    chmodSync(join(root, 'src/a.js'), 0o600);
    const before = cancelled(root, () => rmSync(join(root, 'src/a.js')));
    cli(root, 'undo --yes');
    expect(filesOf(root)).toEqual(before);
  });

  test.fails('a folder that was empty stays', () => {
    const root = project(FILES);
    mkdirSync(join(root, 'empty'));
    const before = cancelled(root, () => writeFiles(root, { 'empty/a.js': '' }));
    cli(root, 'undo --yes');
    expect(filesOf(root)).toEqual(before);
  });
});
