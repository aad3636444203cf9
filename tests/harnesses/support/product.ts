import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Driver, type Sandbox, step } from '@omk-skills/adapter-kit/driver';
import { expect } from 'vitest';
import { omkSkills, writeFiles } from '../../support/cli.ts';
import { sandboxFor } from './harnesses.ts';

export function cli(sandbox: Sandbox, ...args: string[]) {
  const result = omkSkills(args, { cwd: sandbox.project, env: sandbox.env as Record<string, string> });
  expect(result.status, result.stderr).toBe(0);
  return result.stdout;
}

/** One of a harness's own commands. */
export function native({ project, env }: Sandbox, program: string, ...args: string[]) {
  const quiet = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', DSH_TELEMETRY_DISABLED: '1' };
  return execFileSync(program, args, {
    cwd: project,
    env: { ...env, ...quiet },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
}

const BROKEN_SUM = 'module.exports = (a, b) => a - b;\n';
const FIXED_SUM = 'module.exports = (a, b) => a + b;\n';

/** A sandbox with the built-in packs installed, and a project whose one check fails until sum.js is fixed. */
export async function installed(driver: Driver, ...others: Driver[]) {
  const sandbox = await sandboxFor(driver);
  writeFiles(sandbox.project, {
    'sum.js': BROKEN_SUM,
    'check.js': "require('node:assert').strictEqual(require('./sum.js')(2, 3), 5);\n",
    'package.json': '{"type":"commonjs"}\n',
    'omk.config.json': '{"verify":[{"name":"test","run":"node check.js"}]}\n',
  });
  execFileSync('git', ['add', '-A'], { cwd: sandbox.project, env: sandbox.env });
  cli(sandbox, 'install', '--yes', '--harness', [driver, ...others].map(({ id }) => id).join(','));
  return sandbox;
}

export function latestRun({ project }: Sandbox, file = 'skill-active.json') {
  return JSON.parse(readFileSync(join(project, '.omk/state', file), 'utf8'));
}

/** Runs an omk command the way a model would: spelled as the latest message that it received spells one. */
export function omk(words: string) {
  return ({ text }: { text: string }) => {
    const latest = [...text.matchAll(/(node [^\s`]*omk\.cjs) [^\n]*?(--run [\w-]+-[0-9a-f]{8})/g)].at(-1);
    if (!latest) throw new Error('The model was given no omk command to copy.');
    return step.shell(`${latest[1]} ${words} ${latest[2]}`);
  };
}

/** A step that checks what the model has just been told, and then does `next`. */
export function told(pattern: RegExp | string, ...next: Parameters<typeof step.delegate>[2]) {
  return ({ newText }: { newText: string }) => {
    expect.soft(newText).toMatch(pattern);
    return next;
  };
}

/** The steps that keep a loop going, or end it, in a harness whose loop rides on a goal. */
export const goal = {
  start: (driver: Driver) =>
    driver.can.goal ? [told('CreateGoal', step.setGoal('Finish the omk run'))] : [],
  suspend: (driver: Driver) => (driver.can.goal ? [told('"blocked"', step.updateGoal('blocked'))] : []),
  finish: (driver: Driver) => (driver.can.goal ? [step.updateGoal('complete')] : []),
};

export const fixSum = step.shell(`echo '${FIXED_SUM.trim()}' > sum.js`);
export const approves = step.delegate('architect', 'Review sum.js.', [
  step.say('Sound.\n\nVERDICT: APPROVE'),
]);
export const finish = (driver: Driver) => [
  omk('verify'),
  told('PASS node check.js', approves),
  omk('phase complete'),
  told('Evidence, for your report', ...goal.finish(driver), step.say('Finished.')),
];

export const occurrences = (text: string, part: string) => text.split(part).length - 1;
