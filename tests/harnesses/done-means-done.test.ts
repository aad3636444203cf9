import { execFileSync } from 'node:child_process';
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, test } from 'vitest';
import { writeFiles } from '../support/cli.ts';
import { claudeCode, deepseekHarness, eachHarness, kimi, open } from './support/harnesses.ts';
import { finish, fixSum, goal, installed, latestRun, omk, told } from './support/product.ts';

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
