import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  chmodSync,
  existsSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { tempDir, writeFiles } from '../support/cli.ts';
import { checking, commit, git, ONE_CHECK, project, talk } from './support/bed.ts';

const FILES = { ...ONE_CHECK, 'ok.txt': '1', 'src/a.js': '1' };
const withChecks = (...verify) => ({ 'omk.config.json': JSON.stringify({ verify }) });

async function green(root = commit(project(FILES))) {
  const chat = await checking(root);
  expect((await chat.omk('verify')).exitCode).toBe(0);
  expect(await chat.missing()).not.toContain('Checks');
  return chat;
}

describe('a result goes stale, and names the file,', () => {
  test('with a change of mode', async () => {
    const chat = await green();
    chmodSync(join(chat.root, 'src/a.js'), 0o755);
    expect(await chat.missing()).toMatch(/stale.*\(src\/a\.js\).*\.gitignore/);
  });

  test.each([true, false])('with a file whose name is not UTF-8 (git program: %s)', async (hasGit) => {
    const root = commit(project(FILES));
    if (!hasGit) hideGit();
    const file = Buffer.concat([Buffer.from(`${root}/caf`), Buffer.from([0xe9]), Buffer.from('.js')]);
    writeFileSync(file, '1');
    const chat = await green(root);
    writeFileSync(file, '2');
    expect(await chat.missing()).toMatch(/stale.*caf.\.js/);
  });

  test.each(['--assume-unchanged', '--skip-worktree', '--split-index'])(
    'in spite of update-index %s',
    async (flag) => {
      const root = commit(project(FILES));
      git(root, 'update-index', flag, 'src/a.js');
      const chat = await green(root);
      chat.edit({ 'src/a.js': '2' });
      expect(await chat.missing()).toContain('(src/a.js)');
      expect(chat.brief()).toContain('+2');
    },
  );

  test.skipIf(process.getuid?.() !== 0)('in a repository that git calls unsafe', async () => {
    const root = commit(project(FILES));
    execFileSync('chown', ['-R', '65534', root]);
    vi.stubEnv('GIT_CONFIG_GLOBAL', '/dev/null');
    vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
    expect(() => git(root, 'status')).toThrow('dubious ownership');
    const chat = await green(root);
    chat.edit({ 'src/a.js': '2' });
    expect(await chat.missing()).toContain('(src/a.js)');
    expect(chat.brief()).toContain('+2');
  });

  test('in a repository of SHA-256, and in a subfolder of one', async () => {
    const top = tempDir({
      'app/omk.config.json': '{"verify":"true"}',
      'app/a.js': '1',
      'other.js': '1',
      '.gitignore': 'tmp',
    });
    git(top, 'init', '-q', '--object-format=sha256');
    const chat = await green(join(commit(top), 'app'));
    writeFiles(top, { 'other.js': '2', 'app/tmp/x': '' });
    expect(await chat.missing()).not.toContain('Checks');
    chat.edit({ 'a.js': '2' });
    expect(await chat.missing()).toContain('(a.js)');
    expect(chat.brief()).toContain('+2');
  });

  test('with a tracked file that is also ignored, and a file that becomes a folder', async () => {
    const root = project({ ...FILES, '.gitignore': 'gen/', 'gen/a.js': '1', 'gen/b.js': '1' });
    git(root, 'add', '-f', 'gen/a.js');
    const chat = await green(commit(root));
    git(root, 'add', '-f', 'gen/b.js');
    rmSync(join(root, 'src/a.js'));
    chat.edit({ 'gen/a.js': '2', 'src/a.js/b.js': '' });
    expect(await chat.missing()).toContain('(gen/a.js, gen/b.js, src/a.js, src/a.js/b.js)');
  });

  test.each([
    [{ run: 'true', cwd: 'api' }, true],
    [{ run: 'true', cwd: 'api/src' }, true],
    [{ run: 'true', paths: ['api/**/*.go'] }, true],
    [{ run: 'true', cwd: 'api' }, false],
    [{ run: 'true', paths: ['/api/src/a.go'] }, true],
    [{ run: 'true', paths: ['/api/src/a.go'] }, false],
  ])(
    'in an ignored folder that the check %j names (a repository: %s), which is progress too',
    async (check, isOwn) => {
      const root = commit(project({ ...withChecks(check), '.gitignore': 'api/\n', 'api/src/a.go': '1' }));
      if (isOwn) git(join(root, 'api'), 'init', '-q');
      const chat = await green(root);
      for (const text of ['2', '3', '4', '5']) {
        chat.edit({ 'api/src/a.go': text });
        expect(chat.stop().hold).toContain('(api/src/a.go)');
      }
      expect(chat.brief()).toContain('+++ b/api/src/a.go');
    },
  );

  test.each([
    ['/dist/app.js', true],
    ['/dist/app.js', false],
    ['app.js', true],
    ['**/dist/*.js', false],
  ])('in an ignored file that `paths` %s matches (with git: %s)', async (pattern, hasGit) => {
    const check = withChecks({ run: 'true', paths: [pattern, 'src/'] });
    const root = commit(project({ ...FILES, ...check, '.gitignore': 'dist/\n', 'dist/app.js': '1' }));
    if (!hasGit) hideGit();
    const chat = await green(root);
    chat.edit({ 'dist/other.css': '' });
    expect(await chat.missing()).not.toContain('Checks');
    chat.edit({ 'dist/app.js': '2' });
    expect(await chat.missing()).toContain('(dist/app.js)');
  });

  test('with an artifact in the source tree', async () => {
    const chat = talk(project(FILES));
    chat.type('$migrate add a column');
    await chat.omk('verify');
    chat.edit({ 'db/next.sql': 'DROP TABLE users;' });
    expect((await chat.omk('phase', 'done')).text).toContain('(db/next.sql)');
  });
});

