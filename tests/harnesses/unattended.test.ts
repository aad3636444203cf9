// `omk-skills run` in every harness that the CLI lists. All that needs no real one is in tests/unattended/.

import { execFileSync } from 'node:child_process';
import { delimiter, dirname, join, relative } from 'node:path';
import { type Driver, type Sandbox, type Step, step } from '@omk-skills/adapter-kit/driver';
import { listChildProcesses } from '@omk-skills/project/processes';
import { expect, onTestFinished, test } from 'vitest';
import { pwsh, QUIET, requirePowerShell } from '../support/powershell.ts';
import { startOmkSkills } from '../support/started.ts';
import { claudeCode, codex, deepseekHarness, eachHarness, findHarness, kimi } from './support/harnesses.ts';
import { finish, goal, installed, latestRun, omk, told } from './support/product.ts';

type Script = (context: { killHarness: Step }) => Step[];

async function run(
  driver: Driver,
  sandbox: Sandbox,
  args: string[],
  script: Script,
  { hasKey = true, input = '' } = {},
) {
  const model = await driver.standIn(sandbox);
  onTestFinished(model.close);
  const modelEnv = Object.entries(model.env).filter(([, value]) => hasKey || value !== 'dummy');
  const { child, ended } = startOmkSkills(
    ['run', ...args, '--harness', driver.id, '--json', '--', ...model.args],
    {
      input,
      cwd: sandbox.project,
      env: { ...sandbox.env, ...Object.fromEntries(modelEnv) },
    },
  );
  const afterKill: Step[] = [];
  const killHarness = () => {
    for (const harness of listChildProcesses(child.pid)) process.kill(-harness, 'SIGKILL');
    model.begin(afterKill);
    return step.interrupt();
  };
  const steps = script({ killHarness });
  const cut = steps.includes(killHarness) ? steps.indexOf(killHarness) + 1 : steps.length;
  afterKill.push(...steps.slice(cut));
  model.begin(steps.slice(0, cut));
  const { status, stdout, stderr } = await ended;
  expect(model.errors).toEqual([]);
  expect(stdout, stderr).not.toBe('');
  return { status, stderr, report: JSON.parse(stdout), requests: model.requests };
}

// With the harness's own tool for edits, since `run` grants no shell where it need not.
const mendIn = (folder: string) => step.write(join(folder, 'sum.js'), 'module.exports = (a, b) => a + b;\n');

