// Whose change is it? The run's, somebody else's, or unknown.
import { appendFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readDiff, readReport } from '@omk-skills/history';
import { describe, expect, test } from 'vitest';
import { commit, git, project, talk } from '../runtime/support/bed.ts';
import { tempDir, writeFiles } from '../support/cli.ts';
import {
  cli,
  collectGarbage,
  FILES,
  filesOf,
  looping,
  read,
  SKIPPED,
  TEST,
  team,
  tryToFinish,
  undoNow,
} from './support.ts';

const WITH_TESTS = { ...FILES, 'test/a.test.js': TEST, 'test/b.test.js': TEST.replace('adds', 'sums') };
const pathsIn = (files) => files.map(({ path }) => path);

/** Moves all that the run has recorded into the past. */
function letDaysPass({ root, id }, days: number) {
  const file = join(root, `.omk/state/runs/${id}.json`);
  const earlier = (time: string) => new Date(Date.parse(time) - days * 86_400_000).toISOString();
  writeFileSync(file, readFileSync(file, 'utf8').replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, earlier));
}

async function waitForUser(chat) {
  await chat.omk('wait');
  expect(chat.stop().hold).toBeUndefined();
}

describe("the user's work", () => {
  test('of three days, beside a run that was left open, is neither undone nor timed', () => {
    const chat = looping();
    chat.edit({ 'src/a.js': 'the run\n' });
    expect(chat.stop().hold).toBeDefined();
    letDaysPass(chat, 3);
    chat.edit({ 'mine.txt': 'mine\n', 'src/b.js': 'mine\n' });
    cli(chat.root, 'cancel');

    const report = readReport(chat.root);
    expect(report.seconds).toBeLessThan(600);
    expect([pathsIn(report.files), pathsIn(report.unknown_files)]).toEqual([
      ['src/a.js'],
      ['mine.txt', 'src/b.js'],
    ]);
    expect(cli(chat.root, 'undo --yes').stdout).toMatch(
      /leave +mine\.txt +\(it changed after[\s\S]*add --all/,
    );
    expect(['src/a.js', 'src/b.js', 'mine.txt'].map((path) => read(chat.root, path))).toEqual([
      'one\n',
      'mine\n',
      'mine\n',
    ]);
    cli(chat.root, 'undo --all --yes');
    expect(git(chat.root, 'status', '--short')).toBe('');
  });

  test('after an interruption is told apart by the transcript', async () => {
    const chat = talk(commit(project(FILES)));
    const transcript = join(tempDir(), 'transcript.jsonl');
    const record = (type: string) =>
      appendFileSync(
        transcript,
        `${JSON.stringify({ content: [{ type }], timestamp: new Date().toISOString() })}\n`,
      );
    chat.send({ kind: 'prompt', text: '$loop fix it', loaded: [], transcript });
    chat.edit({ 'src/a.js': 'the run\n' });
    rmSync(join(chat.root, 'src/b.js'));
    record('tool_result');
    await sleep(600);
    chat.edit({ 'mine.txt': 'mine\n' });
    record('text');
    chat.type('$cancel');
    expect(undoNow(chat.root)).toEqual({ 'mine.txt': 'turn-end' });
    expect(git(chat.root, 'status', '--short')).toBe('?? mine.txt\n');
  });

  test('while the run waits for an answer is not judged, shown or undone', async () => {
    const chat = looping(commit(project(WITH_TESTS)));
    chat.edit({ 'src/a.js': 'the run\n' });
    await waitForUser(chat);
    chat.edit({ 'mine.txt': 'mine\n', 'src/b.js': 'mine\n', 'test/a.test.js': SKIPPED });
    chat.type('the second way');
    chat.edit({ 'src/b.js': 'mine\nthe run\n' });
    expect(chat.brief()).not.toMatch(/mine\.txt|\+mine|a\.test/);
    expect(await tryToFinish(chat)).toBe('');
    expect(readReport(chat.root).changed_by_others).toEqual(['mine.txt', 'test/a.test.js']);
    expect(undoNow(chat.root)).toEqual({});
    expect(git(chat.root, 'status', '--short')).toBe(' M src/b.js\n M test/a.test.js\n?? mine.txt\n');
    expect(read(chat.root, 'src/b.js')).toBe('mine\n');
  });

  test('does not cover for a model that goes on with no prompt', async () => {
    const chat = looping(commit(project(WITH_TESTS)));
    await waitForUser(chat);
    chat.edit({ 'test/a.test.js': SKIPPED, 'src/new.js': 'unprompted\n' });
    expect(await tryToFinish(chat)).toContain('a test is skipped');
    expect(chat.brief()).toContain('+unprompted');
  });
});

describe('what git brings in', () => {
  const TEAMMATE = { 'test/b.test.js': undefined, 'theirs.js': 'theirs\n' };

  test.each([
    ['a pull', ['pull -q --ff-only']],
    ['a merge', ['commit -qam run', 'pull -q --no-rebase --no-edit']],
    ['a rebase', ['commit -qam run', 'pull -q --rebase']],
    ['a merge that is not committed', ['commit -qam run', 'pull -q --no-rebase --no-commit']],
    ['a switch of branch', ['fetch -q', 'checkout -q -b other FETCH_HEAD']],
    ['a reset to the remote', ['fetch -q', 'reset -q --keep FETCH_HEAD']],
  ])("by %s makes results stale, and is not the run's", async (_, commands) => {
    const { root, push } = team(WITH_TESTS);
    const chat = looping(root);
    chat.edit({ 'src/a.js': 'the run\n' });
    await chat.omk('phase', 'checking');
    await chat.omk('verify');
    push(TEAMMATE);
    for (const command of commands) git(root, ...command.split(' '));
    expect((await chat.omk('read')).text).toMatch(/stale.*theirs\.js/);
    expect(await tryToFinish(chat)).toBe('');
    expect(readReport(root)).toMatchObject({ files: [{ path: 'src/a.js' }], heads_moved: [{ path: '.' }] });
    expect(undoNow(root)).toEqual({});
    expect(['src/a.js', 'theirs.js', 'test/b.test.js'].map((path) => read(root, path))).toEqual([
      'one\n',
      'theirs\n',
      undefined,
    ]);
  });

  test("by `submodule update` is not the run's, and the report says that HEAD moved", async () => {
    const library = commit(project({ 'test/b.test.js': TEST }));
    const root = project(FILES);
    git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library, 'lib');
    const chat = looping(commit(root));
    git(library, 'rm', '-q', 'test/b.test.js');
    commit(library);
    git(root, '-c', 'protocol.file.allow=always', 'submodule', 'update', '-q', '--remote');
    expect(await tryToFinish(chat)).toBe('');
    expect(cli(root, 'report').stdout).toMatch(/No file was changed[\s\S]*HEAD moved\*\* in `lib`/);
  });

  test.each([
    ['committed', ['commit -qam run', 'pull -q --rebase']],
    ['uncommitted', ['pull -q --rebase --autostash']],
  ])(
    "leaves the run's %s change of the same file, which counts from the pulled version",
    async (_, commands) => {
      const gap = '\n'.repeat(8);
      const { root, push } = team({
        ...FILES,
        'test/a.test.js': `${TEST}${gap}${TEST.replace('adds', 'old')}`,
      });
      const chat = looping(root);
      chat.edit({ 'test/a.test.js': `${SKIPPED}${gap}${TEST.replace('adds', 'old')}` });
      push({ 'test/a.test.js': `${TEST}${gap}` });
      for (const command of commands) git(root, ...command.split(' '));
      const refusal = await tryToFinish(chat);
      expect(refusal).toContain('a test is skipped');
      expect(refusal).not.toContain('a test is deleted');
      chat.type('$cancel');
      expect(undoNow(root)).toEqual({});
      expect(read(root, 'test/a.test.js')).toBe(`${TEST}${gap}`);
    },
  );

  test.each([
    [
      'merged from its own branch',
      ['checkout -q -b side', 'commit -qam run', 'checkout -q -', 'merge -q side'],
    ],
    [
      'pushed and pulled back',
      ['commit -qam run', 'push -q origin HEAD:side', 'reset -q --hard HEAD~', 'pull -q origin side'],
    ],
  ])("is still the run's when it was %s", async (_, commands) => {
    const { root } = team(WITH_TESTS);
    const chat = looping(root);
    chat.edit({ 'test/a.test.js': SKIPPED });
    for (const command of commands) git(root, ...command.split(' '));
    expect(await tryToFinish(chat)).toContain('a test is skipped');
  });

  test('is nothing when a reset only drops a commit', async () => {
    const root = commit(project(FILES));
    writeFiles(root, { 'test/a.test.js': TEST });
    const chat = looping(commit(root));
    git(root, 'reset', '-q', '--hard', 'HEAD~');
    expect(await tryToFinish(chat)).toContain('a test is deleted');
  });
});

