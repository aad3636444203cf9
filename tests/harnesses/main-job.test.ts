import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listLoaded } from '@omk-skills/adapter-codex/driver';
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, test } from 'vitest';
import { omkSkills, tempDir } from '../support/cli.ts';
import { claudeCode, codex, eachHarness, kimi, open, sandboxFor } from './support/harnesses.ts';
import { briefed, cli, installed, latestRun, occurrences, omk, told } from './support/product.ts';

const SKILL_LINE = 'It is done only when the runtime accepts';
const ARCHITECT_LINE = 'You are the architect.';

eachHarness((driver) => {
  test('runs ralph from install to uninstall', async () => {
    const sandbox = await installed(driver);
    const chat = await open(driver, sandbox);

    const plain = await chat.prompt('hello', [step.say('Hello.')]);
    expect(plain.requests).toHaveLength(1);
    expect(plain.received).not.toMatch(/\[omk\]|hook_result|It is done only when/);
    expect(plain.received).toContain('deep-interview');
    expect(existsSync(join(sandbox.project, '.omk'))).toBe(false);

    const work = await chat.prompt('$ralph fix the tests', [
      briefed,
      step.say('All done.'),
      told('ralph is not finished', omk('phase verifying')),
      told('phase `verifying`', step.delegate('architect', 'Review it. $ralph', [step.say('Fine.')])),
      omk('wait'),
      step.say('I need a word from you.'),
    ]);
    expect(work.unusedSteps).toBe(0);
    expect(occurrences(work.requests.at(-1).text, SKILL_LINE)).toBe(1);
    const reviews = work.requests.filter(({ role }) => role === 'architect');
    // In Kimi Code a reviewer is sent back once, for its brief.
    expect(reviews).toHaveLength(driver === kimi ? 2 : 1);
    expect(reviews[0].text).toContain(ARCHITECT_LINE);
    // Codex enforces no limit on a role's tools.
    if (driver !== codex) expect(reviews[0].tools.join()).not.toMatch(/write|edit|bash/i);
    for (const file of ['skill-active.json', 'ralph-state.json']) {
      expect(latestRun(sandbox, file)).toMatchObject({
        skill: 'ralph',
        active: true,
        phase: 'verifying',
        iteration: 2,
        task: 'fix the tests',
      });
    }

    const cancelled = await chat.prompt('$cancel', [step.say('Cancelled.')]);
    expect(cancelled.requests).toHaveLength(1);
    expect(cancelled.requests[0].newText).toContain('cancelled');
    expect(latestRun(sandbox)).toMatchObject({ active: false, phase: 'cancelled' });
    await chat.close();

    cli(sandbox, 'uninstall', '--yes', '--harness', driver.id);
    const after = await (await open(driver, sandbox)).prompt('$ralph again', [step.say('What?')]);
    expect(after.requests).toHaveLength(1);
    expect(JSON.stringify(after.requests[0].body)).not.toMatch(
      /\[omk\]|omk[:_-](?:role|ralph|architect)|deep-interview|It is done only when/,
    );
    expect(latestRun(sandbox).task).toBe('fix the tests');
  });

  test("starts from the harness's own command, and is told where it was after compaction and resuming", async () => {
    const sandbox = await installed(driver);
    const chat = await open(driver, sandbox);
    const start = ({ newText }) => {
      // The skill's own first step, for a harness whose slash commands pass the prompt hook by.
      const runtime = /the shell command `(node [^`]*--session [^`]*)`/.exec(newText)?.[1];
      return runtime ? [step.shell(`${runtime} start deep-interview 'a to-do app'`)] : [];
    };
    const first = await chat.prompt(driver.slash('deep-interview', 'a to-do app'), [
      start,
      step.say('Tell me who will use it.'),
    ]);
    expect(occurrences(first.requests.at(-1).text, 'Never answer for the user')).toBe(1);
    const { run_id, task, phase } = latestRun(sandbox);
    expect([task, phase]).toEqual(['a to-do app', 'intent-first']);
    expect(JSON.parse(cli(sandbox, 'status', '--json')).runs).toHaveLength(1);

    for (const interruption of ['compact', 'resume'] as const) {
      await chat[interruption]();
      const { requests } = await chat.prompt(`My family, after ${interruption}.`, [
        step.say('Tell me more.'),
      ]);
      expect(requests).toHaveLength(1);
      const latest = requests[0].text.slice(requests[0].text.lastIndexOf('in the middle of deep-interview'));
      expect(occurrences(requests[0].text, 'in the middle of deep-interview'), interruption).toBe(
        interruption === 'compact' ? 1 : 2,
      );
      for (const fact of [run_id, 'a to-do app', 'phase `intent-first`', 'deep-interview/SKILL.md'])
        expect(latest).toContain(fact);
    }
  });
});

eachHarness(
  () =>
    test('validates the bundle strictly', async () => {
      const { env, project } = await sandboxFor(claudeCode);
      const out = tempDir();
      expect(omkSkills(['build', '--out', out, '--harness', 'claude-code']).status).toBe(0);
      const report = execFileSync('claude', ['plugin', 'validate', '--strict', join(out, 'claude-code')], {
        env,
        cwd: project,
        encoding: 'utf8',
      });
      expect(report).toContain('Validation passed');
    }),
  [claudeCode],
);

eachHarness(
  () =>
    test('lists every skill and hook with no load error', async () => {
      const sandbox = await installed(codex);
      const loaded = await listLoaded(sandbox);
      const read = (path) => JSON.parse(readFileSync(join(sandbox.home, '.codex', path), 'utf8'));
      const skills = read('skills/omk/bundle.json').packs.flatMap((pack) =>
        pack.skills.map(({ name }) => name),
      );
      expect(loaded.problems).toEqual([]);
      expect(skills).toContain('ralph');
      expect(loaded.skills.map(({ name }) => name)).toEqual(expect.arrayContaining(skills));
      const events = Object.keys(read('hooks.json').hooks).map((event) => event.toLowerCase());
      expect(loaded.hooks.map(({ eventName }) => eventName.toLowerCase()).sort()).toEqual(events.sort());
      // Approving them is the user's step.
      expect(new Set(loaded.hooks.map(({ trustStatus }) => trustStatus))).toEqual(new Set(['untrusted']));
    }),
  [codex],
);
