import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { driver as copilotCli } from '@omk-skills/adapter-copilot-cli/driver';
import { step } from '@omk-skills/adapter-kit/driver';
import { driver as pi } from '@omk-skills/adapter-pi/driver';
import { describe, expect, test } from 'vitest';
import {
  claudeCode,
  codex,
  deepseekHarness,
  eachHarness,
  kimi,
  open,
  requireHarnesses,
} from './support/harnesses.ts';
import { finish, fixSum, goal, installed, latestRun, omk, told } from './support/product.ts';

for (const [first, second] of [
  [claudeCode, codex],
  [kimi, deepseekHarness],
  [pi, copilotCli],
]) {
  describe(`${first.id} then ${second.id}`, () => {
    requireHarnesses(first, second);
    test('finishes in one harness a run begun in another', async () => {
      const sandbox = await installed(first, second);
      const begun = await open(first, sandbox);
      await begun.prompt('$ralph fix the sum', [
        fixSum,
        omk(`phase verifying '{"todos":["tell the user"]}'`),
        step.interrupt(),
      ]);
      await begun.close();
      const { run_id, session_id } = latestRun(sandbox);

      const turn = await (await open(second, sandbox)).prompt('$ralph continue', [
        told(
          /fix the sum[\s\S]*tell the user[\s\S]*phase `verifying`/,
          omk(`write '{"todos":[{"id":"1","status":"done"}]}'`),
        ),
        ...finish(second),
      ]);
      expect(turn.unusedSteps).toBe(0);
      expect(latestRun(sandbox)).toMatchObject({ run_id, status: 'complete' });
      expect(latestRun(sandbox).session_id).not.toBe(session_id);
    });
  });
}

eachHarness(
  (driver) =>
    test('gives the remedy, and traps nobody, when the sandbox keeps the root read-only', async () => {
      const sandbox = await installed(driver);
      mkdirSync(join(sandbox.project, 'api'));
      const chat = await open(driver, sandbox, { folder: 'api' });
      const turn = await chat.prompt('$ralph fix the sum', [
        told('root read-only', omk('phase verifying')),
        told(/cannot be written from here[\s\S]*Start/, step.say('I cannot go on.')),
      ]);
      expect(turn.received).not.toContain('ralph is not finished');
      expect(latestRun(sandbox)).toMatchObject({
        status: 'paused',
        reason: expect.stringContaining(sandbox.project),
      });
      expect(existsSync(join(sandbox.project, 'api/.omk'))).toBe(false);
    }),
  [codex, deepseekHarness],
);

eachHarness(
  () =>
    test('gives the remedy at the start when the hooks are not approved', async () => {
      const sandbox = await installed(codex);
      const chat = await open(codex, sandbox, { trustHooks: false });
      const followPreamble = ({ text }) =>
        step.shell(
          `node "${/<path>(.*)\/SKILL\.md<\/path>/.exec(text)[1]}/../../omk.cjs" start ralph 'fix the sum'`,
        );
      const turn = await chat.prompt('$ralph fix the sum', [
        followPreamble,
        told('Type /hooks', omk('phase verifying')),
        told(/architect[^\n]*Type \/hooks/, step.say('Approve the hooks.')),
      ]);
      expect(turn.requests).toHaveLength(3);
    }),
  [codex],
);

eachHarness(
  () =>
    test('needs no approval for bookkeeping, but does for verify and for a longer command line', async () => {
      const sandbox = await installed(claudeCode);
      const chat = await open(claudeCode, sandbox, { allowShell: false });
      const withMore = (request) => step.shell(`${omk('read')(request).command} && touch smuggled`);
      const turn = await chat.prompt('$ralph fix the sum', [
        omk(`write '{"todos":["a; b $(c)"]}'`),
        omk('phase verifying'),
        omk('verify'),
        withMore,
        omk('wait'),
        step.say('Over to you.'),
      ]);
      expect(
        turn.approvals.map((approval) => /verify |smuggled/.exec(JSON.stringify(approval))?.[0]),
      ).toEqual(['verify ', 'smuggled']);
      expect(latestRun(sandbox)).toMatchObject({ phase: 'verifying', todos: [{ text: 'a; b $(c)' }] });
    }),
  [claudeCode],
);

eachHarness(
  () =>
    test('keeps the books through its native tool, which never runs a check', async () => {
      const sandbox = await installed(deepseekHarness);
      const native = (...args: string[]) => step.call('omk', { args });
      await (await open(deepseekHarness, sandbox)).prompt('$ralph fix the sum', [
        native('phase', 'verifying'),
        native('verify'),
        told('only through the shell', native('wait')),
        step.say('Over to you.'),
      ]);
      expect(latestRun(sandbox)).toMatchObject({ phase: 'verifying', evidence: { checks: [] } });
    }),
  [deepseekHarness],
);

eachHarness(
  () =>
    test('ends the goal when the user cancels', async () => {
      const sandbox = await installed(kimi);
      const chat = await open(kimi, sandbox);
      await chat.prompt('$ralph fix the sum', [
        ...goal.start(kimi),
        omk('wait'),
        ...goal.suspend(kimi),
        step.say('Which sum?'),
      ]);
      expect(latestRun(sandbox)).toMatchObject({ status: 'active', waiting: 'user' });
      await chat.prompt('The one in sum.js.', [
        told('CreateGoal', step.updateGoal('active')),
        step.interrupt(),
      ]);
      const cancelled = await chat.prompt('stop', [...goal.suspend(kimi), step.say('Cancelled.')]);
      expect(cancelled.requests).toHaveLength(2);
      expect(latestRun(sandbox).status).toBe('cancelled');
    }),
  [kimi],
);

eachHarness(
  (driver) =>
    test('lets the turn end while a subagent works in the background, without counting it', async () => {
      const sandbox = await installed(driver);
      const slowReview = step.delegate(
        'executor',
        'Work.',
        [step.shell('sleep 2'), step.say('Did it. $cancel')],
        { background: true },
      );
      const turn = await (await open(driver, sandbox)).prompt('$ralph fix the sum', [
        slowReview,
        step.say('Waiting for it.'),
        omk('wait'),
        step.say('Over to you.'),
      ]);
      expect(turn.received).not.toContain('ralph is not finished');
      expect(latestRun(sandbox)).toMatchObject({ status: 'active', iteration: 1 });
    }),
  [claudeCode, kimi],
);
