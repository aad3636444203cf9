// A fresh conversation for each task, and --commit.
import { once } from 'node:events';
import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { onWindows } from '../installing/support/user.ts';
import { omkSkills, writeFiles } from '../support/cli.ts';
import { apiError, bench, does, spends, WRAPS_UP } from './support/bench.ts';

const PLAN = '### Task 1: First $(thing)\n- [ ] do it\n\n### Task 2: Second\n- [ ] do it too\n';
const ARGS = ['$carry-out tasks.md', '--commit'];

function committer(files: Record<string, string> = {}) {
  const jo = bench({ files: { 'tasks.md': PLAN, ...files } });
  jo.git('config', 'user.name', 'Jo');
  jo.git('config', 'user.email', 'jo@example.com');
  return {
    ...jo,
    /** Since the first commit, the oldest first: each subject, with its files. */
    log: () =>
      jo
        .git('-c', 'core.quotepath=false', 'log', '--reverse', '--format=>%s', '--name-only')
        .split('>')
        .slice(2)
        .map((entry) => entry.trim().split(/\n+/)),
    addHook(name: string, script: string) {
      writeFiles(jo.project, { [`.git/hooks/${name}`]: `#!/bin/sh\n${script}\n` });
      chmodSync(join(jo.project, '.git/hooks', name), 0o755);
    },
  };
}

describe.skipIf(onWindows)('each task', () => {
  test('gets a fresh conversation, and its own time and tokens, also where the harness does not exit', async () => {
    const jo = committer();
    const { status, stderr } = await jo.run(
      ['$carry-out tasks.md'],
      [spends(10), ...does('echo 1 > one.txt'), ['try', 'phase done'], ['hang']],
      [spends(5)],
      [spends(20), ...does('echo 2 > two.txt')],
      WRAPS_UP,
    );
    expect(status, stderr).toBe(0);
    expect(jo.heard()[0]).toMatch(/^Task 1 of 2 is done[^$]*end your turn\.\n$/);
    expect(jo.starts()[2].told).toMatch(/task 2 of 2[\s\S]*do it too/);
    expect(stderr).toMatch(/task 1\/2 .*First[\s\S]*task 2\/2 .*Second · chore:working/);
    const passes = readdirSync(join(jo.project, '.omk/state/runs'))
      .map((name) => JSON.parse(jo.file(`.omk/state/runs/${name}`)))
      .filter(({ pass }) => pass)
      .sort((a, b) => a.pass.number - b.pass.number);
    expect(passes.map(({ usage }) => [usage.tokens, usage.seconds > 0])).toEqual([
      [10, true],
      [25, true],
    ]);
    expect(jo.log()).toEqual([]);
  });
});