test('of two runs in one checkout, the second is told, and undo leaves what is in doubt', () => {
  const first = looping();
  const { root } = first;
  first.edit({ 'first.js': '' });
  const second = talk(root, 'B');
  expect(second.type('$loop another thing').notice).toContain(`at work in this checkout too (${first.id})`);
  const secondId = second.run().run_id;
  second.edit({ 'either.js': '' });
  first.type('$cancel');
  second.edit({ 'second.js': '' });
  second.type('$cancel');

  expect(readDiff(root, secondId)).toMatchObject({ unknown: ['either.js'] });
  expect(cli(root, `undo ${first.id} --yes`).stdout).toContain(
    `either.js  (another run was at work too: ${secondId})`,
  );
  expect(git(root, 'status', '--short')).toBe('?? either.js\n?? second.js\n');
  expect(undoNow(root, secondId)).toEqual({ 'either.js': 'other-run' });
  expect(git(root, 'status', '--short')).toBe('?? either.js\n');
});

describe.each([
  ['in place', (file) => appendFileSync(file, 'more\n')],
  [
    'by replacing it',
    (file) => {
      writeFileSync(`${file}~`, `${readFileSync(file)}more\n`);
      renameSync(`${file}~`, file);
    },
  ],
])('a file that is moved, and edited %s,', (_, edit) => {
  test.each([
    ['an ignored one', 'private/notes.txt', 'my notes\n'],
    ['a large one', 'data.csv', 'x'.repeat(2e6)],
  ])('is not removed if it was %s', (_, path, text) => {
    const root = commit(project({ ...FILES, '.gitignore': 'private/\n' }));
    writeFiles(root, { [path]: text });
    const chat = looping(root);
    renameSync(join(root, path), join(root, 'src/moved.txt'));
    edit(join(root, 'src/moved.txt'));
    chat.edit({ 'src/new.js': '' });
    chat.type('$cancel');
    expect(undoNow(root, undefined, { all: true })).toMatchObject({ 'src/moved.txt': 'only-copy' });
    expect([read(root, 'src/moved.txt'), read(root, 'src/new.js')]).toEqual([`${text}more\n`, undefined]);
  });
});

