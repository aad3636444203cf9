// The README's promises, in a conversation with each of the harnesses.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, test } from 'vitest';
import { skill } from '../installing/support/user.ts';
import { tempDir, writeFiles } from '../support/cli.ts';
import { claudeCode, codex, eachHarness, findHarness, kimi, open, sandboxFor } from './support/harnesses.ts';
import {
  approves,
  cli,
  finish,
  fixSum,
  goal,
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

/** The skill's own first step, for a harness whose slash commands pass the prompt hook by. */
const startBySkill =
  (name) =>
  ({ newText }) => {
    const runtime = /the shell command `(node [^`]*--session [^`]*)`/.exec(newText)?.[1];
    return runtime ? [step.shell(`${runtime} start ${name} 'fix the sum'`)] : [];
  };

eachHarness((driver) => {
  test('leaves a plain prompt alone, holds an early stop, refuses a weakened test and records a verdict', async () => {
    const sandbox = await installed(driver);
    writeFiles(sandbox.project, {
      'check.js': SUM_TEST,
      'AGENTS.md': `${RULE}\n`,
      'CLAUDE.md': '@AGENTS.md\n',
    });
    const chat = await open(driver, sandbox);

    const plain = await chat.prompt('hello', [step.say('Hello.')]);
    expect(plain.requests).toHaveLength(1);
    expect(plain.received).not.toMatch(/\[omk\]|It is done only when/);
    expect(plain.received).toContain('deep-interview');
    expect(existsSync(join(sandbox.project, '.omk'))).toBe(false);

    const declined = await chat.prompt("Don't use $ralph, just rename it", [step.say('Renamed.')]);
    expect(declined.requests).toHaveLength(1);
    expect(existsSync(join(sandbox.project, '.omk/state/runs'))).toBe(false);

    const turn = await chat.prompt('$ralph fix the sum', [
      step.say('I found the fault. Would you like me to continue?'),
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
      step.shell('echo "// later" >> sum.js'),
      omk('phase complete'),
      told(/Refused[\s\S]*"test" is stale[\s\S]*approval is stale/, ...finish(driver)),
    ]);
    expect(turn.unusedSteps).toBe(0);
    // Codex has also loaded the skill for the prompt that declined it.
    expect(occurrences(turn.requests[0].text, SKILL_LINE)).toBe(driver === codex ? 2 : 1);
    expect(turn.shown).not.toContain(SKILL_LINE);
    expect(latestRun(sandbox)).toMatchObject({ status: 'complete', iteration: 2, result: { flags: [] } });

    // Each reviewer reports at its first request, so that is where its brief has to be.
    const reviews = turn.requests.filter(({ role }) => role === 'architect');
    expect(reviews).toHaveLength(3);
    expect(reviews[0].text).toContain('a test is skipped');
    const review = reviews.at(-1);
    for (const part of ['You are the architect.', RULE]) expect(review.text).toContain(part);
    expect(review.text).toMatch(/fix the sum[\s\S]*node check\.js: passed[\s\S]*\+module\.exports/);
    // Codex has no limit on a role's tools, so our hook refuses its patches.
    if (driver !== codex)
      expect(review.tools.join()).not.toMatch(/\b(write|edit|create|apply_patch|bash)\b/i);
  });

  test("takes the user's typed approval, knows its run after compaction and resuming, and stops at $cancel", async () => {
    const sandbox = await installed(driver);
    const chat = await open(driver, sandbox);
    const headings = ['PRD', 'Overview', 'Goals', 'Non-Goals', 'Architecture', 'Implementation Plan'];
    const prd = [...headings, 'Tradeoffs Considered', 'Risks', 'Success Criteria']
      .map((heading) => `## ${heading}\nText.\n`)
      .join('');
    await chat.prompt(driver.slash('ralplan', 'fix the sum'), [
      startBySkill('ralplan'),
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

  test('goes on while there is progress, pauses without, and pauses when the user interrupts or says so', async () => {
    const sandbox = await installed(driver);
    const chat = await open(driver, sandbox);
    // Most harnesses give up on a hook after eight holds. Copilot CLI cannot be kept from that.
    const rounds = driver.id === 'copilot-cli' ? 3 : 9;
    const edits = Array.from({ length: rounds }, (_, index) => [
      step.shell(`echo ${index} > note.txt`),
      step.say('Done.'),
    ]);
    const turn = await chat.prompt('$ralph fix the sum', [
      ...goal.start(driver),
      ...edits.flat(),
      ...Array(3).fill(step.say('Done.')),
      ...(driver.can.goal ? [step.shell('touch more.txt'), ...goal.suspend(driver)] : []),
    ]);
    expect(turn.unusedSteps).toBe(0);
    expect(latestRun(sandbox)).toMatchObject({ iteration: rounds + 3, pause: { cause: 'stalled' } });
    expect(existsSync(join(sandbox.project, 'more.txt'))).toBe(false);
    const unrelated = await chat.prompt('What is 2 + 2?', [step.say('4.')]);
    expect(unrelated.requests).toHaveLength(1);
    expect(unrelated.received).toContain('`$ralph continue`');

    await chat.prompt('$ralph continue', [step.shell('true'), step.interrupt()]);
    expect((await chat.prompt('What is 3 + 3?', [step.say('6.')])).requests).toHaveLength(1);
    expect(latestRun(sandbox).pause).toEqual({ cause: 'interrupted' });

    // Over ACP, Copilot CLI takes no message during a turn.
    if (driver.id === 'copilot-cli') return;
    const steered = await chat.prompt('$ralph continue', [
      step.steer('Also mind the docs.'),
      step.shell('sleep 1'),
      told('Also mind the docs.', step.say('Done.')),
      told('ralph is not finished', omk('wait')),
      step.say('Over to you.'),
    ]);
    expect(steered.unusedSteps).toBe(0);
    const halted = await chat.prompt('Go on.', [
      step.steer('halt, this is the production branch'),
      step.shell('sleep 1'),
      step.say('Stopped.'),
    ]);
    expect(halted.received).not.toContain('not finished');
    expect(latestRun(sandbox).pause).toEqual({ cause: 'asked' });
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
      'deploy-now/SKILL.md': skill('deploy-now', 'Deploy.', 'disable-model-invocation: true\n'),
    });
    writeFiles(home, {
      '.claude.json': JSON.stringify({ projects: { [sandbox.project]: { hasTrustDialogAccepted: true } } }),
    });
    for (const scope of ['project', 'user'])
      cli(sandbox, 'install', pack, '--harness', driver.id, '--scope', scope);

    const chat = await open(driver, sandbox);
    const { received } = await chat.prompt('greet everyone');
    expect(occurrences(received, body)).toBe(1);
    // These list a project's skill beside the user's.
    if (![claudeCode, codex, kimi].includes(driver))
      expect(occurrences(received, 'Use when asked for greet.')).toBe(1);
    if (driver.id !== 'opencode') expect(received).not.toContain('deploy-now');
    expect(existsSync(join(sandbox.project, 'executed'))).toBe(false);
    const report = cli(sandbox, 'doctor', '--harness', driver.id);
    if (process.env.OMK_UNPINNED_HARNESS !== driver.id) expect(report).toContain('the one tested\n');
    expect(report).toContain('the hook ran');

    for (const scope of ['project', 'user'])
      cli(sandbox, 'uninstall', '--yes', '--harness', driver.id, '--scope', scope);
    const { shown } = await chat.prompt('Are you there?', [step.say('Yes.')]);
    if (driver !== claudeCode) expect(shown.trim()).toBe('Yes.');
    await chat.close();
    const after = await (await open(driver, sandbox)).prompt('$greet');
    expect(JSON.stringify(after.requests[0].body)).not.toMatch(/\[omk\]|asked for greet/);
  });

  test('still answers when our files are gone', async () => {
    const sandbox = await installed(driver);
    const installation = await findHarness(driver).loadInstallation();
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
});

eachHarness(
  (driver) => {
    // It looks for the plugin's folder before it starts a hook, and complains itself when that is gone.
    test.fails('shows no error in a conversation that outlives an uninstall', async () => {
      const sandbox = await installed(driver);
      const chat = await open(driver, sandbox);
      await chat.prompt('Hello.');
      cli(sandbox, 'uninstall', '--yes', '--harness', driver.id);
      expect((await chat.prompt('Are you there?', [step.say('Yes.')])).shown.trim()).toBe('Yes.');
    });
  },
  [claudeCode],
);
