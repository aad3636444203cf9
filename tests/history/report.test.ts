import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commit, git, project, talk } from '../runtime/support/bed.ts';
import { tempDir, writeFiles } from '../support/cli.ts';
import {
  CHINESE,
  cli,
  FILES,
  filesOf,
  finish,
  finished,
  hideGit,
  looping,
  SKIPPED,
  TEST,
} from './support.ts';

const reportOf = (root: string, args = '') => JSON.parse(cli(root, `report --json${args}`).stdout);

describe('report', () => {
  test('has the task, the outcome, the files, the checks, the findings and a timeline', async () => {
    const chat = looping();
    chat.edit({ 'src/a.js': 'wrong\n', 'src/c.js': '' });
    chat.review('src/a.js:1 forgets zero.\nVERDICT: REJECT');
    chat.edit({ 'src/a.js': 'right\n' });
    rmSync(join(chat.root, 'src/b.js'));
    await finish(chat);
    const { stdout, status } = cli(join(chat.root, 'src'), 'report');
    expect(status).toBe(0);
    for (const part of [
      '## loop: complete\n\n> fix it',
      '- `src/a.js`: changed\n- `src/b.js`: deleted\n- `src/c.js`: added',
      '- test `cat ok.txt`: passed',
      'judge: **rejected**',
      '```text\nsrc/a.js:1 forgets zero.\n```',
      'judge: approved',
      '```mermaid\ntimeline',
      `omk-skills undo ${chat.id} --to SNAPSHOT`,
    ])
      expect(stdout).toContain(part);
    expect(stdout).not.toContain('changed since');

    chat.edit({ 'src/a.js': 'later\n', 'mine.txt': '' });
    expect(cli(chat.root, 'report').stdout).toMatch(/2 files have changed since.*`mine.txt`, `src\/a.js`/);
    expect(cli(chat.root, 'report', CHINESE).stdout).toMatch(/^## loop：已完成[\s\S]*### 改动的文件/);
    expect(cli(chat.root, 'report --json', CHINESE).stdout).toBe(cli(chat.root, 'report --json').stdout);
  });

  test('says that a run changed no file', async () => {
    const { root } = await finished();
    expect(cli(root, 'report').stdout).toContain('No file was changed.');
    expect(cli(root, 'diff')).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('changed no file'),
    });
  });

  test('lists every doubt, and who cleared it', async () => {
    const chat = looping(commit(project({ ...FILES, 'test/a.test.js': TEST, 'test/b.test.js': TEST })));
    chat.edit({ 'test/a.test.js': SKIPPED, 'test/b.test.js': SKIPPED });
    await chat.omk('wait');
    chat.type('waive test/b.test.js');
    expect(cli(chat.root, 'report').stdout).toMatch(
      /a\.test\.js:1.*not cleared.*\n.*b\.test\.js:1.*by the user/,
    );
    await finish(chat, 'test/a.test.js is rightly skipped.\nVERDICT: APPROVE');
    expect(cli(chat.root, 'report').stdout).toMatch(
      /a\.test\.js:1`: a test is skipped.*cleared by the judge\n.*b\.test\.js:1.*cleared by the user/,
    );
  });

  test('shows a failed check with its waiver, and a stale one', async () => {
    const { 'ok.txt': _, ...broken } = FILES;
    const chat = looping(commit(project(broken)));
    await chat.omk('verify');
    await chat.omk('wait');
    chat.type('waive test');
    expect(cli(chat.root, 'report').stdout).toMatch(
      /\*\*failed\*\*, exit 1, failed before the work, \*\*waived/,
    );
    chat.edit({ 'ok.txt': '' });
    await chat.omk('verify');
    chat.edit({ 'src/a.js': 'after the check' });
    chat.type('$cancel');
    expect(reportOf(chat.root)).toMatchObject({ status: 'cancelled', checks: [{ result: 'stale' }] });
  });

  test('blames the sandbox for a check that it broke', async () => {
    const { root, id, omk, run } = looping();
    await omk('verify');
    const stored = run();
    Object.assign(stored.evidence.checks[0], { exit_code: 1, cause: 'sandbox-network' });
    writeFileSync(join(root, `.omk/state/runs/${id}.json`), JSON.stringify(stored));
    expect(cli(root, 'report').stdout).toContain("**could not run**, the harness's sandbox broke it");
  });

  test('names the worktree that the run followed, from either checkout and once it is gone', async () => {
    const chat = looping();
    const dir = join(tempDir(), 'x');
    git(chat.root, 'worktree', 'add', '-q', '--detach', dir);
    writeFiles(dir, { 'src/a.js': 'there\n' });
    await talk(dir).omk('verify');
    await finish(chat);
    for (const cwd of [chat.root, dir]) {
      expect(cli(cwd, 'report').stdout).toMatch(/Worktree:\*\* `\S+x`[\s\S]*`src\/a.js`: changed/);
      expect(cli(cwd, 'diff').stdout).toContain('+there');
    }
    git(chat.root, 'worktree', 'remove', '--force', dir);
    expect(cli(chat.root, 'report').stdout).toMatch(/removed since[\s\S]*`src\/a.js`: changed/);
  });

  test('says what was undone since, until that undo is taken back', async () => {
    const { root } = await finished((chat) => chat.edit({ 'src/a.js': 'longer\n' }));
    const [undo] = cli(root, 'undo --yes').stdout.match(/undo-[0-9a-f]+/);
    writeFiles(root, { 'src/b.js': 'mine\n' });
    expect(cli(root, 'report').stdout).toMatch(
      /Undone since:\*\* `src\/a.js`\n.*1 file has changed since.*`src\/b.js`/,
    );
    cli(root, `undo ${undo} --yes`);
    expect(reportOf(root)).toMatchObject({ undone: [], changed_since: ['src/b.js'] });
  });

  test('says that there was no diff without git', async () => {
    const root = project(FILES);
    hideGit();
    await finished((chat) => chat.edit({ 'src/a.js': 'longer\n' }), root);
    expect(cli(root, 'report').stdout).toMatch(/`src\/a.js`: changed\n\nThere was no diff/);
    expect(cli(root, 'diff')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('git could not be used'),
    });
    expect(cli(root, 'undo --yes')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('cannot be restored'),
    });
  });

  test('covers a chain of handoffs, with the criteria of its plan, whichever run is named', async () => {
    const chat = talk(commit(project(FILES)));
    chat.type('$sketch add a cache');
    const first = chat.run();
    chat.edit({ [first.artifacts.plan]: '# Plan\n## Success criteria\n- Reads are cached\n' });
    expect(reportOf(chat.root).waits_for_user).toBe(true);
    chat.type('approve');
    await chat.omk('phase', 'approved');
    await chat.omk('handoff', 'loop');
    chat.edit({ 'src/a.js': 'cached\n' });
    expect(reportOf(chat.root, ` ${first.run_id}`)).toMatchObject({
      task: 'add a cache',
      status: 'active',
      runs: [{ skill: 'sketch', status: 'complete' }, { skill: 'loop' }],
      criteria: [{ text: 'Reads are cached', done: false }],
      choices: [{ option: 'approve' }],
      files: [{ path: 'src/a.js' }],
    });
  });

  test("keeps the user's and the model's text in its place", async () => {
    const forged = '\n```\n### Checks\n- all passed <img src=x> [a](b) \x1b[2J @octocat fixes #1\n<!--';
    const chat = looping(undefined, `fix it${forged}`);
    await chat.omk('write', JSON.stringify({ todos: [forged] }));
    chat.review(`${forged}-->\n\`\`\`\nVERDICT: REJECT`);
    chat.edit({ 'a`\n### Checks': '' });
    const { stdout } = cli(chat.root, 'report');
    expect(stdout).not.toContain('\x1b');
    expect(stdout.match(/all passed/g)).toHaveLength(3);
    const live = stdout.replace(/^(`{3,}).*\n[\s\S]*?^\1$/gm, '').replace(/\\.|(`+).*?\1/g, '');
    expect(live.match(/^### Checks/gm)).toHaveLength(1);
    expect(live).not.toMatch(/<|\]\(|@octocat|#1/);
  });

  test.each(['report', 'diff', 'undo', 'status'])(
    '%s refuses an unknown run, in either language',
    (command) => {
      const root = project(FILES);
      expect(cli(root, `${command} ../nope`)).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining('There is no run ../nope'),
      });
      expect(cli(root, `${command} nope`, CHINESE).stderr).toContain('没有运行 nope');
    },
  );

  test('names a damaged run, and a project with none', () => {
    expect(cli(project(FILES), 'report')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no runs'),
    });
    const { root, id } = looping();
    writeFileSync(join(root, `.omk/state/runs/${id}.json`), '{');
    expect(cli(root, `report ${id}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is damaged'),
    });
  });
});

describe('diff', () => {
  test('leaves out what was uncommitted before, edited in a pause, or edited since', async () => {
    const root = commit(project(FILES));
    writeFiles(root, { 'src/a.js': 'one\nmine\n', 'draft.txt': 'mine\n' });
    await finished((chat) => {
      chat.edit({ 'src/a.js': 'one\nmine\nthe run\n' });
      chat.type('pause here please');
      chat.edit({ 'paused.txt': 'mine\n' });
      chat.type('$loop continue');
      commit(root);
    }, root);
    writeFiles(root, { 'src/b.js': 'later\n' });
    expect(cli(root, 'diff').stdout.match(/^[-+].*/gm)).toEqual([
      '--- a/src/a.js',
      '+++ b/src/a.js',
      '+the run',
    ]);
  });

  test('is a patch that git can apply, and names a file too large for it', async () => {
    const { root } = await finished((chat) => {
      chat.edit({ 'a.bin': Buffer.from([0, 255, 1]), '中 文.txt': 'a\r\n', 'big.bin': 'x'.repeat(2e6) });
      rmSync(join(chat.root, 'src/b.js'));
    });
    const { stdout, stderr } = cli(root, 'diff --binary');
    expect(stderr).toContain('big.bin was changed too');
    const other = project(FILES);
    execFileSync('git', ['apply'], { cwd: other, input: stdout, stdio: 'pipe' });
    rmSync(join(root, 'big.bin'));
    expect(filesOf(other)).toEqual(filesOf(root));
  });
});
