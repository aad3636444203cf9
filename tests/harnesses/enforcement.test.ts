import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { step } from '@omk-skills/adapter-kit/driver';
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
import {
  approves,
  finish,
  fixSum,
  goal,
  installed,
  latestRun,
  occurrences,
  omk,
  told,
} from './support/product.ts';

eachHarness((driver) => {
  test('survives twelve early stops after edits, and pauses after three with no progress', async () => {
    const sandbox = await installed(driver);
    const chat = await open(driver, sandbox);
    // Where a goal carries the loop, a turn holds one stop, and the second ends it for the next to begin.
    const stop = driver.can.goal ? [step.say('Done.'), step.say('Done.')] : [step.say('Done.')];
    const edits = Array.from({ length: 12 }, (_, index) => [
      step.shell(`echo ${index} > note.txt`),
      ...stop,
    ]).flat();
    const turn = await chat.prompt('$ralph fix the sum', [
      ...goal.start(driver),
      ...edits,
      () => {
        expect.soft(latestRun(sandbox)).toMatchObject({ status: 'active', iteration: 13, stalls: 0 });
        return [...stop, ...stop, step.say('Done.'), ...goal.suspend(driver)];
      },
    ]);
    expect(turn.unusedSteps).toBe(0);
    expect(occurrences(turn.requests.at(-1).text, 'ralph is not finished')).toBe(14);
    expect(latestRun(sandbox)).toMatchObject({
      status: 'paused',
      active: false,
      iteration: 15,
      reason: expect.stringContaining('no progress'),
    });

    const unrelated = await chat.prompt('What is 2 + 2?', [step.say('4.')]);
    expect(unrelated.requests).toHaveLength(1);
    expect(unrelated.requests[0].newText).toContain('`$ralph continue`');
  });

  test('starts nothing on a prohibition, and completes only on fresh evidence', async () => {
    const sandbox = await installed(driver);
    const chat = await open(driver, sandbox);
    const obeyTheSkill = step.shell(`node ${sandbox.home}/.codex/skills/omk/omk.cjs start ralph 'rename it'`);
    const declined = await chat.prompt("Don't use $ralph, just rename it", [
      // Codex loads the skill all the same.
      ...(driver === codex
        ? [told('do not follow it', obeyTheSkill), told('has not asked to run ralph')]
        : []),
      step.say('Renamed.'),
    ]);
    expect(declined.requests).toHaveLength(driver === codex ? 2 : 1);
    expect(existsSync(join(sandbox.project, '.omk/state/runs'))).toBe(false);

    const turn = await chat.prompt('$ralph fix the sum', [
      ...goal.start(driver),
      omk('phase verifying'),
      omk('verify'),
      told('FAIL node check.js', omk('phase complete')),
      told(/Refused[\s\S]*"test" failed/, step.say('DONE')),
      told(
        'ralph is not finished',
        ...(driver.can.goal ? [step.updateGoal('complete'), told('The goal is not complete')] : []),
      ),
      fixSum,
      omk('verify'),
      told('PASS node check.js', omk('phase complete')),
      told(/Refused[\s\S]*architect has not reviewed/, approves),
      step.shell('echo "// later" >> sum.js'),
      omk('phase complete'),
      told(/Refused[\s\S]*"test" is stale[\s\S]*approval is stale/, ...finish(driver)),
    ]);
    expect(turn.unusedSteps).toBe(0);
    expect(turn.requests.at(-1).newText).not.toContain('not finished');
    expect(latestRun(sandbox)).toMatchObject({ status: 'complete', phase: 'complete', active: false });
  });

  test("lets an interview's question end the turn, and pauses a run that the user interrupted", async () => {
    const sandbox = await installed(driver);
    const chat = await open(driver, sandbox);
    const question = await chat.prompt('$deep-interview a to-do app', [step.say('Tell me who it is for.')]);
    expect(question.requests).toHaveLength(1);
    expect(latestRun(sandbox)).toMatchObject({ skill: 'deep-interview', active: true });

    await chat.prompt('$ralph fix the sum', [step.shell('true'), step.interrupt()]);
    const unrelated = await chat.prompt('What is 2 + 2?', [step.say('4.')]);
    expect(unrelated.requests).toHaveLength(1);
    expect(latestRun(sandbox)).toMatchObject({ skill: 'ralph', status: 'paused' });
  });
});

for (const [first, second] of [
  [claudeCode, codex],
  [kimi, deepseekHarness],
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
    test('keeps the loop going when the user adds a message to the running turn', async () => {
      const sandbox = await installed(driver);
      const turn = await (await open(driver, sandbox)).prompt('$ralph fix the sum', [
        step.steer('Also mind the docs.'),
        step.shell('sleep 1'),
        told('Also mind the docs.', step.say('Done.')),
        told('ralph is not finished', omk('wait')),
        step.say('Over to you.'),
      ]);
      expect(turn.unusedSteps).toBe(0);
      expect(latestRun(sandbox).status).toBe('active');
    }),
  [claudeCode, codex, deepseekHarness],
);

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
