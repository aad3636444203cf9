// What is particular to pi: the tools that our extension adds, and the ways in which a prompt reaches it.

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { step } from '@omk-skills/adapter-kit/driver';
import { harness, driver as pi } from '@omk-skills/adapter-pi/driver';
import { describe, expect, onTestFinished, test } from 'vitest';
import { skill } from '../installing/support/user.ts';
import { tempDir, writeFiles } from '../support/cli.ts';
import { startOmkSkills } from '../support/started.ts';
import { open, requireHarnesses, sandboxFor } from './support/harnesses.ts';
import { cli, installed, latestRun, native, occurrences, omk, told } from './support/product.ts';
import { authorsPack, greeters, runToItsEnd } from './support/team.ts';

const SKILL_LINE = 'It is done only when the runtime accepts';
const settle = (sandbox, settings: object) =>
  writeFiles(sandbox.home, { '.pi/agent/settings.json': JSON.stringify(settings) });

describe('pi', () => {
  requireHarnesses(pi);

  test('records a choice from the ask tool, and none from a closed question or other words', async () => {
    const sandbox = await sandboxFor(pi);
    const keys = `workflow:
  start: asking
  phases:
    asking: { next: [complete] }
    complete: { final: true, requires: [{ user-chose: approve }] }
`;
    const pack = tempDir({ 'package.json': '{"name":"gate"}', 'gate/SKILL.md': skill('gate', 'Ask.', keys) });
    cli(sandbox, 'install', pack, '--harness', 'pi');
    const ask = (answer) => step.ask('Go on?', ['approve', 'revise'], answer);
    const turn = await (await open(pi, sandbox)).prompt('$gate the plan', [
      ask({ dismiss: true }),
      told('closed the question', omk('phase complete')),
      told('Refused', ask({ type: 'What would it cost?' })),
      told('answered: What would it cost?', omk('phase complete')),
      told('Refused', ask({ choose: 'approve' })),
      omk('phase complete'),
      step.say('Finished.'),
    ]);
    expect(turn.unusedSteps).toBe(0);
    expect(latestRun(sandbox)).toMatchObject({ status: 'complete' });
  });

  test('starts by its own command, does not hold after an error, and hears what is typed mid-turn', async () => {
    const sandbox = await installed(pi);
    const chat = await open(pi, sandbox);
    const failed = await chat.prompt('/skill:ralph fix the sum', [step.fail('The provider is down.')]);
    expect(failed.requests).toHaveLength(1);
    expect(occurrences(failed.received, SKILL_LINE)).toBe(1);
    expect(latestRun(sandbox)).toMatchObject({ task: 'fix the sum', status: 'active', iteration: 1 });

    const steered = await chat.prompt('continue', [
      step.steer('Mind the sign.'),
      step.shell('true'),
      () => {
        expect(latestRun(sandbox).status).toBe('active');
        return [step.steer('$cancel'), step.shell('true')];
      },
      told(/\$cancel[\s\S]*cancelled/, step.say('Cancelled.')),
    ]);
    expect(steered.requests).toHaveLength(3);
    expect(latestRun(sandbox).status).toBe('cancelled');

    const late = await chat.prompt('hello', [
      step.steer('/skill:ralph fix it now'),
      step.shell('true'),
      step.interrupt(),
    ]);
    expect(occurrences(late.received, SKILL_LINE)).toBe(1);
    expect(latestRun(sandbox)).toMatchObject({ task: 'fix it now', status: 'active' });
  });

  test('tells the model of its run in the first request after a compaction in mid-turn', async () => {
    const sandbox = await installed(pi);
    // With all of the window reserved, pi compacts after every reply.
    settle(sandbox, { compaction: { reserveTokens: 128_000, keepRecentTokens: 1 } });
    const turn = await (await open(pi, sandbox)).prompt('$ralph fix the sum', [
      step.shell('true'),
      ({ text }) => {
        expect(text).toMatch(/The user and the assistant did some work[\s\S]*in the middle of ralph/);
        return omk('wait');
      },
      step.say('Which sum?'),
    ]);
    expect(turn.requests).toHaveLength(3);
  });

  test('gives a subagent its model and no tool that the user took away, and takes no verdict if it fails', async () => {
    const sandbox = await installed(pi);
    settle(sandbox, { defaultTools: ['-write'] });
    const roles = { executor: { pi: 'quick' }, architect: { pi: 'scripted/thorough' } };
    writeFiles(sandbox.home, { '.config/omk-skills/omk.config.json': JSON.stringify({ roles }) });
    cli(sandbox, 'update', '--yes');
    const turn = await (await open(pi, sandbox)).prompt('$ralph fix the sum', [
      step.call('omk_role', { role: 'nobody', prompt: 'Go.' }),
      told(
        /no role "nobody".*architect/,
        step.delegate('executor', '/skill:cancel', [step.say('One\u2028two.')]),
      ),
      told('One', omk('phase verifying')),
      step.delegate('architect', 'Review.', [
        step.call('read', { path: 'sum.js' }),
        step.fail('The provider is down.'),
      ]),
      told(/architect did not finish.*provider is down/, omk('cancel')),
      step.say('Stopped.'),
    ]);
    const [executor, architect] = turn.requests.filter(({ agent }) => agent === 'subagent');
    expect([executor, architect].map(({ body }) => body.model)).toEqual(['quick', 'thorough']);
    expect(executor.tools).toEqual(expect.arrayContaining(['bash', 'edit', 'read']));
    expect(executor.tools.join()).not.toMatch(/write|omk_/);
    expect(executor.text).not.toMatch(/\[omk\]|<skill name=/);
    expect(architect.tools.sort()).toEqual(['find', 'grep', 'ls', 'read']);
    expect(turn.unusedSteps).toBe(0);
    expect(JSON.parse(cli(sandbox, 'report', '--json')).reviews).toEqual([]);
  });

  test("keeps to its own build where it is pointed at Claude Code's skills, and leaves the user's commands alone", async () => {
    const sandbox = await sandboxFor(pi);
    cli(sandbox, 'install', '--yes', '--harness', 'claude-code');
    const doctor = () => cli(sandbox, 'doctor', '--harness', 'pi');
    settle(sandbox, { skills: ['~/.claude/skills'] });
    expect(doctor()).toMatch(/the build for claude-code[\s\S]*install --harness pi/);
    cli(sandbox, 'install', '--yes', '--harness', 'pi');
    expect(doctor()).not.toContain('the build for');

    writeFiles(sandbox.home, { '.pi/agent/prompts/autopilot.md': 'My own template.' });
    const chat = await open(pi, sandbox);
    const own = await chat.prompt('/autopilot the sum', [step.say('Hello.')]);
    expect(own.received).toContain('My own template.');
    expect(existsSync(join(sandbox.project, '.omk'))).toBe(false);
    expect(own.received.match(/[^>]*\/ralph\/SKILL\.md/g)).toEqual([
      join(sandbox.home, '.pi/agent/extensions/omk/skills/ralph/SKILL.md'),
    ]);

    const { received } = await chat.prompt('/skill:ralph fix the sum', [step.interrupt()]);
    expect(occurrences(received, SKILL_LINE)).toBe(1);
    expect(received).not.toContain('omk:architect');
    expect(latestRun(sandbox)).toMatchObject({ skill: 'ralph', task: 'fix the sum' });
  });

  test("runs a project's pack and an author's package beside the user's, and the project's only when trusted", async () => {
    const sandbox = await sandboxFor(pi);
    cli(sandbox, 'install', tempDir(authorsPack('jo', 'tidy')), '--harness', 'pi');
    cli(sandbox, 'install', tempDir(authorsPack('acme', 'ship')), '--harness', 'pi', '--scope', 'project');
    const out = tempDir();
    cli(
      sandbox,
      'build',
      tempDir(authorsPack('zed', 'sweep')),
      '--name',
      'zed',
      '--out',
      out,
      '--harness',
      'pi',
    );
    native(sandbox, 'pi', 'install', join(out, 'pi'));

    const untrusted = await open(pi, sandbox, { trustHooks: false });
    expect(await greeters(untrusted, 'greet everyone')).toEqual(['jo']);
    await untrusted.close();

    const conversation = await open(pi, sandbox);
    for (const prompt of ['greet everyone', '/skill:greet'])
      expect(await greeters(conversation, prompt), prompt).toEqual(['acme']);
    for (const [author, workflow] of Object.entries({ acme: 'ship', jo: 'tidy', zed: 'sweep' }))
      await runToItsEnd({ driver: pi, sandbox, conversation }, author, workflow);
    expect(occurrences(conversation.requests[0].text, 'Use when asked for greet.')).toBe(1);
  });

  test('ends `run` with the way to log in, when the key is missing or refused', async () => {
    const sandbox = await installed(pi);
    const provider = createServer((_request, response) =>
      response.writeHead(401, { 'content-type': 'application/json' }).end('{"error":{"message":"Bad key."}}'),
    ).listen(0, '127.0.0.1');
    await once(provider, 'listening');
    onTestFinished(() => void provider.close());
    const url = `http://127.0.0.1:${provider.address().port}`;
    harness.prepareScripted(sandbox, url);
    const { args, env } = harness.scripted(url);
    const { SCRIPTED_KEY: _, ...withoutKey } = env;
    for (const more of [withoutKey, env]) {
      const { status, stderr } = await startOmkSkills(
        ['run', '$ralph fix the sum', '--harness', 'pi', '--json', '--', ...args],
        { cwd: sandbox.project, env: { ...sandbox.env, ...more } },
      ).ended;
      expect(stderr).toContain('Run `pi` and type /login');
      expect(status).toBe(1);
    }
  });
});