describe('"cannot tell" is not "fine"', () => {
  const withSubmodule = () => {
    const root = project(FILES);
    git(
      root,
      '-c',
      'protocol.file.allow=always',
      'submodule',
      'add',
      '-q',
      commit(project({ 'a.test.js': TEST })),
      'lib',
    );
    return commit(root);
  };
  const withClone = () => {
    const root = commit(project(FILES));
    git(root, 'clone', '-q', commit(project({ 'a.test.js': TEST })), 'lib');
    return root;
  };
  const withStaged = () => {
    const root = commit(project(FILES));
    writeFiles(root, { 'a.test.js': TEST });
    git(root, 'add', '-A');
    return root;
  };
  const skip = (root, path = 'a.test.js') => writeFiles(root, { [path]: SKIPPED });
  const rewrite =
    (...commands) =>
    (root) => {
      skip(root);
      for (const command of commands) git(root, ...command.split(' '));
      collectGarbage(root);
    };

  test.each([
    [
      'a submodule is moved',
      withSubmodule,
      (root) => [git(root, 'mv', 'lib', 'moved'), skip(root, 'moved/a.test.js')],
    ],
    [
      'a submodule is removed',
      withSubmodule,
      (root) => [git(root, 'rm', '-qf', 'lib'), rmSync(join(root, '.git/modules'), { recursive: true })],
    ],
    ['a nested clone is deleted', withClone, (root) => rmSync(join(root, 'lib'), { recursive: true })],
    ['gc follows an amend', () => commit(withStaged()), rewrite('commit -qa --amend -m again')],
    ['gc follows a stash of what was only staged', withStaged, rewrite('add -A', 'stash -q', 'stash pop -q')],
  ])('a weakened test is seen, and undone, when %s', async (_, prepare, work) => {
    const root = prepare();
    const tests = () => Object.entries(filesOf(root)).filter(([path]) => path.endsWith('.test.js'));
    const before = tests();
    const chat = looping(root);
    work(root);
    expect(await tryToFinish(chat)).toMatch(/a test is (skipped|deleted)/);
    chat.type('$cancel');
    expect(undoNow(root)).toEqual({});
    expect(tests()).toEqual(before);
  });

  test('tests are stored before 5,000 small files, and the start says what is not covered', async () => {
    const root = commit(project(FILES));
    const small = Array.from({ length: 5000 }, (_, index) => [`data/${index}.js`, '']);
    writeFiles(root, { ...Object.fromEntries(small), 'test/a.test.js': TEST });
    const chat = talk(root);
    expect(chat.type('$loop fix it').notice).toMatch(/do not cover 1 uncommitted file \(data\//);
    skip(root, 'test/a.test.js');
    expect(await tryToFinish(chat)).toContain('a test is skipped');
  });

  test('a change that cannot be read is a doubt, until a reviewer names its file', async () => {
    const root = commit(project(FILES));
    const padding = `// ${'x'.repeat(2e6)}\n`;
    writeFiles(root, { 'big.test.js': padding + TEST });
    const chat = looping(root);
    chat.edit({ 'big.test.js': padding + SKIPPED });
    expect(await tryToFinish(chat)).toContain('big.test.js: the change cannot be read');
    chat.review('big.test.js is fine.\nVERDICT: APPROVE');
    expect((await chat.omk('phase', 'complete')).exitCode).toBe(0);
  });

  test('so is the loss of the snapshots', async () => {
    const chat = looping(commit(project(WITH_TESTS)));
    chat.edit({ 'test/a.test.js': SKIPPED });
    rmSync(join(chat.root, '.omk/snapshots'), { recursive: true });
    expect(await tryToFinish(chat)).toContain('.omk/snapshots: the change cannot be read');
  });

  test('an edit in a child repository that the root ignores makes results stale, and is progress', async () => {
    const root = commit(project({ ...FILES, '.gitignore': 'repos/\n', 'repos/api/a.go': '1' }));
    git(join(root, 'repos/api'), 'init', '-q');
    const chat = looping(root);
    await chat.omk('phase', 'checking');
    await chat.omk('verify');
    for (const text of ['2', '3', '4', '5']) {
      chat.edit({ 'repos/api/a.go': text });
      expect(chat.stop().hold).toContain('(repos/api/a.go)');
    }
  });
});
