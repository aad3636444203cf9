import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { findNodeFolder } from '../harnesses/support/locations.ts';
import { skill } from '../installing/support/user.ts';
import { CLI, tempDir, writeFiles } from '../support/cli.ts';
import { shell } from './support/commands.ts';
import { startFront, startRegistry } from './support/registry.ts';

const node24 = findNodeFolder(24);

/** An author's repository, and a registry on loopback. */
async function openRepository(files = {}) {
  const registry = await startRegistry(node24);
  const [bin, repo] = [tempDir(), tempDir({ '.git/HEAD': '', ...files })];
  symlinkSync(CLI, join(bin, 'omk-skills'));
  const env = { ...registry.env, PATH: [bin, process.env.PATH].join(delimiter) };
  const run = shell(repo, env);
  /** Plays both jobs, with the built CLI in place of the one that they would install from git. */
  const push = () => {
    const workflow = parse(readFileSync(join(repo, '.github/workflows/publish-skills.yml'), 'utf8'));
    const runner = {
      GITHUB_SERVER_URL: 'https://example.invalid',
      GITHUB_REPOSITORY: 'acme/tools',
      RUNNER_TEMP: tempDir(),
    };
    return [...workflow.jobs.check.steps, ...workflow.jobs.publish.steps]
      .filter((step) => step.run && step.name !== 'Install omk-skills')
      .map((step) => shell(repo, { ...env, ...runner, ...workflow.env })('bash', '-ec', step.run))
      .join('');
  };
  return { repo, registry, env, run, push };
}

describe.skipIf(!node24 && !process.env.CI)('the steps of `init --ci`', () => {
  it('publish each version once, and a lock holds one', async () => {
    const { repo, env, run, push } = await openRepository();
    run('omk-skills', 'init', 'tools', '--ci');
    expect(push()).toMatch(/1 passed[\s\S]*\+ tools@0\.1\.0/);
    expect(push()).not.toContain('+ tools');
    expect(run('npm', 'view', 'tools', 'repository.url')).toContain('example.invalid/acme/tools.git');

    const inProject = shell(tempDir({ '.codex/config.toml': '' }), env);
    inProject('omk-skills', 'install', 'tools', '--scope', 'project', '--harness', 'codex');
    inProject('omk-skills', 'install', 'tools@0.1.0', '--harness', 'codex');
    writeFiles(repo, { 'tools/package.json': '{"name": "tools", "version": "0.2.0"}' });
    push();
    expect(inProject('omk-skills', 'install', '--locked', '--harness', 'kimi')).toContain('tools 0.1.0');
    expect(JSON.parse(inProject('bash', '-c', 'omk-skills outdated --json || true')).packs).toMatchObject([
      { scope: 'project', update: { version: '0.2.0' } },
      { scope: 'user', newer: '0.2.0' },
    ]);
    expect(inProject('omk-skills', 'update')).toContain('0.1.0 → 0.2.0');
  });

  it('serve several packs with their dependencies, and a restricted one stays restricted', async () => {
    const pack = (folder, manifest, body = 'Do it.') => ({
      [`${folder}/package.json`]: JSON.stringify({ version: '1.0.0', ...manifest }),
      [`${folder}/${basename(folder)}-work/SKILL.md`]: skill(`${basename(folder)}-work`, body),
    });
    const dependencies = { base: '^1', '@acme/open': 'workspace:^', '@omk-skills/core': '*' };
    const uses = '{{skill "base-work"}}, {{skill "open-work"}} and {{skill "ralph"}}.';
    const { repo, registry, env, run, push } = await openRepository({
      ...pack('base', { name: 'base', dependencies: { '@omk-skills/core': '*' } }),
      ...pack(
        'packs/closed',
        { name: '@acme/closed', publishConfig: { access: 'restricted' }, dependencies },
        uses,
      ),
      ...pack('packs/open', { name: '@acme/open', publishConfig: { access: 'public' } }),
      ...pack('packs/plain', { name: '@acme/plain' }),
      ...pack('packs/draft', { name: '@acme/draft', private: true }),
    });
    run('npm', 'publish', run('omk-skills', 'pack', 'base', '--out', tempDir()).trim());
    run('omk-skills', 'new', 'chore', 'packs/closed');
    run('omk-skills', 'init', 'packs', '--ci');
    expect(existsSync(join(repo, 'packs/package.json'))).toBe(false);

    const front = await startFront(registry.url);
    Object.assign(env, front.env);
    expect(push()).toContain('1 passed');
    expect(front.readAccess()).toEqual({
      '@acme/closed': 'restricted',
      '@acme/open': 'public',
      '@acme/plain': null,
    });
    // The restricted one cannot be seen, so it is sent again, and that refusal is no failure.
    expect(push()).not.toContain('+ @acme');
  });
});
