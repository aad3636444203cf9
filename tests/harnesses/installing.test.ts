import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Program, step } from '@omk-skills/adapter-kit/driver';
import { describe, expect, it, onTestFinished } from 'vitest';
import { appServerArguments, connectAppServer } from '../../harness-adapters/codex/src/driver/app-server.ts';
import { listLoaded } from '../../harness-adapters/codex/src/driver/list-loaded.ts';
import { skill } from '../installing/support/user.ts';
import { omkSkills, tempDir } from '../support/cli.ts';
import { writeFiles } from './support/files.ts';
import {
  claudeCode,
  codex,
  deepseekHarness,
  open,
  requireHarnesses,
  sandboxFor,
} from './support/harnesses.ts';
import { native } from './support/product.ts';

const GREETING = 'The body of greet.';
const greeter = () =>
  tempDir({
    'package.json': '{"name": "greeter"}',
    'greet/SKILL.md': skill('greet', GREETING, 'triggers: ["greet everyone"]\n'),
  });

function cli({ project, env }, ...args) {
  return omkSkills(args, { cwd: project, env });
}

async function received(driver, sandbox, prompt, options) {
  const conversation = await open(driver, sandbox, options);
  const turn = await conversation.prompt(prompt, [step.say('Done.')]);
  await conversation.close();
  return turn.received;
}

function built(driver) {
  const out = tempDir();
  expect(omkSkills(['build', greeter(), '--out', out, '--harness', driver.id]).status).toBe(0);
  return join(out, driver.id);
}

describe('claude-code', () => {
  requireHarnesses(claudeCode);

  it('installs the bundle as a marketplace, and then refuses a second copy', async () => {
    const [sandbox, bundle] = [await sandboxFor(claudeCode), built(claudeCode)];
    native(sandbox, 'claude', 'plugin', 'validate', '--strict', bundle);
    native(sandbox, 'claude', 'plugin', 'marketplace', 'add', bundle);
    native(sandbox, 'claude', 'plugin', 'install', 'omk@omk-skills');
    expect(await received(claudeCode, sandbox, 'greet everyone')).toContain(GREETING);
    expect(cli(sandbox, 'install', '--harness', 'claude-code').stderr).toContain(
      'claude plugin uninstall omk@omk-skills',
    );

    native(sandbox, 'claude', 'plugin', 'uninstall', 'omk@omk-skills');
    expect(cli(sandbox, 'install', '--harness', 'claude-code').status).toBe(0);
    native(sandbox, 'claude', 'plugin', 'validate', '--strict', join(sandbox.home, '.claude/skills/omk'));
    native(sandbox, 'claude', 'plugin', 'disable', 'omk@skills-dir');
    expect(cli(sandbox, 'doctor', '--harness', 'claude-code').stdout).toContain('disables the omk plugin');
  });
});

describe('deepseek-harness', () => {
  requireHarnesses(deepseekHarness);

  it('installs the bundle with `dsh plugin add`, and then refuses a second copy', async () => {
    const sandbox = await sandboxFor(deepseekHarness);
    native(
      sandbox,
      'dsh',
      'plugin',
      '--profile',
      'web',
      'add',
      `file:${built(deepseekHarness)}`,
      '--offline',
    );
    expect(await received(deepseekHarness, sandbox, 'greet everyone')).toContain(GREETING);
    expect(cli(sandbox, 'install', '--harness', 'deepseek-harness').stderr).toContain(
      'dsh plugin --profile web remove omk',
    );
    native(sandbox, 'dsh', 'plugin', '--profile', 'web', 'remove', 'omk');
    expect(cli(sandbox, 'install', '--harness', 'deepseek-harness').status).toBe(0);
  });
});

describe('codex', () => {
  requireHarnesses(codex);

  /** As the user would in Codex's own review. */
  async function approveAll(sandbox) {
    const program = new Program('codex', appServerArguments(sandbox.project), {
      cwd: sandbox.project,
      env: sandbox.env,
    });
    onTestFinished(() => program.stop());
    const rpc = await connectAppServer(program);
    const [{ hooks }] = (await rpc.request('hooks/list', { cwds: [sandbox.project] })).data;
    const value = Object.fromEntries(
      hooks.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]),
    );
    await rpc.request('config/batchWrite', {
      edits: [{ keyPath: 'hooks.state', value, mergeStrategy: 'upsert' }],
    });
  }

  it("keeps the user's approvals and ours through an upgrade, and doctor reads them as Codex does", async () => {
    const sandbox = await sandboxFor(codex);
    const statuses = async () => (await listLoaded(sandbox)).hooks.map(({ trustStatus }) => trustStatus);
    const doctor = () => cli(sandbox, 'doctor', '--harness', 'codex').stdout;
    writeFiles(sandbox.home, {
      '.codex/hooks.json': { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'true' }] }] } },
    });
    await approveAll(sandbox);
    cli(sandbox, 'install', 'core', '--harness', 'codex');
    expect((await statuses()).filter((status) => status === 'trusted')).toHaveLength(1);
    expect(doctor()).toContain('until you approve');

    await approveAll(sandbox);
    cli(sandbox, 'install', greeter(), '--harness', 'codex');
    expect(new Set(await statuses())).toEqual(new Set(['trusted']));
    expect(doctor()).not.toContain('until you approve');

    const config = readFileSync(join(sandbox.home, '.codex/config.toml'), 'utf8');
    cli(sandbox, 'uninstall');
    expect(await statuses()).toEqual(['trusted']);
    expect(readFileSync(join(sandbox.home, '.codex/config.toml'), 'utf8')).toBe(config);
  });
});
