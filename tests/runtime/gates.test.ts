import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checking as checkingIn, git, ONE_CHECK, project, talk } from './support/bed.ts';

const checking = (files: Record<string, string> = { ...ONE_CHECK, 'ok.txt': '' }, options = {}) =>
  checkingIn(project(files, options));

describe('the machine', () => {
  test('takes only declared transitions, and names them', async () => {
    const chat = talk();
    chat.type('$loop fix it');
    for (const phase of ['complete', 'nowhere', 'constructor']) {
      expect(await chat.omk('phase', phase)).toMatchObject({
        exitCode: 1,
        text: expect.stringContaining('only to `checking`'),
      });
    }
    expect((await chat.omk('phase', 'checking')).text).toContain('CHECKING SECTION');
    expect(chat.run().history.map(({ phase }) => phase)).toEqual(['working', 'checking']);
  });

  test.each([
    '{"notes":1}',
    '{"other":1}',
    '{"phase":"complete"}',
    '{"evidence":{}}',
    '{"active":false}',
    '{"todos":[{"id":"9"}]}',
    '{"todos":{}}',
  ])('refuses to write %s', async (json) => {
    const chat = talk();
    chat.type('$loop fix it');
    const before = chat.run();
    expect((await chat.omk('write', json)).exitCode).toBe(1);
    expect(chat.run()).toEqual(before);
  });

  test('changes nothing for a caller that it cannot tell, and exits 2 on wrong usage', async () => {
    const chat = talk();
    chat.type('$loop fix it');
    const unknown = talk(chat.root, '');
    for (const args of [['phase', 'checking'], ['cancel'], ['start', 'loop', 'x'], ['write', '{}']])
      expect((await unknown.omk(...args)).exitCode).toBe(1);
    for (const args of [[], ['nope'], ['write', '{'], ['phase'], ['read', '--run']])
      expect((await unknown.omk(...args)).exitCode).toBe(2);
    expect((await unknown.omk('phase', 'checking', '--run', chat.run().run_id)).exitCode).toBe(0);
  });

  test('keeps to-dos in order, and one worker on a file', async () => {
    const chat = await checking();
    const write = async (...todos) => (await chat.omk('write', JSON.stringify({ todos }))).text;
    await write(
      { text: 'a', files: ['src/'] },
      { text: 'b', files: ['./src/b.js'] },
      { text: 'c', after: [1] },
    );
    expect(await write({ id: 3, status: 'doing' })).toContain('wait until 1');
    expect(await write({ id: 1, status: 'doing' }, { id: 2, status: 'doing' })).toContain('both work on');
    expect(await write({ id: 1, after: [3] })).toContain('wait for itself');
    await write();
    expect(await chat.missing()).toContain('To-dos are open: 1, 2, 3');
    await write(...[1, 2, 3].map((id) => ({ id, status: 'done' })));
    expect(await chat.missing()).not.toContain('To-dos');
  });

  test.each([
    ['src/**', 1],
    ['src/*', 1],
    ['.', 1],
    ['lib/../src//a.js', 1],
    ['src/a.json', 0],
    ['src/*.css', 0],
  ])('lets one worker have %s while another has src/a.js: exit code %i', async (file, exitCode) => {
    const chat = await checking();
    const todos = [file, 'src/a.js'].map((path) => ({ text: path, status: 'doing', files: [path] }));
    expect((await chat.omk('write', JSON.stringify({ todos }))).exitCode).toBe(exitCode);
  });

  test('stops when one failure has come three times', async () => {
    const chat = talk(project({ 'omk.config.json': '{"verify":"cat error.txt; echo took 0.$$ s; exit 1"}' }));
    chat.type('$qa x');
    for (const error of ['expected 1', 'expected 2', 'expected 1']) {
      chat.edit({ 'error.txt': error });
      await chat.omk('verify');
      expect([
        (await chat.omk('phase', 'stuck')).exitCode,
        (await chat.omk('phase', 'testing')).exitCode,
      ]).toEqual([1, 0]);
    }
    await chat.omk('verify');
    expect([
      (await chat.omk('phase', 'testing')).exitCode,
      (await chat.omk('phase', 'stuck')).exitCode,
    ]).toEqual([1, 0]);
    expect(chat.run().status).toBe('failed');
  });
});

