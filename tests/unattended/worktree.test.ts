import { execSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { onWindows } from '../installing/support/user.ts';
import { tempDir, writeFiles } from '../support/cli.ts';
import { startOmkSkills } from '../support/started.ts';
import { bench, COMPLETES } from './support/bench.ts';

function committed(files: Record<string, string>) {
  const jo = bench();
  writeFiles(jo.project, files);
  const commit = () => [jo.git('add', '-A'), jo.git('commit', '-qm', 'More')];
  commit();
  return { ...jo, commit };
}

describe.skipIf(onWindows)('a worktree', () => {
  test("of an npm workspace loads its own packages, and not the checkout's", async () => {
    const jo = committed({
      '.gitignore': 'node_modules\n',
      'package.json': '{"name":"all","workspaces":["lib"]}',
      'lib/package.json': '{"name":"lib","version":"1.0.0"}',
      'lib/index.js': "console.log('the checkout');",
    });
    Object.assign(jo.env, {
      npm_config_offline: 'true',
      npm_config_audit: 'false',
      npm_config_update_notifier: 'false',
    });
    execSync('npm install', { cwd: jo.project, env: jo.env });
    jo.commit();
    const loads = `echo "console.log('the worktree')" > lib/index.js; node -e "require('lib')" > "$HOME/loaded"`;
    const { status, stderr } = await jo.run(['$chore it', '--worktree'], [['shell', loads], ...COMPLETES]);
    expect(status, stderr).toBe(0);
    expect(stderr).toContain('Setting the worktree up: npm ci');
    expect(jo.read('loaded')).toBe('the worktree\n');
  });

  test('gets its submodules, the listed files and its set-up, and says how to bring the work home', async () => {
    const jo = committed({
      '.gitignore': '.env*\nready\n',
      '.worktreeinclude': '\ufeff# Keys\r\n.env\r\nnotes.txt\r\n',
      'omk.config.json': '{"worktree": {"setup": "cat .env vendor/lib.txt > ready"}}',
    });
    const library = tempDir({ 'lib.txt': 'library\n' });
    for (const args of [['init'], ['add', '-A'], ['commit', '-m', 'First']])
      jo.git('-C', library, ...args, ...(args[0] === 'add' ? [] : ['-q']));
    jo.git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', library, 'vendor');
    jo.commit();
    writeFiles(jo.project, { '.env': 'key\n', '.env.other': '', 'notes.txt': 'not ignored' });
    chmodSync(join(jo.project, '.env'), 0o600);

    const { status, stdout, stderr } = await jo.run(['$chore it', '--worktree'], COMPLETES);
    expect(status, stderr).toBe(0);
    const [{ cwd }] = jo.starts();
    expect(readFileSync(join(cwd, 'ready'), 'utf8')).toBe('key\nlibrary\n');
    expect(statSync(join(cwd, '.env')).mode & 0o777).toBe(0o600);
    expect(['.env.other', 'notes.txt'].filter((name) => existsSync(join(cwd, name)))).toEqual([]);
    expect(jo.git('config', 'submodule.vendor.url').trim()).toBe(library);

    const identity = {
      GIT_AUTHOR_NAME: 'T',
      GIT_COMMITTER_NAME: 'T',
      EMAIL: 't@example.com',
      GIT_EDITOR: 'echo Fix >',
    };
    for (const [command] of stdout.matchAll(/^ {2}git .*/gm))
      execSync(command, { cwd: jo.project, env: { ...jo.env, ...identity } });
    expect(readFileSync(join(jo.project, 'a.txt'), 'utf8')).toBe('fixed\n');
    expect(existsSync(cwd)).toBe(false);
  });

  test('whose set-up fails is removed before any work', async () => {
    const jo = committed({ 'omk.config.json': '{"worktree": {"setup": ["echo no registry; exit 3"]}}' });
    const { status, stdout, stderr } = await jo.run(['$chore it', '--worktree'], COMPLETES);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(/^no registry\n.*failed in the new worktree/m);
    expect(jo.starts()).toEqual([]);
    expect(jo.git('branch')).toBe('* main\n');
  });

  test('is made for each of several runs that start at once with one task', async () => {
    const jo = bench();
    jo.script(COMPLETES);
    const args = ['run', '$chore it', '--worktree', '--json', '--harness', 'claude-code'];
    const ends = await Promise.all(
      [1, 2, 3].map(() => startOmkSkills(args, { cwd: jo.project, env: jo.env }).ended),
    );
    expect(
      ends.map(({ status }) => status),
      JSON.stringify(ends),
    ).toEqual([0, 0, 0]);
    const branches = ends.map(({ stdout }) => JSON.parse(stdout).unattended.branch);
    expect(branches.sort()).toEqual(['omk/it', 'omk/it-2', 'omk/it-3']);
  });
});

test.skipIf(onWindows)('keys are masked in all that `run` and `report` give out', async () => {
  const jo = bench();
  const key = `ghp_${'Zk3f9Qw7'.repeat(5)}`;
  const asks = [['say', `Shall I use ${key}?`]];
  const args = [`$propose use ${key}`, '--notify', `cat > "$HOME/notified" # ${key}`, '--', '--key', 'hush'];
  const { status, stdout, stderr } = await jo.run(args, asks);
  expect(status).toBe(3);
  const outputs = [stdout, stderr, jo.read('notified')];
  for (const command of [['report'], ['report', '--json'], ['status', '--json']])
    outputs.push(jo.cli(...command).stdout);
  for (const text of outputs) expect(text).not.toMatch(/Zk3f9Qw7|hush/i);
  expect(outputs.at(-2)).toContain('use ghp_****');
  expect(stdout).toContain('Add your arguments after -- again');
});
