import { renameSync } from 'node:fs';
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, it } from 'vitest';
import { omkSkills } from '../support/cli.ts';
import { claudeCode, codex, deepseekHarness, eachHarness, kimi, open } from './support/harnesses.ts';
import { cli, installed } from './support/product.ts';

async function expectAnAnswer(driver, sandbox) {
  const conversation = await open(driver, sandbox, { maxRequests: 5 });
  const turn = await conversation.prompt('What is in sum.js?', [step.say('A difference.')]);
  await conversation.close();
  expect(turn.requests).toHaveLength(1);
  expect(turn.shown).toContain('A difference.');
}

eachHarness(
  (driver) => {
    it('answers after the home folder has moved, and the fix that doctor gives works', async () => {
      const before = await installed(driver);
      const home = `${before.home}-moved`;
      renameSync(before.home, home);
      const sandbox = { ...before, home, env: { ...before.env, HOME: home } };
      await expectAnAnswer(driver, sandbox);

      const { stdout, status } = omkSkills(['doctor', '--harness', driver.id], {
        cwd: sandbox.project,
        env: sandbox.env,
      });
      // Claude Code finds the plugin by its place in the home, so nothing is amiss there.
      expect(status, stdout).toBe(driver.id === 'claude-code' ? 0 : 1);
      if (status === 1) expect(stdout).toMatch(/error .*\n\s+Fix: .*omk-skills install/);
      cli(sandbox, 'install', '--harness', driver.id);
      const turn = await (await open(driver, sandbox)).prompt('$cancel', [step.say('Nothing ran.')]);
      expect(turn.received).toContain('[omk]');
    });
  },
  [claudeCode, codex, deepseekHarness, kimi],
);