describe('checks', () => {
  test.each([true, false])(
    'go stale with any edit, but not with an ignored file (git: %s)',
    async (withGit) => {
      const chat = await checking({ ...ONE_CHECK, 'ok.txt': '1', '.gitignore': 'out/\n' }, { withGit });
      expect((await chat.omk('verify')).exitCode).toBe(0);
      chat.edit({ 'out/x': '', 'ok.txt': '1' });
      expect(await chat.missing()).not.toContain('Checks');
      for (const change of [
        () => chat.edit({ 'ok.txt': '2' }),
        () => chat.edit({ 'new/文 件': '' }),
        () => rmSync(join(chat.root, 'new/文 件')),
      ]) {
        change();
        expect(await chat.missing()).toContain('"test" is stale');
        await chat.omk('verify');
      }
    },
  );

  test('stay fresh through a commit, and see into a nested repository', async () => {
    const chat = await checking({ ...ONE_CHECK, 'ok.txt': '1', 'lib/a': '1' });
    git(join(chat.root, 'lib'), 'init');
    git(join(chat.root, 'lib'), 'add', '-A');
    git(join(chat.root, 'lib'), 'commit', '-m', 'x');
    await chat.omk('verify');
    git(chat.root, 'add', '-A');
    git(chat.root, 'commit', '-m', 'x');
    expect(await chat.missing()).not.toContain('Checks');
    chat.edit({ 'lib/a': '2' });
    expect(await chat.missing()).toContain('stale');
  });

  test("never make a hook run the repository's own programs", async () => {
    const chat = await checking({ ...ONE_CHECK, 'ok.txt': '1', '.gitattributes': '* filter=x\n' });
    git(chat.root, 'add', '-A');
    for (const key of ['core.fsmonitor', 'filter.x.clean'])
      git(chat.root, 'config', key, 'touch .git/ran; cat');
    chat.edit({ 'ok.txt': '2' });
    expect(chat.stop().hold).toBeDefined();
    expect(existsSync(join(chat.root, '.git/ran'))).toBe(false);
  });

  test('are fixed when the run starts, and record command, exit code and log', async () => {
    const chat = await checking({ 'omk.config.json': '{"verify":"echo broken; exit 3"}' });
    chat.edit({ 'omk.config.json': '{"verify":"true"}' });
    expect(await chat.omk('verify')).toMatchObject({ exitCode: 1, text: expect.stringContaining('broken') });
    const [result] = chat.run().evidence.checks;
    expect(result).toMatchObject({ run: 'echo broken; exit 3', exit_code: 3 });
    expect(readFileSync(join(chat.root, result.log), 'utf8')).toBe('broken\n');
  });

  test('have their own folder, paths and time limit', async () => {
    const verify = [
      { name: 'api', run: 'cat a.js', cwd: 'api', paths: ['api/'] },
      { name: 'slow', run: 'sleep 60 & sleep 60', timeoutSeconds: 0.2 },
    ];
    const chat = await checking({ 'omk.config.json': JSON.stringify({ verify }), 'api/a.js': '' });
    expect((await chat.omk('verify')).text).toMatch(/PASS cat a.js\nFAIL sleep.*timed out/);
    chat.edit({ 'web/b.js': '' });
    expect(await chat.missing()).not.toContain('"api"');
    chat.edit({ 'api/a.js': '2' });
    expect(await chat.missing()).toContain('"api" is stale');
  });

  test.each([[['./api', 'ok.txt']], [['no-such-folder/']]])('go stale with the paths %j', async (paths) => {
    const verify = [{ name: 'api', run: 'true', paths }];
    const chat = await checking({
      'omk.config.json': JSON.stringify({ verify }),
      'api/a.js': '',
      'ok.txt': '',
    });
    await chat.omk('verify');
    expect(await chat.missing()).not.toContain('Checks');
    chat.edit({ 'api/a.js': '2' });
    expect(await chat.missing()).toContain('"api" is stale');
  });

  test('are not invalidated by their own output, but are by an edit made while they run', async () => {
    const chat = await checking({
      'omk.config.json': '{"verify":"echo $$ >> report.txt; sleep 0.3"}',
      'a.js': '1',
    });
    for (const _ of [1, 2]) {
      await chat.omk('verify');
      expect(await chat.missing()).not.toContain('Checks');
    }
    const running = chat.omk('verify');
    chat.edit({ 'a.js': '2' });
    expect((await running).text).toContain('changed while the checks ran, so run them again: a.js');
    expect(await chat.missing()).toContain('stale');
  });

  test.each([
    [
      {
        'package.json': '{"scripts":{"test":"x","build":"x","typecheck":"x","lint":"x","dev":"x"}}',
        'pnpm-lock.yaml': '',
      },
      ['pnpm run build', 'pnpm run typecheck', 'pnpm run lint', 'pnpm run test'],
    ],
    [{ 'package.json': '{"packageManager":"yarn@4.0.0","scripts":{"test":"x"}}' }, ['yarn run test']],
    [{ 'package.json': '{"scripts":{"test":"echo \\"Error: no test specified\\" && exit 1"}}' }, []],
    [{ 'Cargo.toml': '', 'go.mod': '' }, ['cargo test --no-fail-fast', 'go vet ./...', 'go test ./...']],
    [{ 'tests/test_a.py': '' }, ['pytest']],
    [{ Makefile: 'lint := x\ntest: all\n\ttrue\n' }, ['make test']],
    [{ GNUmakefile: 'lint check: all\n\techo build: done\n' }, ['make lint', 'make check']],
    [
      { 'package.json': '{"scripts":{"lint":"x"}}', Makefile: 'lint:\ntest:\n' },
      ['npm run lint', 'make test'],
    ],
    [{ 'package.json': '{"scripts":{"test":"x"}}', Makefile: 'lint:\ntest:\n' }, ['npm run test']],
    [{ 'package.json': '{"name":"a" "scripts":{"build":"x",}}' }, ['npm run build']],
    [{ 'pytest.ini': '', 'poetry.lock': '' }, ['poetry run pytest']],
    [{ 'pytest.ini': '', '.venv/bin/pytest': '' }, ['.venv/bin/pytest']],
  ])('are found in %j', async (files, commands) => {
    expect((await checking(files)).run().checks.map(({ run }) => run)).toEqual(commands);
  });
});

