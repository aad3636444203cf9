// What is in `.omk/`, and what may leave it.
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { readDiff } from '@omk-skills/history';
import { describe, expect, test, vi } from 'vitest';
import { commit, git, launch, project, talk } from '../runtime/support/bed.ts';
import { tempDir, writeFiles } from '../support/cli.ts';
import { cli, FILES, filesOf, finished, looping, undoNow } from './support.ts';

const KEY = 'TOKEN=hunter2-hunter2\n';
const listOurs = (root: string) =>
  ['', ...readdirSync(join(root, '.omk'), { recursive: true })].map((path) => ({
    path,
    stats: statSync(join(root, '.omk', path)),
  }));

test.skipIf(process.platform === 'win32')('.omk/ and all in it are private to the user', async () => {
  const root = commit(project(FILES));
  writeFiles(root, { '.env': KEY });
  mkdirSync(join(root, '.omk'), 0o755);
  await finished((chat) => chat.edit({ 'src/a.js': 'the run\n' }), root);
  undoNow(root);
  expect(
    listOurs(root)
      .filter(({ stats }) => stats.mode & 0o077)
      .map(({ path }) => path),
  ).toEqual([]);
});

test.each([
  ['a line is added to .env', '.env', '', (root) => writeFiles(root, { '.env': `${KEY}MORE=1\n` })],
  ['a key file is deleted', 'deploy/id_ed25519', '', (root) => rmSync(join(root, 'deploy/id_ed25519'))],
  ['.env is renamed', '.env', '', (root) => renameSync(join(root, '.env'), join(root, 'settings.txt'))],
  ['.env is copied', '.env', '', (root) => copyFileSync(join(root, '.env'), join(root, 'env.backup'))],
  [
    'an ignored .env is copied into a sample, and edited',
    '.env',
    '.env\n',
    (root) => writeFiles(root, { '.env.example': `# Fill these in\r\n${KEY.trim()}\r\nPORT=3000\r\n` }),
  ],
  [
    'an ignored file is copied',
    'local.js',
    'local.js\n',
    (root) => copyFileSync(join(root, 'local.js'), join(root, 'src/config.js')),
  ],
  [
    '.gitignore is rewritten',
    'local.js',
    'local.js\n',
    (root) => writeFiles(root, { '.gitignore': '', 'local.js': `${KEY}// @ts-ignore hunter2\n` }),
  ],
  [
    'an ignored file is added by force',
    'local.js',
    'local.js\n',
    (root) => git(root, 'add', '-f', 'local.js'),
  ],
  [
    'an ignored file is moved',
    'local.js',
    'local.js\n',
    (root) => renameSync(join(root, 'local.js'), join(root, 'src/config.js')),
  ],
])('no brief, diff or report has the keys when %s', (_, path, rules, work) => {
  const root = commit(project({ ...FILES, '.gitignore': rules }));
  writeFiles(root, { [path]: KEY });
  const chat = looping(root);
  work(root);
  chat.edit({ 'src/a.js': 'the run\n' });
  const brief = chat.brief();
  expect(brief).toMatch(/may hold keys[\s\S]*\+the run/);
  const { patch, withheld } = readDiff(root);
  expect(withheld).not.toEqual([]);
  expect(brief + patch + cli(root, 'report --json').stdout).not.toContain('hunter2');
});

test('nor does a doubt that is found after a failure quote a file that was ignored', async () => {
  const root = commit(project({ ...FILES, '.gitignore': 'local.test.js\n' }));
  writeFiles(root, { 'local.test.js': "test.only('logs in with hunter2', () => {});\n" });
  const chat = looping(root);
  await chat.omk('verify');
  rmSync(join(root, 'ok.txt'));
  await chat.omk('phase', 'checking');
  await chat.omk('verify');
  chat.edit({ 'ok.txt': '', '.gitignore': '' });
  await chat.omk('verify');
  const brief = chat.brief();
  expect(brief).toMatch(/prove less[\s\S]*local\.test\.js:1/);
  expect(brief).not.toContain('hunter2');
});