describe('nothing goes stale', () => {
  test.each(['true', 'input', 'false'])(
    'with add, stash, pop and commit, under core.autocrlf=%s',
    async (autocrlf) => {
      const big = 'a line of text\n'.repeat(600_000);
      const root = project({ ...FILES, 'old.bin': `\0${big}`, 'crlf.js': 'a\r\nb\r\n' });
      git(root, 'config', 'core.autocrlf', autocrlf);
      writeFiles(commit(root), {
        'old.bin': `\0\0${big}`,
        'new.txt': big,
        'src/a.js': 'one\ntwo\n',
        'src/b.js': 'a\r\nb\r\n',
      });
      const chat = await green(root);
      chat.review('VERDICT: APPROVE');
      for (const commands of [
        ['stash -u', 'stash pop'],
        ['add -A'],
        ['stash', 'stash pop'],
        ['add -A', 'commit -m x'],
      ]) {
        for (const command of commands) git(root, ...command.split(' '));
        expect(await chat.missing()).toBe('');
      }
    },
  );

  test("and the user's index, refs and objects are not written", async () => {
    const root = commit(project(FILES));
    const state = () =>
      execFileSync('sh', ['-c', 'find .git -type f | sort | xargs cksum'], { cwd: root }).toString();
    const before = state();
    const chat = await green(root);
    chat.edit({ 'src/new.js': '1' });
    expect(chat.brief()).toContain('added: src/new.js');
    expect(state()).toBe(before);
    expect(readdirSync(join(root, '.omk/snapshots')).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });
});

test.each(['.gitignore', '.git/info/exclude'])(
  'a growing log is no progress, and is stale until %s has it',
  async (file) => {
    const chat = await green();
    chat.stop();
    const stops = [1, 2, 3].map(() => {
      appendFileSync(join(chat.root, 'server.log'), 'GET /\n');
      return chat.stop();
    });
    expect(stops[0].hold).toMatch(/stale.*\(server\.log\).*add it to \.gitignore/);
    expect(stops[2].notice).toContain('no progress');

    chat.type('$loop continue');
    chat.edit({ [file]: 'server.log\n' });
    await chat.omk('verify');
    appendFileSync(join(chat.root, 'server.log'), 'GET /\n');
    expect(await chat.missing()).not.toContain('Checks');
  },
);

describe('while verify runs', () => {
  const during = async (chat, files) => {
    const running = chat.omk('verify');
    chat.edit(files);
    return (await running).text;
  };

  test.each(['src/new.js', 'src/a.js', 'README.md', 'build/make.js'])(
    'a write to %s is an edit, every time',
    async (path) => {
      const chat = await checking(project({ ...withChecks('true'), 'src/a.js': '1', 'build/old.js': '' }));
      for (const text of ['2', '3', '4']) {
        expect(await during(chat, { [path]: text })).toContain(`run them again: ${path}`);
        expect(await chat.missing()).toContain(`(${path})`);
      }
    },
  );

  test('a report, a cache and a new build folder are output', async () => {
    const run =
      'mkdir -p dist coverage; for f in junit.xml dist/a.js coverage/x.html a.tsbuildinfo; do echo $$ > $f; done';
    const chat = await green(project(withChecks(run)));
    chat.review('VERDICT: APPROVE');
    await chat.omk('verify');
    expect((await chat.omk('phase', 'complete')).text).toContain('NO FILE was changed');
  });

  test('any other file is output once the checks have done the same to it again', async () => {
    const chat = await checking(project(withChecks('echo $$ > timings.json')));
    expect((await chat.omk('verify')).text).toContain('run them again: timings.json');
    await chat.omk('verify');
    expect(await chat.missing()).not.toContain('Checks');
  });
});

describe('a worktree', () => {
  const BROKEN = { ...withChecks('grep -q good a.js'), 'a.js': 'good' };

  async function inWorktree(where: (root: string) => string) {
    const chat = await checking(commit(project(BROKEN)));
    const dir = where(chat.root);
    git(chat.root, 'worktree', 'add', '-q', '--detach', dir);
    writeFiles(dir, { 'a.js': 'bad' });
    return { ...chat, dir, there: talk(dir) };
  }
  const inside = (root) => join(root, '.worktrees/x');

  test.each([
    ['inside the project, with commands from there', inside, 'there'],
    ['outside the project, with commands from there', () => join(tempDir(), 'x'), 'there'],
    ['with commands from the main checkout', inside, 'main'],
  ])('is followed %s', async (_, where, from) => {
    const chat = await inWorktree(where);
    const { omk } = from === 'there' ? chat.there : chat;
    chat.edit({ '.gitignore': '.worktrees/\n' });
    expect((await omk('verify')).text).toContain('FAIL');
    writeFiles(chat.dir, { 'a.js': 'good now' });
    commit(chat.dir);
    expect((await omk('verify')).exitCode).toBe(0);
    expect(chat.brief()).toMatch(/in this worktree[\s\S]*-good\n[\s\S]*\+good now/);
    chat.review('VERDICT: APPROVE');
    expect((await omk('phase', 'complete')).text).toMatch(/were in the worktree \S*x\n- 1 file was changed/);
  });

  test('that the harness moved the model to counts for progress', async () => {
    const root = commit(project(BROKEN));
    git(root, 'worktree', 'add', '-q', inside(root));
    const chat = await checking(root);
    for (const text of ['1', '2', '3', '4']) {
      writeFiles(inside(root), { 'a.js': text });
      expect(chat.send({ kind: 'stop', workDir: inside(root) }).hold).toContain(
        'in the worktree .worktrees/x',
      );
    }
  });

  test('is left once its work is merged', async () => {
    const chat = await inWorktree(inside);
    await chat.there.omk('verify');
    chat.edit({ 'a.js': 'good, merged' });
    expect((await chat.omk('verify')).text).toMatch(/PASS[\s\S]*do NOT cover the changes in \.worktrees\/x/);
    expect(chat.run().worktree).toBeUndefined();
  });

  test('is not followed when it is untouched, or was there before and is never entered', async () => {
    const root = commit(project(BROKEN));
    git(root, 'worktree', 'add', '-q', join(root, 'old'));
    const chat = await checking(root);
    writeFiles(root, { 'old/a.js': 'bad' });
    expect((await chat.omk('verify')).exitCode).toBe(0);
    chat.edit({ 'a.js': 'bad' });
    git(root, 'worktree', 'add', '-q', inside(root));
    expect((await talk(inside(root)).omk('verify')).text).toContain('FAIL');
  });
});

function hideGit() {
  const bin = tempDir();
  for (const name of ['cat', 'rm']) symlinkSync(`/bin/${name}`, join(bin, name));
  vi.stubEnv('PATH', bin);
}

test('a folder that is no repository has a diff too, and is not made one', async () => {
  const chat = await green(project(FILES, { withGit: false }));
  chat.edit({ 'src/a.js': '2', 'node_modules/x.js': '' });
  expect(chat.brief()).toMatch(/"files">\nchanged: src\/a\.js\n<[\s\S]*\+2/);
  expect(existsSync(join(chat.root, '.git'))).toBe(false);
});

test('with no git program the files are still compared, and the report says that there was no diff', async () => {
  const root = project(FILES);
  hideGit();
  const chat = await green(root);
  chat.edit({ 'src/a.js': '2' });
  expect(await chat.missing()).toContain('(src/a.js)');
  await chat.omk('verify');
  chat.review('VERDICT: APPROVE');
  expect((await chat.omk('phase', 'complete')).text).toMatch(/1 file was changed\n- there was no diff/);
});