describe('a waiver', () => {
  async function asked(chat, reply) {
    await chat.omk('wait');
    chat.type(reply);
  }

  test('is the only way past "no checks found", and shows in the final report', async () => {
    const chat = await checking({});
    expect((await chat.omk('verify')).exitCode).toBe(1);
    for (const reply of ['no', 'should I waive checks?', "don't waive checks"]) await asked(chat, reply);
    chat.review('VERDICT: APPROVE');
    expect(await chat.missing()).toContain('"waive checks"');
    await asked(chat, 'waive checks');
    expect((await chat.omk('phase', 'complete')).text).toContain(
      'WAIVED by the user: checks (no checks were found)',
    );
  });

  test('passes a check that failed before the work began', async () => {
    const chat = await checking(ONE_CHECK);
    await chat.omk('verify');
    chat.edit({ a: '' });
    chat.review('VERDICT: APPROVE');
    expect(await chat.missing()).toContain('"waive test"');
    await asked(chat, 'waive test');
    expect(await chat.missing()).toContain('"test" is stale');
    await chat.omk('verify');
    expect((await chat.omk('phase', 'complete')).text).toContain(
      'WAIVED by the user: test (it was failing before the work began)',
    );
  });

  test('does not pass a check that the work broke', async () => {
    const chat = await checking();
    await chat.omk('verify');
    rmSync(join(chat.root, 'ok.txt'));
    await chat.omk('verify');
    await asked(chat, 'waive test');
    expect(await chat.missing()).toContain('"test" failed');
  });

  test('does not pass a check that was seen green and then broken through an ignored file', async () => {
    const chat = await checking({ ...ONE_CHECK, 'ok.txt': '', '.gitignore': 'ok.txt\n' });
    expect((await chat.omk('verify')).exitCode).toBe(0);
    rmSync(join(chat.root, 'ok.txt'));
    await chat.omk('verify');
    await asked(chat, 'waive test');
    expect(await chat.missing()).toContain('"test" failed');
  });
});

test("a role's approval is its own latest verdict, on the files as it found them", async () => {
  const chat = await checking();
  await chat.omk('verify');
  chat.send({ kind: 'subagent-stop', id: 'x', role: 'other', report: 'VERDICT: APPROVE' });
  expect(await chat.missing()).toContain('has not reviewed');
  for (const [report, gap] of [
    ['Looks fine.', 'no clear verdict'],
    ['VERDICT: REJECT', 'rejected'],
  ]) {
    chat.review('VERDICT: APPROVE');
    chat.review(report);
    expect(await chat.missing()).toContain(gap);
  }
  chat.review('VERDICT: APPROVE', () => chat.edit({ a: '' }));
  expect(await chat.missing()).toContain('approval is stale');
  await chat.omk('verify');
  chat.review('VERDICT: APPROVE');
  expect((await chat.omk('phase', 'complete')).exitCode).toBe(0);
  expect(chat.run()).toMatchObject({ active: false, phase: 'complete', completed_at: expect.any(String) });
});