test('a sample of a credentials file, and code about credentials, are in the diff', () => {
  const chat = looping();
  chat.edit({ '.env.example': 'TOKEN=\n', 'src/credentials.js': 'read();\n' });
  expect(readDiff(chat.root).withheld).toEqual([]);
});

test('so is an edit of the sample that .env was made from, and a file that shares a line with .env', () => {
  const settings = 'HOST=localhost\nPORT=3000\n';
  const root = commit(project({ ...FILES, '.gitignore': '.env\n', '.env.example': `${settings}TOKEN=\n` }));
  writeFiles(root, { '.env': settings + KEY });
  looping(root).edit({ '.env.example': `${settings}TOKEN=\nREGION=north\n`, 'README.md': 'PORT=3000\n' });
  expect(readDiff(root).withheld).toEqual([]);
});

test('undo --to keeps the only copy of an ignored file that was moved and edited', async () => {
  const root = commit(project({ ...FILES, '.gitignore': 'local.js\n' }));
  writeFiles(root, { 'local.js': KEY });
  const chat = looping(root);
  chat.edit({ 'src/a.js': 'the run\n' });
  await chat.omk('phase', 'checking');
  const to = chat.run().history.at(-1).tree;
  rmSync(join(root, 'local.js'));
  chat.edit({ 'src/config.js': `${KEY}MORE=1\n` });
  chat.type('$cancel');
  expect(undoNow(root, undefined, { to })).toEqual({ 'src/config.js': 'only-copy' });
});

test.skipIf(process.platform === 'win32')(
  'undo restores permissions, whether or not the content changed',
  () => {
    const root = project({ ...FILES, '.env': KEY });
    for (const path of ['.env', 'src/a.js', 'src/b.js']) chmodSync(join(root, path), 0o600);
    const before = filesOf(root);
    const chat = looping(root);
    rmSync(join(root, '.env'));
    chat.edit({ 'src/a.js': 'the run\n' });
    for (const path of ['src/a.js', 'src/b.js']) chmodSync(join(root, path), 0o664);
    chat.type('$cancel');
    undoNow(root);
    expect(filesOf(root)).toEqual(before);
  },
);

test.each([
  ['the home folder', (home) => home],
  ['one above it', dirname],
])('no workflow starts in %s', (_, choose) => {
  const home = join(tempDir({ 'me/.ssh/id_rsa': KEY }), 'me');
  vi.stubEnv('HOME', home);
  expect(talk(choose(home)).type('$loop fix it').notice).toContain(
    "Open the conversation in a project's own folder",
  );
  expect(existsSync(join(choose(home), '.omk'))).toBe(false);
});

describe('our files', () => {
  test('grow by a few bytes for each file with each run, and not by a copy of the index', () => {
    const many = Array.from({ length: 1000 }, (_, index) => [
      `src/${index % 20}/file-${index}.js`,
      `${index}\n`,
    ]);
    const root = commit(project({ ...FILES, ...Object.fromEntries(many) }));
    const sizes = [1, 2, 3].map((round) => {
      const chat = looping(root);
      chat.edit({ 'src/a.js': 'x'.repeat(round) });
      chat.type('$cancel');
      return listOurs(root)
        .filter(({ path, stats }) => stats.isFile() && path.startsWith('snapshots'))
        .reduce((sum, { stats }) => sum + stats.size, 0);
    });
    expect(sizes[2] - sizes[1]).toBeLessThan(8000);
  });

  test('that a full disk keeps from being written are not blamed on a sandbox', () => {
    const { root } = looping();
    const preload = `
      const fs = require('node:fs');
      fs.writeFileSync = () => { throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' }); };`;
    const env = { NODE_OPTIONS: `--require ${join(tempDir({ 'full.cjs': preload }), 'full.cjs')}` };
    const command = launch('codex', ['wait', '--session', 'A'], { cwd: root, env });
    const input = { hook_event_name: 'Stop', session_id: 'A', cwd: root };
    const hook = launch('codex', ['hook'], { cwd: root, env, input });
    for (const { stdout, stderr } of [command, hook])
      expect(stdout + stderr).toMatch(/The disk that holds \S+ is full/);
  });
});
