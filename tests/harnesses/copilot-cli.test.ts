// Where Copilot CLI differs from the others. contract.test.ts has what it shares with them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { driver } from '@omk-skills/adapter-copilot-cli/driver';
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, onTestFinished, test } from 'vitest';
import { tempDir, writeFiles } from '../support/cli.ts';
import { startOmkSkills } from '../support/started.ts';
import { eachHarness, open, sandboxFor } from './support/harnesses.ts';
import { cli, finish, fixSum, installed, latestRun, occurrences, omk, told } from './support/product.ts';
import { authorsPack, greeters, runToItsEnd } from './support/team.ts';

const SKILL_LINE = 'It is done only when the runtime accepts';

/** `copilot -p`, which unlike the driver's mode shows what a hook says to the user. */
async function printMode(sandbox, args: string[], steps) {
  const model = await driver.standIn(sandbox);
  onTestFinished(model.close);
  model.begin(steps);
  const child = spawn('copilot', ['--allow-all-tools', ...args], {
    cwd: sandbox.project,
    env: { ...sandbox.env, ...model.env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [shown] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect(model.errors).toEqual([]);
  return { shown: shown.replace(/\s+/g, ' '), requests: model.requests };
}

eachHarness(() => {
  test('starts from /ralph, asks only about verify, and outlasts a failed and a background role', async () => {
    const sandbox = await installed(driver);
    const config = { roles: { architect: { [driver.id]: 'own-model' } } };
    writeFiles(sandbox.home, { '.config/omk-skills/omk.config.json': JSON.stringify(config) });
    cli(sandbox, 'update', '--yes');
    const chat = await open(driver, sandbox, { allowShell: false });
    const slowly = () => new Promise((resolve) => setTimeout(resolve, 1500, step.say('VERDICT: APPROVE')));
    const turn = await chat.prompt(driver.slash('ralph', 'fix the "sum"'), [
      step.write('sum.js', 'module.exports = (a, b) => a + b;\n'),
      omk('phase verifying'),
      step.delegate('architect', 'Try.', [step.fail('No credit.')]),
      step.say('All done.'),
      told('ralph is not finished', omk('verify')),
      step.delegate('architect', 'Review.', [slowly], { background: true }),
      omk('read'),
      step.say('I am waiting for the review.'),
      omk('phase complete'),
    ]);
    expect(occurrences(turn.received, SKILL_LINE)).toBe(1);
    const review = turn.requests.findLast(({ role }) => role === 'architect');
    expect(review.body).toMatchObject({ model: 'own-model', reasoning_effort: 'high' });
    expect(turn.approvals).toEqual([expect.stringContaining('omk.cjs verify')]);
    expect(latestRun(sandbox)).toMatchObject({ task: 'fix the "sum"', status: 'complete', iteration: 2 });
  });

  test('pauses at the stop that can no longer be held, and says why', async () => {
    const sandbox = await installed(driver);
    const rounds = Array.from({ length: 10 }, (_, n) => [step.write(`${n}.txt`, 'x'), step.say('Done.')]);
    const { shown, requests } = await printMode(
      sandbox,
      ['-p', '$ralph --max-iterations 20 fix the sum'],
      rounds.flat(),
    );
    expect(requests).toHaveLength(2 * 9);
    expect(latestRun(sandbox)).toMatchObject({ status: 'paused', iteration: 9, pause: { cause: 'holds' } });
    expect(shown).toContain('ralph is paused because the harness lets the model be sent back only 8 times');
  });

  test('under `run`, goes on from there in a fresh conversation, and is granted no other command', async () => {
    const sandbox = await installed(driver);
    const model = await driver.standIn(sandbox);
    onTestFinished(model.close);
    model.begin([
      ...Array.from({ length: 9 }, (_, n) => [step.write(`${n}.txt`, 'x'), step.say('Done.')]).flat(),
      told('workflow resumed', step.shell('node check.js')),
      step.write('sum.js', 'module.exports = (a, b) => a + b;\n'),
      omk('phase verifying'),
      ...finish(driver),
    ]);
    const { status, stdout, stderr } = await startOmkSkills(
      ['run', '$ralph --max-iterations 20 fix the sum', '--harness', driver.id, '--json'],
      { cwd: sandbox.project, env: { ...sandbox.env, ...model.env } },
    ).ended;
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout).unattended).toMatchObject({ conversations: 2, denied: ['bash node check.js'] });
  });

  test('refuses task_complete in autopilot, and takes its nudge for no answer', async () => {
    const sandbox = await installed(driver);
    const complete = step.call('task_complete', { summary: 'Done.' });
    await printMode(
      sandbox,
      ['--autopilot', '--allow-all-paths', '-p', '$ralph fix the sum'],
      [
        complete,
        told('because ralph is not', omk('wait')),
        step.say('Which sum?'),
        ({ newText }) => {
          expect(newText).toContain('task_complete');
          expect(latestRun(sandbox).waiting).toBeDefined();
          return fixSum;
        },
        omk('phase verifying'),
        ...finish(driver).slice(0, -1),
        complete,
      ],
    );
    expect(latestRun(sandbox).status).toBe('complete');
  });

  test("gives its own form of a skill, once, beside a project's install for Claude Code", async () => {
    const sandbox = await installed(driver);
    cli(sandbox, 'install', '--harness', 'claude-code', '--scope', 'project');
    const isOwnForm = (received: string) => {
      expect(occurrences(received, SKILL_LINE)).toBe(1);
      expect(received).toMatch(/`agent_type` in `task`|this skill's base directory/);
      expect(received).not.toMatch(/CLAUDE_PLUGIN_ROOT|omk-project:\w+` subagent(?! \(that)/);
    };
    const waits = [omk('wait'), step.say('Which sum?')];

    for (const scope of ['user', 'both']) {
      if (scope === 'both') cli(sandbox, 'install', '--harness', driver.id, '--scope', 'project');
      const chat = await open(driver, sandbox);
      for (const prompt of ['$ralph fix the sum', '/ralph fix the sum']) {
        const { received, requests } = await chat.prompt(prompt, waits);
        isOwnForm(received);
        expect(occurrences(received, 'workflow activated'), `${scope} ${prompt}`).toBe(1);
        expect(occurrences(JSON.stringify(requests[0].body), '<name>ralph</name>')).toBe(1);
        expect(latestRun(sandbox).task).toBe('fix the sum');
        await chat.prompt('$cancel');
      }
      isOwnForm((await chat.prompt('Load it.', [step.loadSkill('ralph')])).received);
      await chat.close();
    }
  });

  test("runs a project's workflow with its own role, beside the user's, from a subfolder", async () => {
    const sandbox = await sandboxFor(driver);
    cli(sandbox, 'install', tempDir(authorsPack('jo', 'tidy')), '--harness', driver.id);
    cli(
      sandbox,
      'install',
      tempDir(authorsPack('acme', 'ship')),
      '--harness',
      driver.id,
      '--scope',
      'project',
    );
    // Without someone to ask, an untrusted project's hooks are skipped.
    expect(cli(sandbox, 'doctor', '--harness', driver.id)).toContain('has not been told to trust');
    await printMode(sandbox, ['-p', '$ship it'], []);
    expect(existsSync(join(sandbox.project, '.omk'))).toBe(false);

    const both = { driver, sandbox, conversation: await open(driver, sandbox, { folder: 'src' }) };
    for (const prompt of ['greet everyone', '/greet'])
      expect(await greeters(both.conversation, prompt), prompt).toEqual(['acme']);
    await runToItsEnd(both, 'acme', 'ship');
    await runToItsEnd(both, 'jo', 'tidy');
  });

  test("loads a build as a plugin, under its author's name", async () => {
    const sandbox = await sandboxFor(driver);
    const out = tempDir();
    cli(
      sandbox,
      'build',
      tempDir(authorsPack('acme', 'ship')),
      '--harness',
      driver.id,
      '--name',
      'acme',
      '--out',
      out,
    );
    await printMode(
      sandbox,
      ['--plugin-dir', join(out, driver.id), '-p', '$ship it'],
      [step.delegate('acme-judge', 'Judge.', [step.say('VERDICT: APPROVE')]), omk('phase complete')],
    );
    expect(latestRun(sandbox)).toMatchObject({ skill: 'ship', status: 'complete' });
  });
}, [driver]);
