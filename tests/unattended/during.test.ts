import { spawnSync } from 'node:child_process';
import { describe, expect, test, vi } from 'vitest';
import { onWindows } from '../installing/support/user.ts';
import { CLI, writeFiles } from '../support/cli.ts';
import { IS_QUICK } from '../support/full.ts';
import { requireTool } from '../support/tools.ts';
import { apiError, bench, COMPLETES, isAlive, spends } from './support/bench.ts';

describe.skipIf(onWindows)('fresh conversations', () => {
  test('go on after a crash, an early end and rate limits, with one plain line an event', async () => {
    const jo = bench();
    const limited = apiError(429, 'Slow \x1b[31mdown');
    const { status, stdout, stderr } = await jo.run(
      ['$chore fix it'],
      [['crash', 'out of\nmemory']],
      [['say', 'My context is full.']],
      ...[limited, limited, limited, limited],
      COMPLETES,
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/^chore is complete\.\n\n7 conversations/);
    expect(jo.starts().map(({ prompt }) => prompt)).toEqual(Array(7).fill('$chore continue'));
    expect(jo.starts().at(-1).told).toContain('fix it');
    for (const line of stderr.trimEnd().split('\n')) expect(line).toMatch(/^\d\d:\d\d:\d\d \P{Cc}+$/u);
    for (const event of [
      'exit 7 out of memory',
      'limiting requests, or is down: Slow down',
      'chore:working · iteration 1/50',
    ])
      expect(stderr).toContain(event);
  });

  test("do not show the project's checks as unmet where the skill asks for none", async () => {
    const jo = bench({ files: { 'omk.config.json': '{"verify":[{"name":"test","run":"exit 0"}]}' } });
    const { stderr } = await jo.run(['$chore fix it'], [['say', 'My context is full.']], COMPLETES);
    expect(stderr).toContain('chore:working');
    expect(stderr).not.toContain('checks 0/1');
  });

  test('stop when they make no progress, and name what the harness refused', async () => {
    const jo = bench();
    const denial = { tool_name: 'Bash', tool_input: { command: 'npm install' } };
    const { status, stdout } = await jo.run(['$chore it'], [['result', { permission_denials: [denial] }]]);
    expect(status).toBe(1);
    expect(stdout).toContain('3 conversations in a row made no progress');
    expect(stdout).toContain('\n  Bash npm install\n');
    expect(jo.starts()).toHaveLength(4);
    expect(jo.latest().status).toBe('paused');
  });

  test("do not outlast the run's cap, even with progress", async () => {
    const jo = bench();
    const { status } = await jo.run(
      ['$chore --max-iterations 3 it'],
      [['shell', 'echo x >> a.txt'], ['stop']],
    );
    expect(status).toBe(1);
    expect(jo.latest()).toMatchObject({ max_iterations: 3, pause: { cause: 'iterations' } });
  });

  test('are not tried without a login, or without hooks', async () => {
    const jo = bench();
    const login = await jo.run(['$chore it'], apiError(401, 'Not logged in'));
    expect(login).toMatchObject({ status: 1, stdout: expect.stringContaining('type /login') });
    expect(jo.starts()).toHaveLength(1);

    const unheld = await jo.run(['$chore more'], [['no-hooks'], ['say', 'All done!'], ['hang']]);
    expect(unheld).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('did not start the workflow'),
    });
    expect(jo.starts()).toHaveLength(1);
  });
});

describe.skipIf(onWindows || IS_QUICK)('stopping', () => {
  test.each(['SIGINT', 'SIGTERM'] as const)(
    '%s pauses the run and leaves no process behind',
    async (signal) => {
      const jo = bench();
      const { child, ended } = jo.start(['$chore it'], [[['hang']]]);
      const pids = await jo.hanging();
      expect(pids.map(isAlive)).toEqual([true, true]);
      child.kill(signal);
      expect(await ended).toMatchObject({
        status: 1,
        stdout: expect.stringContaining("run '$chore continue'"),
      });
      expect(pids.map(isAlive)).toEqual([false, false]);
      expect(jo.latest()).toMatchObject({ status: 'paused', pause: { cause: 'interrupted' } });
    },
  );

  test("Ctrl-C cuts the wait after a rate limit short, and an edit during it is not the run's", async () => {
    const jo = bench();
    jo.env.OMK_BACKOFF_SECONDS = '600';
    const { child, output, ended } = jo.start(
      ['$chore it'],
      [[COMPLETES[0], ...apiError(529, 'Overloaded')]],
    );
    await vi.waitUntil(() => output.stderr.includes('Trying again in 600 s'), { timeout: 60_000 });
    writeFiles(jo.project, { 'mine.txt': 'mine\n' });
    child.kill('SIGINT');
    expect((await ended).status).toBe(1);
    expect(jo.latest().status).toBe('paused');
    jo.cli('undo', '--yes');
    expect(jo.git('status', '--short')).toBe('?? mine.txt\n');
  });

  test('`cancel` ends a run that has outlived its terminal', async () => {
    const jo = bench();
    const { child, ended } = jo.start(['$chore it'], [[['hang']]]);
    const pids = await jo.hanging();
    child.kill('SIGHUP');
    expect(jo.cli('status', '--line').stdout).toBe('chore:working 1/50\n');
    jo.cli('cancel');
    expect(await ended).toMatchObject({ status: 1, stdout: expect.stringContaining('chore was cancelled') });
    expect(pids.map(isAlive)).toEqual([false, false]);
  });

  test('--max-minutes pauses a harness that hangs, as an option or in the prompt', async () => {
    const jo = bench();
    expect((await jo.run(['$chore --max-minutes 0.01 it'], [['hang']])).status).toBe(1);
    expect(jo.latest().pause).toEqual({ cause: 'minutes', detail: 0.01 });
    const { status, stdout } = await jo.run(['$chore more', '--max-minutes', '0.08'], [['hang']]);
    expect(status).toBe(1);
    expect(stdout).toContain('it used up its 0.08 minutes');
    expect((await jo.run(['$chore continue'], COMPLETES)).status).toBe(0);
  });

  test('--max-tokens counts across conversations, and does not undo a success', async () => {
    const jo = bench();
    const { status, stdout } = await jo.run(['$chore it', '--max-tokens', '100', '--json'], [spends(60)]);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      pause: { cause: 'tokens' },
      unattended: { conversations: 2, tokens: 120 },
    });
    expect((await jo.run(['continue', '--max-tokens', '100'], [...COMPLETES, spends(500)])).status).toBe(0);
  });
});

// The options are those of util-linux's `script`.
test.runIf(process.platform === 'linux')(
  'a terminal gets a live line, which is taken away at the end',
  (context) => {
    const script = requireTool(context, 'script');
    const jo = bench();
    jo.script([spends(1234), ...COMPLETES]);
    const command = `'${process.execPath}' '${CLI}' run '$chore it' --harness claude-code`;
    const { status, stdout } = spawnSync(script, ['-qec', command, '/dev/null'], {
      cwd: jo.project,
      env: { ...jo.env, TERM: 'xterm' },
      encoding: 'utf8',
    });
    expect(status).toBe(0);
    const drawn = stdout.split('\r\x1b[K');
    expect(drawn).toContainEqual(
      expect.stringMatching(/chore:\w+ · iteration 1\/50 · 0:\d\d:\d\d · 1,234 tokens[^\n]*$/),
    );
    expect(drawn.at(-1)).toMatch(/^chore is complete/);
  },
);