describe.skipIf(onWindows)('--commit', () => {
  test("commits each task with its tick, then what came after, and all of it counts as the run's", async () => {
    const jo = committer({ 'old.txt': 'old\n' });
    const { status, stdout, stderr } = await jo.run(
      [...ARGS, '--json'],
      does("echo 1 > '一 one.txt'; rm old.txt; git add -A; echo more >> '一 one.txt'"),
      does('echo 2 > a.txt; git commit -qam "By the model"; echo 3 > a.txt; echo 2 > scratch.txt'),
      [['shell', 'echo 4 > a.txt; rm scratch.txt'], ...WRAPS_UP],
    );
    expect(status, stderr).toBe(0);
    expect(jo.log()).toEqual([
      ['Task 1: First $(thing)', 'old.txt', 'tasks.md', '一 one.txt'],
      ['By the model', 'a.txt'],
      ['Task 2: Second', 'a.txt', 'scratch.txt', 'tasks.md'],
      ['Follow-up: tasks.md', 'a.txt', 'scratch.txt'],
    ]);
    expect(jo.starts()[0].told).toContain('make no commit yourself');
    expect(jo.git('show', 'HEAD~3:tasks.md')).toBe(PLAN.replace('[ ]', '[x]'));
    expect(jo.git('status', '--porcelain')).toBe('');
    const report = JSON.parse(stdout);
    expect(report.unattended).toMatchObject({ commits: { length: 3 }, left_out: [] });
    expect(report.files.map(({ path }) => path)).toEqual(['a.txt', 'old.txt', 'tasks.md', '一 one.txt']);
    expect(jo.cli('undo', '--yes').status).toBe(0);
    expect([jo.file('a.txt'), jo.file('tasks.md')]).toEqual(['broken\n', PLAN]);
  });

  test('takes what a hook rewrote and did not stage into the last commit, also in a file that has changed again', async () => {
    const jo = committer();
    jo.addHook('pre-commit', 'sed s/ugly/neat/ one.txt > t; mv t one.txt');
    const { status, stderr } = await jo.run(
      ARGS,
      does('echo ugly > one.txt; seq 5 >> one.txt'),
      does('echo 2 > two.txt'),
      [['shell', 'echo 6 >> one.txt'], ...WRAPS_UP],
    );
    expect(status, stderr).toBe(0);
    expect(jo.git('show', 'HEAD:one.txt')).toMatch(/^neat[\s\S]*6/);
    expect(jo.git('status', '--porcelain')).toBe('');
  });

  test("leaves the user's uncommitted and staged work as it was, also in a file that a task changes", async () => {
    const lines = 'one\ntwo\nthree\nfour\n';
    const names = ['shared.txt', 'staged.txt', 'clash.txt', 'moved.txt', 'mine.txt'];
    const jo = committer(Object.fromEntries(names.map((name) => [name, `${name}\n${lines}`])));
    const append = (name: string, text: string) => writeFiles(jo.project, { [name]: jo.file(name) + text });
    for (const name of names) append(name, 'USER\n');
    append('tasks.md', '\nUSER\n');
    writeFiles(jo.project, { 'notes.txt': 'USER\n', 'new.txt': 'USER\n' });
    jo.git('add', 'staged.txt', 'mine.txt', 'new.txt');
    // As many hooks that format do.
    jo.addHook('pre-commit', 'git add -A');
    const { status, stdout, stderr } = await jo.run(
      ARGS,
      does(
        'for f in shared staged notes; do echo task >> $f.txt; done; echo KEY=1 > .env; mv moved.txt there.txt; echo task >> there.txt',
      ),
      does(
        'sed s/USER/USER-task/ clash.txt > t; mv t clash.txt; echo second >> shared.txt; seq 50 >> there.txt',
      ),
      WRAPS_UP,
    );
    expect(status, stderr).toBe(0);
    expect(jo.log()).toEqual([
      ['Task 1: First $(thing)', 'shared.txt', 'staged.txt', 'tasks.md'],
      ['Task 2: Second', 'shared.txt', 'tasks.md'],
    ]);
    expect(jo.git('log', '-p')).not.toContain('USER');
    expect(jo.git('show', 'HEAD:shared.txt')).toBe(`shared.txt\n${lines}task\nsecond\n`);
    expect(jo.file('shared.txt')).toBe(`shared.txt\n${lines}USER\ntask\nsecond\n`);
    expect(jo.git('diff', '--cached', '--numstat')).toBe('1\t0\tmine.txt\n1\t0\tnew.txt\n1\t0\tstaged.txt\n');
    expect(stdout).toMatch(/Not committed.*: \.env, moved\.txt, notes\.txt, there\.txt, clash\.txt\n/);
  });

  test('leaves out what the user edits while it waits for a limit, and an untracked plan', async () => {
    const jo = committer({ 'a.txt': 'one\ntwo\nthree\n' });
    writeFiles(jo.project, { 'todo.md': '- [ ] only\n' });
    jo.env.OMK_BACKOFF_SECONDS = '3';
    const { output, ended } = jo.start(
      ['$carry-out todo.md', '--commit'],
      [[['shell', 'echo before >> a.txt'], ...apiError(429, 'Slow')], does('echo after >> a.txt'), WRAPS_UP],
    );
    await vi.waitUntil(() => output.stderr.includes('Trying again'), { timeout: 60_000 });
    writeFiles(jo.project, { 'a.txt': jo.file('a.txt').replace('one', 'USER'), 'b.txt': 'USER\n' });
    expect((await ended).status).toBe(0);
    expect(jo.log()).toEqual([['only', 'a.txt']]);
    expect(jo.git('show', 'HEAD:a.txt')).toBe('one\ntwo\nthree\nbefore\nafter\n');
    expect(jo.file('todo.md')).toBe('- [x] only\n');
  });

  test("commits none of the model's own ticks, and needs no more than one conversation for a task", async () => {
    const jo = committer();
    const ticksAll = "sed 's/\\[ \\]/[x]/' tasks.md > t; mv t tasks.md; echo Noted. >> tasks.md";
    const { status, stderr } = await jo.run(
      ['$carry-out --max-iterations 2 tasks.md', '--commit'],
      ...[does(ticksAll), does('true'), WRAPS_UP],
    );
    expect(status, stderr).toBe(0);
    expect(jo.git('show', 'HEAD~1:tasks.md')).toBe(`${PLAN.replace('[ ]', '[x]')}Noted.\n`);
    expect(jo.git('status', '--porcelain')).toBe('');
  });

  test('works below the top of a repository that has no commit yet', async () => {
    const jo = committer();
    jo.git('checkout', '--quiet', '--orphan', 'new');
    writeFiles(jo.project, { 'app/omk.config.json': '{}' });
    jo.script(does('echo 1 > one.txt'));
    const args = ['run', '$chore make one', '--harness', 'claude-code', '--commit'];
    const { status, stderr } = omkSkills(args, { cwd: join(jo.project, 'app'), env: jo.env });
    expect(status, stderr).toBe(0);
    expect(jo.git('log', '--format=%s', '--name-only')).toBe('make one\n\napp/one.txt\n');
    expect(jo.git('status', '--porcelain')).toBe('A  a.txt\nA  tasks.md\n?? app/omk.config.json\n');
  });

  test('works in a worktree, where git converts line endings', async () => {
    const jo = committer({
      '.gitattributes': '*.txt text eol=crlf\n',
      'a.txt': 'broken\r\n',
      'tasks.md': '\uFEFF- [ ] 修复\n',
    });
    const { status, stdout, stderr } = await jo.run(
      [...ARGS, '--worktree'],
      does("printf 'more\\r\\n' >> a.txt"),
      WRAPS_UP,
    );
    expect(status, stderr).toBe(0);
    expect(stdout).not.toContain('add --all');
    const [, branch] = /git merge (\S+)/.exec(stdout);
    expect(jo.git('log', '--format=%s', branch)).toBe('修复\nFirst\n');
    expect(jo.git('show', `${branch}:a.txt`, `${branch}:tasks.md`)).toBe('broken\nmore\n\uFEFF- [x] 修复\n');
    expect(jo.log()).toEqual([]);
  });

  test("gives a hook's refusal to the model, and ticks nothing until the commit is made", async () => {
    const jo = committer({ 'tasks.md': '- [ ] mend it\n' });
    jo.addHook('pre-commit', 'if git show :a.txt | grep TODO; then echo "No TODOs."; exit 3; fi');
    jo.addHook('commit-msg', 'grep -q "^fix: " "$1" || { echo "Begin with a type." >&2; exit 1; }');
    const { status, stderr } = await jo.run(
      ARGS,
      does('echo TODO > a.txt'),
      does('grep -F "[ ]" tasks.md && echo fixed > a.txt'),
      does('for f in .omk/logs/*/commit-message.txt; do echo "fix: mend it" > $f; done'),
      WRAPS_UP,
    );
    expect(status, stderr).toBe(0);
    const [, second, third] = jo.starts();
    expect(second).toMatchObject({ told: expect.stringContaining('No TODOs.') });
    expect(third.told).toContain('Begin with a type.');
    expect(third.prompt).toMatch(/commit hook refused.*commit-message\.txt/);
    expect(jo.log()).toEqual([['fix: mend it', 'a.txt', 'tasks.md']]);
  });

  test('pauses when a hook always refuses, or git itself fails', async () => {
    const jo = committer();
    jo.addHook('pre-commit', 'exit 1');
    const refused = await jo.run(['$chore it', '--commit'], does('echo fixed > a.txt'));
    expect(refused).toMatchObject({ status: 1, stdout: expect.stringMatching(/continue' .* --commit\n/) });
    jo.addHook('pre-commit', 'exit 0');
    jo.git('config', 'commit.gpgsign', 'true');
    jo.git('config', 'gpg.program', 'false');
    await jo.run(['$chore continue', '--commit'], does('true'));
    expect(jo.latest().pause).toMatchObject({ cause: 'commit', detail: expect.stringContaining('gpg') });
    expect(jo.log()).toEqual([]);
  });

  test('commits once when `run` is killed just after git has committed', async () => {
    const jo = committer({ 'tasks.md': '- [ ] mend it\n' });
    jo.addHook('post-commit', 'printf hook > "$HOME/waiting"; until [ -e "$HOME/hook" ]; do sleep 0.1; done');
    const { child } = jo.start(ARGS, [does('echo fixed > a.txt')]);
    await jo.waiting('hook');
    child.kill('SIGKILL');
    await once(child, 'exit');
    jo.release('hook');
    const { status, stderr } = await jo.run(['$carry-out continue', '--commit'], does('true'), WRAPS_UP);
    expect(status, stderr).toBe(0);
    expect(jo.log()).toEqual([['mend it', 'a.txt', 'tasks.md']]);
    expect(jo.git('status', '--porcelain')).toBe('');
  });
});
