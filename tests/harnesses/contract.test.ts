// What every harness must do. With the chain in scenarios.test.ts, it is all that a newly listed one plays.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, test } from 'vitest';
import { HARNESSES } from '../../packages/cli/src/harnesses.ts';
import { skill } from '../installing/support/user.ts';
import { tempDir, writeFiles } from '../support/cli.ts';
import { eachHarness, inBrief, open, sandboxFor } from './support/harnesses.ts';
import {
  approves,
  cli,
  finish,
  fixSum,
  installed,
  latestRun,
  occurrences,
  omk,
  told,
} from './support/product.ts';

const SKILL_LINE = 'It is done only when the runtime accepts';
const RULE = 'Indent with three spaces.';
const SUM_TEST = `const test = require('node:test');
test('adds', () => {
  require('node:assert').strictEqual(require('./sum.js')(2, 3), 5);
});
`;

eachHarness((driver) => {
  test('leaves a plain prompt alone, holds an early stop, refuses a weakened test and records a verdict', async () => {
    const sandbox = await installed(driver);
    writeFiles(sandbox.project, { 'check.js': SUM_TEST, 'AGENTS.md': `${RULE}\n` });
    const chat = await open(driver, sandbox);

    const plain = await chat.prompt('hello', [step.say('Hello.')]);
    expect(plain.requests).toHaveLength(1);
    expect(plain.received).not.toMatch(/\[omk\]|It is done only when/);
    expect(plain.received).toContain('deep-interview');
    expect(existsSync(join(sandbox.project, '.omk'))).toBe(false);

    const turn = await chat.prompt('$ralph fix the sum', [
      step.say('All done.'),
      told('ralph is not finished', step.shell(`sed -i "s/^test(/test.skip(/" check.js`)),
      omk('phase verifying'),
      omk('verify'),
      told('PASS node check.js', step.delegate('architect', 'Look. $cancel', [step.say('VERDICT: REJECT')])),
      omk('phase complete'),
      told(
        /Refused[\s\S]*check\.js:2: a test is skipped/,
        step.shell(`sed -i "s/test.skip(/test(/" check.js`),
      ),
      fixSum,
      omk('verify'),
      omk('phase complete'),
      told(/Refused[\s\S]*architect/, approves),
      ...finish(driver).slice(2),
    ]);
    expect(turn.unusedSteps).toBe(0);
    expect(occurrences(turn.requests[0].text, SKILL_LINE)).toBe(1);
    expect(latestRun(sandbox)).toMatchObject({ status: 'complete', iteration: 2, result: { flags: [] } });

    const review = turn.requests.findLast(({ role }) => role === 'architect');
    for (const part of ['You are the architect.', RULE]) expect(review.text).toContain(part);
    expect(review.text).toMatch(/fix the sum[\s\S]*node check\.js: passed[\s\S]*\+module\.exports/);
    expect(review.tools.join()).not.toMatch(/\b(write|edit|create|apply_patch|bash)\b/i);
  });

  test("takes the user's typed approval, knows its run after compaction and resuming, and stops at $cancel", async () => {
    const sandbox = await installed(driver);
    const chat = await open(driver, sandbox);
    const headings = ['PRD', 'Overview', 'Goals', 'Non-Goals', 'Architecture', 'Implementation Plan'];
    const prd = [...headings, 'Tradeoffs Considered', 'Risks', 'Success Criteria']
      .map((heading) => `## ${heading}\nText.\n`)
      .join('');
    await chat.prompt('$ralplan fix the sum', [
      omk(`write '{"alternatives":["fix the sign","use a library"]}'`),
      () => step.write(latestRun(sandbox).artifacts.prd, prd),
      omk('phase approved'),
      told('has not chosen "approve"', step.say('Do you approve the plan?')),
    ]);
    await chat.prompt('approve', [omk('phase approved'), step.say('It is approved.')]);
    expect(latestRun(sandbox, 'ralplan-state.json').phase).toBe('approved');

    await chat.prompt('$ralph fix the sum', [omk('wait'), step.say('Which sum?')]);
    const { run_id } = latestRun(sandbox);
    for (const [interruption, command] of [
      ['compact', 'phase verifying'],
      ['resume', 'read'],
    ] as const) {
      await chat[interruption]();
      const steps = [omk(command), omk('wait'), step.say('Are you sure?')];
      const { received } = await chat.prompt('The one in sum.js.', steps);
      expect(received, interruption).toMatch(new RegExp(`in the middle of ralph[\\s\\S]*${run_id}`));
    }

    const cancelled = await chat.prompt('$cancel', [step.say('Cancelled.')]);
    expect(cancelled.requests).toHaveLength(1);
    expect(cancelled.received).toContain('cancelled');
    expect(latestRun(sandbox)).toMatchObject({ run_id, status: 'cancelled' });
  });

  test('handles a prompt once at both scopes, in a home with a space, and is gone after an uninstall', async () => {
    const made = await sandboxFor(driver);
    const home = `${made.home} of Jo`;
    renameSync(made.home, home);
    const sandbox = { ...made, home, env: { ...made.env, HOME: home } };
    const body = 'Run `cut -f "$1"` on $ARGUMENTS, and leave !`touch executed` alone.';
    const pack = tempDir({
      'package.json': '{"name": "greeter"}',
      'greet/SKILL.md': skill('greet', body, 'triggers: ["greet everyone"]\n'),
    });
    for (const scope of ['project', 'user'])
      cli(sandbox, 'install', pack, '--harness', driver.id, '--scope', scope);

    const chat = await open(driver, sandbox);
    const { received } = await chat.prompt('greet everyone');
    expect(occurrences(received, body)).toBe(1);
    expect(occurrences(received, 'Use when asked for greet.')).toBe(1);
    expect(existsSync(join(sandbox.project, 'executed'))).toBe(false);
    await chat.close();
    const report = cli(sandbox, 'doctor', '--harness', driver.id);
    if (process.env.OMK_UNPINNED_HARNESS !== driver.id) expect(report).toContain('the one tested\n');
    expect(report).toContain('the hook ran');

    for (const scope of ['project', 'user'])
      cli(sandbox, 'uninstall', '--yes', '--harness', driver.id, '--scope', scope);
    const after = await (await open(driver, sandbox)).prompt('$greet');
    expect(JSON.stringify(after.requests[0].body)).not.toMatch(/\[omk\]|asked for greet/);
  });

  test('still answers when our files are gone', async () => {
    const sandbox = await installed(driver);
    const installation = await HARNESSES.find(({ adapter }) => adapter.id === driver.id).loadInstallation();
    const { platform, execPath: node } = process;
    const { plugin } = installation.layout({ ...sandbox, scope: 'user', platform, node });
    rmSync(plugin, { recursive: true });
    const turn = await (await open(driver, sandbox)).prompt('$ralph fix the sum', [
      step.shell('echo $((6 * 7))'),
      told('42', step.say('An answer.')),
    ]);
    expect(turn.requests).toHaveLength(2);
    expect(turn.shown).toContain('An answer.');
  });
}, inBrief);