eachHarness((driver) => {
  test('a token budget pauses the run, a killed harness gets a successor, and a complete run exits 0', async () => {
    const sandbox = await installed(driver);
    const { reportsUsage } = await findHarness(driver).loadHeadless();
    if (reportsUsage) {
      // Each scripted reply costs two tokens. The model then hangs, so only the budget can end this.
      const paused = await run(driver, sandbox, ['$ralph fix the sum', '--max-tokens', '4'], () => [
        ...[omk('read'), omk('read'), omk('read')],
        step.interrupt(),
      ]);
      expect(paused.status, paused.stderr).toBe(1);
      expect(paused.report).toMatchObject({ status: 'paused', pause: { cause: 'tokens', detail: 4 } });
      expect(paused.report.unattended.tokens).toBeGreaterThanOrEqual(4);
      expect(paused.report.unattended.tokens).toBeLessThan(12);
    }

    const prompt = reportsUsage ? '$ralph continue' : '$ralph fix the sum';
    const { status, stderr, report } = await run(driver, sandbox, [prompt], ({ killHarness }) => [
      mendIn('.'),
      killHarness,
      ...goal.start(driver),
      omk('read'),
      told('fix the sum', omk('phase verifying')),
      ...finish(driver),
    ]);
    expect(status, stderr).toBe(0);
    expect(report).toMatchObject({
      status: 'complete',
      runs: [{ skill: 'ralph' }],
      files: [{ path: 'sum.js', change: 'changed' }],
      checks: [{ name: 'test', result: 'passed' }],
      reviews: [{ role: 'architect', verdict: 'approve' }],
      unattended: { conversations: 2, denied: [] },
    });
  });

  test('a task of 140 KB reaches the harness, and an idle model exits 1', async () => {
    const sandbox = await installed(driver);
    // One argument holds 128 KB at most.
    const task = `fix the sum ${'a'.repeat(140_000)}`;
    const { status, stderr, report, requests } = await run(driver, sandbox, ['-'], () => goal.start(driver), {
      input: `$ralph ${task}`,
    });
    expect(latestRun(sandbox).task).toBe(task);
    // A goal goes on until `run` ends the harness.
    expect(requests.filter(({ agent }) => agent === 'main').length).toBeLessThan(12);
    expect(status, stderr).toBe(1);
    expect(report).toMatchObject({ status: 'paused', pause: { cause: 'stalled' } });
  });

  test("a plan that needs approval exits 3, and the user's answer ends it", async () => {
    const sandbox = await installed(driver);
    const headings = ['PRD', 'Overview', 'Goals', 'Non-Goals', 'Architecture', 'Implementation Plan'];
    const prd = [...headings, 'Tradeoffs Considered', 'Risks', 'Success Criteria']
      .map((heading) => `## ${heading}\nText.\n`)
      .join('');
    const asked = await run(driver, sandbox, ['$ralplan fix the sum'], () => [
      omk(`write '{"alternatives":["fix the sign","use a library"]}'`),
      () => step.write(latestRun(sandbox).artifacts.prd, prd),
      step.say('Do you approve the plan?'),
    ]);
    expect(asked.status, asked.stderr).toBe(3);
    expect(asked.report).toMatchObject({
      waits_for_user: true,
      unattended: { question: 'Do you approve the plan?', options: expect.arrayContaining(['approve']) },
    });

    const approved = await run(driver, sandbox, ['approve'], () => [
      omk('phase approved'),
      step.say('Approved.'),
    ]);
    expect(approved.status, approved.stderr).toBe(0);
    expect(approved.report).toMatchObject({ phase: 'approved', choices: [{ option: 'approve' }] });
  });
});

eachHarness(
  (driver) => {
    test('a missing login ends it at once with the fix, and the run then finishes in its worktree', async () => {
      const sandbox = await installed(driver);
      const git = (...args: string[]) =>
        execFileSync('git', args, { cwd: sandbox.project, env: sandbox.env, encoding: 'utf8' });
      git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--message', 'First');
      const args = ['$ralph fix the sum', '--worktree'];
      const refused = await run(driver, sandbox, args, () => [], { hasKey: false });
      expect(refused.stderr).toMatch(/is not logged in[\s\S]*Run `/);
      expect(refused.report.unattended).toMatchObject({ exit_code: 1, conversations: 1 });

      const again = ['$ralph continue', '--worktree'];
      const folder = relative(sandbox.project, refused.report.unattended.root);
      const { status, stderr, report } = await run(driver, sandbox, again, () => [
        ...goal.start(driver),
        mendIn(folder),
        omk('phase verifying'),
        ...finish(driver),
      ]);
      expect(status, stderr).toBe(0);
      expect(report.files).toMatchObject([{ path: 'sum.js' }]);
      expect(git('status', '--porcelain')).toBe('');
    });
  },
  [claudeCode, codex, deepseekHarness, kimi],
);

eachHarness(
  (driver) => {
    requirePowerShell();
    test('`verify` is granted through the PowerShell tool, and other commands are not', async () => {
      const sandbox = await installed(driver);
      const PATH = [sandbox.env.PATH, dirname(pwsh)].join(delimiter);
      Object.assign(sandbox.env, QUIET, { PATH, CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' });
      const inPowerShell = (words: string) => (request) =>
        step.call('PowerShell', { command: omk(words)(request).command });
      const { status, stderr, report } = await run(driver, sandbox, ['$ralph fix the sum'], () => [
        mendIn('.'),
        step.call('PowerShell', { command: 'node check.js' }),
        inPowerShell('phase verifying'),
        inPowerShell('verify'),
        ...finish(driver).slice(1),
      ]);
      expect(status, stderr).toBe(0);
      expect(report.unattended.denied).toEqual(['PowerShell node check.js']);
    });
  },
  [claudeCode],
);
