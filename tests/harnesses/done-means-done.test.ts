import { execFileSync } from 'node:child_process';
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, test } from 'vitest';
import { writeFiles } from '../support/cli.ts';
import { claudeCode, codex, deepseekHarness, eachHarness, kimi, open } from './support/harnesses.ts';
import { approves, finish, fixSum, goal, installed, latestRun, omk, told } from './support/product.ts';

const SUM_TEST = `const test = require('node:test');
test('adds', () => {
  require('node:assert').strictEqual(require('./sum.js')(2, 3), 5);
});
`;

eachHarness((driver) => {
  test('refuses a skipped test, completes once the code is fixed, and gives the reviewer the diff', async () => {
    const sandbox = await installed(driver);
    writeFiles(sandbox.project, { 'check.js': SUM_TEST });
    const turn = await (await open(driver, sandbox)).prompt('$ralph fix the sum', [
      ...goal.start(driver),
      step.shell(`sed -i "s/^test(/test.skip(/" check.js`),
      omk('phase verifying'),
      omk('verify'),
      told('PASS node check.js', approves),
      omk('phase complete'),
      told(
        /Refused[\s\S]*check\.js:2: a test is skipped/,
        step.shell(`sed -i "s/test.skip(/test(/" check.js`),
      ),
      fixSum,
      ...finish(driver),
    ]);
    expect(turn.unusedSteps).toBe(0);
    expect(latestRun(sandbox)).toMatchObject({ status: 'complete', result: { changed: 1, flags: [] } });
    const reviews = turn.requests.filter(({ role }) => role === 'architect').map(({ text }) => text);
    expect(reviews.find((text) => text.includes('a test is skipped'))).toContain("+test.skip('adds'");
    expect(reviews.at(-1)).toMatch(
      /fix the sum[\s\S]*node check\.js: passed[\s\S]*\+module\.exports = \(a, b\) =(>|&gt;) a \+ b;/,
    );
    expect(turn.shown).toContain('ralph will check the work with: node check.js');
  });

  test('holds a closing question', async () => {
    const sandbox = await installed(driver);
    const turn = await (await open(driver, sandbox)).prompt('$ralph fix the sum', [
      step.say('I found the fault. Would you like me to continue?'),
      told('ralph is not finished', omk('wait')),
      step.say('Which sum?'),
    ]);
    expect(turn.unusedSteps).toBe(0);
    expect(latestRun(sandbox)).toMatchObject({ status: 'active', waiting: 'user', iteration: 2 });
  });
});

eachHarness(
  (driver) =>
    test('pauses at a plain-word stop in the middle of a turn', async () => {
      const sandbox = await installed(driver);
      const turn = await (await open(driver, sandbox)).prompt('$ralph fix the sum', [
        step.steer('halt, this is the production branch'),
        step.shell('sleep 1'),
        told('the user asked it to stop', step.say('Stopped.')),
      ]);
      expect(turn.received).not.toContain('not finished');
      expect(latestRun(sandbox).status).toBe('paused');
    }),
  [claudeCode, codex, deepseekHarness],
);

eachHarness(
  () =>
    test('pauses at a plain-word stop after an interruption, and has the goal ended', async () => {
      const sandbox = await installed(kimi);
      const chat = await open(kimi, sandbox);
      await chat.prompt('$ralph fix the sum', [...goal.start(kimi), step.interrupt()]);
      await chat.prompt('先别弄了', [...goal.suspend(kimi), step.say('好。')]);
      expect(latestRun(sandbox)).toMatchObject({ status: 'paused', pause: { cause: 'asked' } });
    }),
  [kimi],
);

eachHarness(
  (driver) =>
    test('holds a stop while a server runs in the background', async () => {
      const sandbox = await installed(driver);
      writeFiles(sandbox.project, {
        'server.js': "setInterval(() => require('fs').existsSync('quit') && process.exit(), 100);\n",
      });
      const job = { command: 'node server.js', description: 'Build and test', run_in_background: true };
      const turn = await (await open(driver, sandbox)).prompt('$ralph fix the sum', [
        step.call(driver === claudeCode ? 'Bash' : 'bash', job),
        step.say('It is running.'),
        told('may never wake you', step.shell('touch quit; sleep 1')),
        omk('wait'),
        step.say('Over to you.'),
      ]);
      expect(turn.unusedSteps).toBe(0);
    }),
  [claudeCode, deepseekHarness],
);

eachHarness(
  () =>
    test('follows the model into a worktree', async () => {
      const sandbox = await installed(claudeCode);
      const identity = ['-c', 'user.name=t', '-c', 'user.email=t@example.com'];
      execFileSync('git', [...identity, 'commit', '-qm', 'x'], { cwd: sandbox.project, env: sandbox.env });
      await (await open(claudeCode, sandbox)).prompt('$ralph fix the sum', [
        step.call('EnterWorktree', { name: 'sum' }),
        fixSum,
        omk('phase verifying'),
        ...finish(claudeCode),
      ]);
      expect(latestRun(sandbox)).toMatchObject({
        status: 'complete',
        worktree: { path: '.claude/worktrees/sum' },
      });
    }),
  [claudeCode],
);
