import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { onWindows } from '../installing/support/user.ts';
import { writeFiles } from '../support/cli.ts';
import { bench, COMPLETES } from './support/bench.ts';

describe.skipIf(onWindows)('before the work', () => {
  test('wrong usage and a prompt that starts nothing are refused, and no harness is started', async () => {
    const jo = bench();
    const cases: [string[], number, RegExp][] = [
      [[' fix it'], 2, /single quotes/],
      [[''], 2, /starts no installed workflow/],
      [['$chore', 'fix', 'it'], 2, /one argument/],
      [['$greet'], 2, /greet has no workflow/],
      [['$cancel'], 2, /omk-skills cancel/],
      [['$chore continue'], 1, /no chore run to continue/],
      [['$chore --max-iterations x fix it'], 1, /--max-iterations/],
      [['$chore it', '--max-tokens', '1.5'], 2, /whole number above 0/],
      [['$chore it', '--max-minutes', '0'], 2, /above 0/],
      [['$chore it', '--harness', 'codex,kimi'], 2, /one harness/],
      [['$chore', '--worktree'], 2, /give chore a task/],
    ];
    for (const [args, status, message] of cases) {
      expect(await jo.run(args), args.join(' ')).toEqual({
        status,
        stdout: '',
        stderr: expect.stringMatching(message),
      });
      expect(jo.starts()).toEqual([]);
    }
    expect(existsSync(join(jo.project, '.omk'))).toBe(false);
  });

  test('a name that opens the prompt is a command, though a chat might take its task for a remark', async () => {
    const jo = bench();
    const task = 'crashes on an empty cart. Add a guard.';
    const { status, stdout, stderr } = await jo.run([`$chore ${task}`, '--json'], COMPLETES);
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout).task).toBe(task);
  });

  test('a missing install or program is named, with its fix', async () => {
    const jo = bench({ install: false });
    expect((await jo.run(['$ralph it'])).stderr).toContain('omk-skills install --harness claude-code');
    jo.env.LANG = 'zh_CN.UTF-8';
    expect((await jo.run(['$ralph it'])).stderr).toContain('尚未安装 omk');
    jo.env.PATH = '';
    expect(await jo.run(['$ralph it'])).toMatchObject({ status: 1, stderr: expect.stringContaining('PATH') });
  });

  test('so are hooks that are turned off, files that are gone, and hooks that await approval', async () => {
    const jo = bench();
    writeFiles(jo.project, { '.claude/settings.json': '{"disableAllHooks": true}' });
    expect((await jo.run(['$chore it'])).stderr).toContain('Remove its "disableAllHooks"');
    rmSync(join(jo.project, '.claude'), { recursive: true });
    rmSync(join(jo.home, '.claude/skills/omk/omk.cjs'));
    expect((await jo.run(['$chore it'])).stderr).toContain('omk.cjs is missing');

    writeFileSync(join(jo.home, 'bin/codex'), '', { mode: 0o755 });
    expect(jo.cli('install', '--harness', 'codex', '--yes').status).toBe(0);
    expect(await jo.run(['$ralph it', '--harness', 'codex'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Codex runs no hook until you approve it'),
    });
    expect(existsSync(join(jo.project, '.omk'))).toBe(false);
  });

  test('it says what it grants, and passes on the task and the arguments as they are', async () => {
    const jo = bench();
    const prompt = '$chore fix `a` and "$(b)"\n-c 中文';
    const { status, stderr } = await jo.start(['-', '--', '--model', 'a b'], [COMPLETES], `${prompt}\n`)
      .ended;
    expect(status).toBe(0);
    expect(stderr).toContain('Granted to Claude Code: Edits in the project');
    const [start] = jo.starts();
    expect(jo.latest()).toMatchObject({ prompt, task: prompt.slice('$chore '.length) });
    expect(JSON.parse(start.told).hookSpecificOutput.additionalContext).toContain(jo.latest().task);
    expect(start.args.slice(-2)).toEqual(['--model', 'a b']);
    expect(start.args.join(' ')).not.toMatch(/dangerously|bypass/i);
  });
});

describe.skipIf(onWindows)('--worktree', () => {
  test('leaves the checkout alone, and takes a new name each time', async () => {
    const jo = bench();
    writeFiles(jo.project, { 'a.txt': 'mine\n' });
    const state = () => [jo.git('status', '--porcelain', '--branch'), jo.git('diff')];
    const before = state();
    for (const name of ['fix-it', 'fix-it-2']) {
      const { status, stdout, stderr } = await jo.run(['$chore fix it', '--worktree', '--json'], COMPLETES);
      expect(status, stderr).toBe(0);
      const { root } = JSON.parse(stdout).unattended;
      expect(relative(jo.home, root)).toMatch(
        new RegExp(`^.local/share/omk-skills/worktrees/[^/]+/${name}$`),
      );
      expect(stderr).toContain('without your uncommitted changes');
      expect(JSON.parse(stdout)).toMatchObject({
        files: [{ path: 'a.txt' }],
        unattended: { root, branch: `omk/${name}` },
      });
      expect(jo.git('-C', root, 'branch', '--show-current')).toBe(`omk/${name}\n`);
      expect(readFileSync(join(root, 'a.txt'), 'utf8')).toBe('fixed\n');
    }
    expect(state()).toEqual(before);
  });

  test('goes on where the run is, and brings along a plan that the task names', async () => {
    const jo = bench();
    await jo.run(['$propose a plan'], [['say', 'Well?']]);
    const { plan } = jo.latest().artifacts;
    writeFiles(jo.project, { [plan]: 'The plan.\n' });
    expect(await jo.run(['approve', '--worktree'])).toMatchObject({ status: 2 });

    const paused = await jo.run([`$chore ${plan}`, '--worktree'], [['stop'], ['stop'], ['stop']]);
    const [{ cwd }] = jo.starts();
    expect(paused.stdout).toContain(`cd ${cwd} && omk-skills run '$chore continue' --harness claude-code\n`);
    expect(readFileSync(join(cwd, plan), 'utf8')).toBe('The plan.\n');
    expect(await jo.run(['$chore continue', '--worktree'], COMPLETES)).toMatchObject({ status: 0 });
    expect(jo.starts()).toMatchObject([{ cwd }]);
  });

  test('leaves nothing behind when it cannot be used', async () => {
    const jo = bench({ install: false });
    expect(jo.cli('install', '--harness', 'claude-code', '--scope', 'project', '--yes').status).toBe(0);
    expect((await jo.run(['$ralph it', '--worktree'])).stderr).toContain('only what is committed');
    expect(jo.git('branch')).toBe('* main\n');
    expect(jo.git('worktree', 'list').trim().split('\n')).toHaveLength(1);

    jo.git('checkout', '--quiet', '--orphan', 'empty');
    expect((await jo.run(['$ralph it', '--worktree'])).stderr).toContain('a git repository with a commit');
  });
});
