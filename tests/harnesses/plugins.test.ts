import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { step } from '@omk-skills/adapter-kit/driver';
import { describe, expect, it } from 'vitest';
import { tempDir, writeFiles } from '../support/cli.ts';
import { claudeCode, deepseekHarness, kimi, open, requireHarnesses } from './support/harnesses.ts';
import { cli, installed, latestRun, native, occurrences } from './support/product.ts';
import { authorsPack, greeters, runToItsEnd } from './support/team.ts';

const AUTHORS = { acme: 'ship', zed: 'tidy' };

function build(driver, sandbox, author, out = tempDir(), version = '1.0.0') {
  const source = tempDir(authorsPack(author, AUTHORS[author], version));
  cli(sandbox, 'build', source, '--name', author, '--out', out, '--harness', driver.id);
  return { out, bundle: join(out, driver.id) };
}

/** Each plugin has `cancel`, and both authors have `greet`. */
async function workSideBySide(driver, sandbox) {
  const conversation = await open(driver, sandbox);
  expect(await greeters(conversation, 'greet everyone')).toEqual(['acme']);
  for (const [author, workflow] of Object.entries(AUTHORS))
    await runToItsEnd({ driver, sandbox, conversation }, author, workflow);
  await conversation.prompt('$ralph fix the sum', [step.interrupt()]);
  const { received } = await conversation.prompt('$cancel', [step.say('Stopped.')]);
  expect(occurrences(received, 'cancelled (run'), received).toBe(1);
  expect(latestRun(sandbox)).toMatchObject({ skill: 'ralph', phase: 'cancelled' });
  return conversation;
}

describe('claude-code', () => {
  requireHarnesses(claudeCode);

  it("takes two authors' plugins beside ours from their marketplaces, and sees a new version", async () => {
    const sandbox = await installed(claudeCode);
    const plugin = (...args) => native(sandbox, 'claude', 'plugin', ...args);
    const versions = () =>
      Object.fromEntries(JSON.parse(plugin('list', '--json')).map(({ id, version }) => [id, version]));
    const [acme, zed] = Object.keys(AUTHORS).map((author) => {
      const built = build(claudeCode, sandbox, author);
      plugin('validate', '--strict', built.bundle);
      plugin('marketplace', 'add', built.bundle);
      plugin('install', `${author}@${author}`);
      return built;
    });
    expect(versions()).toMatchObject({ 'acme@acme': '1.0.0', 'zed@zed': '1.0.0' });
    const first = await workSideBySide(claudeCode, sandbox);
    expect(await greeters(first, '/zed:greet')).toEqual(['zed']);
    await first.prompt('/zed:tidy the shelf', [step.interrupt()]);
    expect(latestRun(sandbox)).toMatchObject({ skill: 'tidy', task: 'the shelf' });
    await first.close();

    build(claudeCode, sandbox, 'acme', acme.out, '1.1.0');
    build(claudeCode, sandbox, 'zed', zed.out);
    plugin('marketplace', 'update');
    expect(plugin('update', 'acme@acme')).toMatch(/from 1\.0\.0 to 1\.1\.0/);
    expect(plugin('update', 'zed@zed')).toMatch(/already/);
    const conversation = await open(claudeCode, sandbox);
    await runToItsEnd({ driver: claudeCode, sandbox, conversation }, 'acme', 'ship', '1.1.0');
    expect(cli(sandbox, 'doctor', '--harness', 'claude-code')).toContain('no duplicate hook');
  });
});

describe('deepseek-harness', () => {
  requireHarnesses(deepseekHarness);

  it("takes two authors' plugins beside ours with `dsh plugin add`", async () => {
    const sandbox = await installed(deepseekHarness);
    for (const author of Object.keys(AUTHORS)) {
      const { bundle } = build(deepseekHarness, sandbox, author);
      native(sandbox, 'dsh', 'plugin', '--profile', 'web', 'add', `file:${bundle}`, '--offline');
    }
    await workSideBySide(deepseekHarness, sandbox);
    expect(cli(sandbox, 'doctor', '--harness', 'deepseek-harness')).not.toContain('A hook failed');
  });
});

describe('kimi', () => {
  requireHarnesses(kimi);

  // `/plugins install` is only in its terminal interface. This is the record that it writes.
  it("runs two authors' plugins beside ours", async () => {
    const sandbox = await installed(kimi);
    const file = '.kimi-code/plugins/installed.json';
    const registry = JSON.parse(readFileSync(join(sandbox.home, file), 'utf8'));
    for (const id of Object.keys(AUTHORS))
      registry.plugins.push({ ...registry.plugins[0], id, root: build(kimi, sandbox, id).bundle });
    writeFiles(sandbox.home, { [file]: JSON.stringify(registry) });
    await workSideBySide(kimi, sandbox);
  });
});
