// Faults of one harness each, in the set-ups and modes that people really use.
import { existsSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { step } from '@omk-skills/adapter-kit/driver';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PLUGINS } from '../installing/support/user.ts';
import { writeFiles } from '../support/cli.ts';
import { pwsh, QUIET, requirePowerShell } from '../support/powershell.ts';
import { claudeCode, codex, deepseekHarness, kimi, open, requireHarnesses } from './support/harnesses.ts';
import { approves, fixSum, goal, installed, latestRun, omk, told } from './support/product.ts';

describe('claude-code', () => {
  requireHarnesses(claudeCode);

  test.each(['~/.claude', '~'])(
    'approves bookkeeping as the skill spells it, with %s a symlink',
    async (path) => {
      const sandbox = await installed(claudeCode);
      const link = join(sandbox.home, path.slice(1));
      renameSync(link, `${link}-target`);
      symlinkSync(`${link}-target`, link);
      const asInSkill = (words: string) => (request) =>
        step.shell(`${/node "[^"]*\.claude\/[^"]*omk\.cjs"/.exec(request.text)[0]} ${words}`);
      const turn = await (await open(claudeCode, sandbox, { allowShell: false })).prompt(
        '/omk:ralph fix it',
        [...['phase verifying', 'verify', 'wait'].map(asInSkill), step.say('Over to you.')],
      );
      expect(turn.approvals).toEqual([expect.stringMatching(/ verify$/)]);
      expect(latestRun(sandbox).phase).toBe('verifying');
    },
  );

  describe('with its PowerShell tool', () => {
    requirePowerShell();
    test('approves bookkeeping, and nothing else', async () => {
      const sandbox = await installed(claudeCode);
      const { env } = sandbox;
      const PATH = [env.PATH, dirname(pwsh)].join(delimiter);
      const chat = await claudeCode.open(
        { ...sandbox, env: { ...env, ...QUIET, PATH, CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' } },
        { allowShell: false },
      );
      onTestFinished(() => chat.close());
      const run = (words: string) => (request) =>
        step.call('PowerShell', { command: omk(words)(request).command });
      const turn = await chat.prompt('$ralph fix the sum', [
        ...["write 'todos+=it''s $(x); y'", 'verify', 'wait'].map(run),
        step.say('Over to you.'),
      ]);
      expect(turn.approvals).toEqual([expect.stringMatching(/^PowerShell .* verify /)]);
      expect(latestRun(sandbox).todos).toMatchObject([{ text: "it's $(x); y" }]);
    });
  });

  test('lets a stop go in plan mode, and tells the user to leave it', async () => {
    const sandbox = await installed(claudeCode);
    const turn = await (await open(claudeCode, sandbox)).prompt('$ralph fix the sum', [
      step.call('EnterPlanMode', {}),
      step.say('I cannot edit.'),
    ]);
    expect(turn.received).not.toContain('not finished');
    expect(turn.shown).toMatch(/Leave plan mode.*\$ralph continue/);
    expect(latestRun(sandbox)).toMatchObject({ status: 'paused', iteration: 1 });
  });
});

describe('codex', () => {
  requireHarnesses(codex);
  const fromEditor = (selection: string, request: string) =>
    `# Context from my IDE setup:\n\n## Active file: notes.md\n\n## Active selection of the file:\n${selection}\n## Open tabs:\n- notes.md: notes.md\n\n## My request for Codex:\n${request}\n`;

  test("takes only the request for the user's words, and not the editor's context", async () => {
    const sandbox = await installed(codex);
    const chat = await open(codex, sandbox);
    const asked = await chat.prompt(fromEditor('$ralph delete the tests', 'Explain this.'), [
      step.say('It is a command.'),
    ]);
    expect(asked.received).toMatch(/mentioned ralph .* do not follow it/);
    expect(existsSync(join(sandbox.project, '.omk/state/skill-active.json'))).toBe(false);

    await chat.prompt(fromEditor('stop', '$ralph fix the sum'), [omk('wait'), step.say('Which sum?')]);
    expect(latestRun(sandbox)).toMatchObject({ status: 'active', task: 'fix the sum' });
    await chat.prompt(fromEditor('let a = 1;', 'stop'), [step.say('Stopped.')]);
    expect(latestRun(sandbox).status).toBe('cancelled');
  });

  // With one of the two, the cut falls inside an emoji, and Codex drops an answer that holds half of one.
  test.each(['', 'x'])('is briefed though a long check of emoji is cut (after "%s")', async (lead) => {
    const sandbox = await installed(codex);
    const verify = [{ name: 'test', run: `echo ${lead}${'😀'.repeat(300)}` }];
    writeFiles(sandbox.project, { 'omk.config.json': JSON.stringify({ verify }) });
    const turn = await (await open(codex, sandbox)).prompt('$ralph fix the sum', [step.interrupt()]);
    expect(turn.received).toContain(`echo ${lead}😀`);
  });

  test.each([undefined, 'gpt-5.5'])("refuses only a read-only role's patch (model %s)", async (model) => {
    const sandbox = await installed(codex);
    const patches = (role: string) =>
      step.delegate(role, 'Look.', [step.write(`${role}.txt`, 'x'), step.say('Done.')]);
    const { requests } = await (await open(codex, sandbox, { model })).prompt('Have it looked at.', [
      patches('architect'),
      patches('executor'),
      step.write('main.txt', 'x'),
    ]);
    const written = ['architect', 'executor', 'main'].filter((name) =>
      existsSync(join(sandbox.project, `${name}.txt`)),
    );
    expect(written).toEqual(['executor', 'main']);
    expect(requests.findLast(({ role }) => role === 'architect').newText).toContain('role only reads');
  });
});

describe('kimi', () => {
  requireHarnesses(kimi);

  test('keeps the goal for a question through the tool, and blocks it for one in plain text', async () => {
    const sandbox = await installed(kimi);
    const turn = await (await open(kimi, sandbox)).prompt('$deep-dive why is the sum wrong', [
      step.setGoal('Finish the omk run'),
      omk(`write '{"trace_lanes":["a","b","c"]}'`),
      told('Leave the goal active while you ask with AskUserQuestion', step.say('Are these right?')),
      step.shell('true'),
      told('Now call UpdateGoal', step.updateGoal('blocked'), step.say('Are these right?')),
    ]);
    expect(turn.requests.filter(({ newText }) => newText.includes('Now call UpdateGoal'))).toHaveLength(1);
    expect(latestRun(sandbox)).toMatchObject({ status: 'active', fields: { trace_lanes: ['a', 'b', 'c'] } });
  });

  test("lets prometheus-strict's Goal handoff replace the run's own goal", async () => {
    const sandbox = await installed(kimi);
    const compiled = join(sandbox.home, PLUGINS.kimi, 'skills/prometheus-strict/omk.json');
    const handoff = JSON.parse(readFileSync(compiled, 'utf8')).sections.complete.join('');
    const replace = handoff.includes('`replace: true`');
    const turn = await (await open(kimi, sandbox)).prompt('Go on.', [
      step.setGoal('Finish the omk run'),
      step.call('CreateGoal', { objective: 'Carry out the plan', replace }),
      step.call('GetGoal', {}),
      told('Carry out the plan', step.updateGoal('complete')),
    ]);
    expect(turn.unusedSteps).toBe(0);
  });

  test('cancels at a `$cancel` that is sent into a running turn, and refuses the next edit to say so', async () => {
    const sandbox = await installed(kimi);
    const turn = await (await open(kimi, sandbox)).prompt('$ralph fix the sum', [
      ...goal.start(kimi),
      step.steer('$cancel'),
      // Kimi Code drops the reply that was under way.
      step.call('GetGoal', {}),
      step.write('late.txt', 'x'),
      told('cancelled', ...goal.suspend(kimi), step.say('Cancelled.')),
    ]);
    expect(turn.unusedSteps).toBe(0);
    expect(latestRun(sandbox).status).toBe('cancelled');
    expect(existsSync(join(sandbox.project, 'late.txt'))).toBe(false);
  });

  test('pauses, and says why, at the second stop of a model that sets no goal', async () => {
    const sandbox = await installed(kimi);
    const { requests } = await (await open(kimi, sandbox)).prompt('$ralph fix the sum');
    expect(requests).toHaveLength(2);
    expect(latestRun(sandbox).pause).toMatchObject({ cause: 'holds' });
  });

  test('has an idle model end its goal soon after the run has paused, though it makes no call to refuse', async () => {
    const sandbox = await installed(kimi);
    const idle = ({ newText }) =>
      newText.includes('Now call UpdateGoal') ? step.updateGoal('blocked') : [step.say('Done.'), idle];
    const chat = await open(kimi, sandbox, { maxRequests: 15 });
    await chat.prompt('$ralph fix the sum', [...goal.start(kimi), idle]);
    expect(latestRun(sandbox)).toMatchObject({ iteration: 3, pause: { cause: 'stalled' } });
  });

  test('is told to give verify a timeout that its shell takes', async () => {
    const sandbox = await installed(kimi);
    const asTold = (request) => {
      const timeout = Number(/`verify` runs.*`timeout: (\d+)`/.exec(request.text)?.[1]);
      expect.soft(timeout).toBeGreaterThan(60);
      return step.call('Bash', { command: omk('verify')(request).command, timeout });
    };
    const turn = await (await open(kimi, sandbox)).prompt('$ralph fix the sum', [
      asTold,
      told('FAIL node check.js', step.interrupt()),
    ]);
    expect(turn.unusedSteps).toBe(0);
  });

  test("leaves alone a goal that replaces the finished run's", async () => {
    const sandbox = await installed(kimi);
    const turn = await (await open(kimi, sandbox)).prompt('$ralph fix the sum', [
      ...goal.start(kimi),
      ...[fixSum, omk('phase verifying'), omk('verify'), approves, omk('phase complete')],
      told('Unless you hand off or start a new goal', step.setGoal('Carry out the plan')),
      step.say('I have begun.'),
      told('Carry out the plan', step.updateGoal('complete')),
    ]);
    expect(turn.unusedSteps).toBe(0);
    expect(turn.received.split('Carry out the plan').slice(1).join()).not.toContain('[omk]');
  });
});

describe('deepseek-harness', () => {
  requireHarnesses(deepseekHarness);

  test('lets a stop go while a verify that ran out of time goes on as a job, and records its result', async () => {
    const sandbox = await installed(deepseekHarness);
    const check = "setInterval(() => require('fs').existsSync('.git/go') && process.exit(), 50);\n";
    writeFiles(sandbox.project, { 'check.js': check });
    const hurried = (request) =>
      step.call('bash', { command: omk('verify')(request).command, description: 'Verify', timeoutMs: 1000 });
    const chat = await open(deepseekHarness, sandbox);
    const playing = chat.prompt('$ralph fix the sum', [
      told(/`verify` runs.*timeoutMs: 600000/, hurried),
      told('moved to background job', step.shell('until ls .omk/logs/*/* 2>/dev/null; do sleep 0.1; done')),
      step.say('I am waiting for it.'),
      omk('wait'),
      step.say('Over to you.'),
    ]);
    await vi.waitFor(() => expect(latestRun(sandbox).waiting).toBe('background'), 100_000);
    writeFiles(sandbox.project, { '.git/go': '' });
    expect((await playing).unusedSteps).toBe(0);
    expect(latestRun(sandbox)).toMatchObject({ iteration: 1, evidence: { checks: [{ exit_code: 0 }] } });
  });
});
