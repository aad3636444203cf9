import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findNodeFolder } from '../harnesses/support/locations.ts';
import { packDir } from '../installing/support/user.ts';
import { tempDir, writeFiles } from '../support/cli.ts';
import { snapshot } from '../support/snapshot.ts';
import { expectWorkingCli, freshClone, machineEnv, shell } from './support/commands.ts';
import { startRegistry } from './support/registry.ts';

const node24 = findNodeFolder(24);

it.skipIf(!node24 && !process.env.CI)(
  'a release: changeset, version, publish, install by name, upgrade, uninstall',
  async () => {
    expect(node24, 'verdaccio needs Node 24: set OMK_NODE24 to one').toBeDefined();
    const { url, env } = await startRegistry(node24);
    const clone = freshClone();
    const installTools = () =>
      shell(clone, machineEnv)('pnpm', 'install', '--frozen-lockfile', '--prefer-offline');
    installTools();
    const maintainer = shell(clone, env);
    expect(maintainer('npm', 'config', 'get', 'registry').trim()).toBe(url);
    const versionOf = (dir) => JSON.parse(readFileSync(join(clone, dir, 'package.json'), 'utf8')).version;
    const release = (...bumps) => {
      writeFiles(clone, { '.changeset/rehearsal.md': `---\n${bumps.join('\n')}\n---\n\nA rehearsal.\n` });
      maintainer('pnpm', 'changeset', 'version');
      installTools();
      maintainer('pnpm', 'release');
      return { cli: versionOf('packages/cli'), core: versionOf('skills/core') };
    };

    writeFiles(clone, { 'skills/core/ralph/old.txt': 'Dropped in the next version.' });
    const first = release('"omk-skills": minor', '"@omk-skills/core": minor');
    expect(maintainer('git', 'tag').split('\n')).toEqual(
      expect.arrayContaining([`omk-skills@${first.cli}`, `@omk-skills/core@${first.core}`]),
    );

    const folder = tempDir({ 'package.json': '{}' });
    shell(folder, env)('npm', 'install', 'omk-skills');
    expectWorkingCli(folder);
    const home = tempDir({ '.codex/hooks.json': '{ "hooks": {} }\n' });
    const before = snapshot(home);
    const omkSkills = (...args) =>
      shell(folder, { ...env, HOME: home })('node_modules/.bin/omk-skills', ...args);
    const installed = (path) => join(home, '.codex/skills/omk/skills', path);
    expect(omkSkills('--version').trim()).toBe(first.cli);
    expect(omkSkills('install', '@omk-skills/core@latest')).toContain(`@omk-skills/core ${first.core}`);
    expect(existsSync(installed('ralph/old.txt'))).toBe(true);
    const hooks = readFileSync(join(home, '.codex/hooks.json'), 'utf8');

    rmSync(join(clone, 'skills/core/ralph/old.txt'));
    appendFileSync(join(clone, 'skills/core/cancel/SKILL.md'), '\nA new line.\n');
    const second = release('"@omk-skills/core": patch');
    expect(second.cli).toBe(first.cli);
    expect(omkSkills('install', `@omk-skills/core@>${first.core}`)).toContain(
      `@omk-skills/core ${second.core}`,
    );
    expect(readFileSync(installed('cancel/SKILL.md'), 'utf8')).toContain('A new line.');
    expect(existsSync(installed('ralph/old.txt'))).toBe(false);
    expect(readFileSync(join(home, '.codex/hooks.json'), 'utf8')).toBe(hooks);

    // Another author's packs, one depending on the other, with scripts that must never run.
    const marker = join(folder, 'script-ran');
    const scripts = Object.fromEntries(
      ['preinstall', 'postinstall', 'prepare', 'prepack'].map((name) => [name, `touch ${marker}`]),
    );
    const base = packDir('jo-base', '1.2.0', { ground: 'Ground.' }, { scripts });
    const top = packDir(
      'jo-top',
      '1.0.0',
      { roof: 'Then {{skill "ground"}}.' },
      { scripts, dependencies: { 'jo-base': '^1.0.0' } },
    );
    for (const tarball of omkSkills('pack', base, top).trim().split('\n'))
      shell(folder, env)('npm', 'publish', tarball);
    expect(omkSkills('install', 'jo-top')).toContain('jo-base 1.2.0');
    expect(existsSync(marker)).toBe(false);
    expect(() => omkSkills('install', 'jo-top@^9')).toThrow(/npm could not fetch jo-top@\^9/);

    omkSkills('uninstall');
    expect(snapshot(home)).toEqual(before);
  },
);
