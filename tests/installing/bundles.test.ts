import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sumVersions } from '../../packages/compiler/src/bundle/version.ts';
import { omkSkills, tempDir, writeFiles } from '../support/cli.ts';
import { manifest } from './support/git.ts';
import { packDir, skill, user } from './support/user.ts';

function built(dir, ...flags) {
  const out = tempDir();
  const { status, stderr } = omkSkills(['build', dir, '--out', out, ...flags]);
  expect(status, stderr).toBe(0);
  return {
    out,
    names: (path) => readdirSync(join(out, path)).sort(),
    json: (path) => JSON.parse(readFileSync(join(out, path), 'utf8')),
  };
}

it.each([
  [['1.2.3-rc.1'], '1.2.3-rc.1'],
  [['1.9.0', '0.1.2'], '1.10.2'],
  [['2.0.0-beta.2', '0.1.2', 'next'], '2.1.2-beta.2'],
])('the packs %j make the version %s', (versions, version) => {
  expect(sumVersions(versions.map((one) => ({ version: one })))).toBe(version);
});

it("a bundle has its pack's version, cancel, and just what it refers to, however indirectly", () => {
  const dir = packDir('top', '1.4.0', { roof: '{{skill "wall"}}' }, { dependencies: { mid: '^1' } });
  const keywords = ['omk-skills-pack'];
  writeFiles(dir, {
    'node_modules/mid/package.json': manifest('mid', '1.0.0', { keywords, dependencies: { base: '^1' } }),
    'node_modules/mid/wall/SKILL.md': skill(
      'wall',
      '{{skill "ground"}} {{role "writer"}}',
      'aliases: [roof]\n',
    ),
    'node_modules/mid/unused/SKILL.md': skill('unused'),
    'node_modules/base/package.json': manifest('base', '1.0.0', { keywords }),
    'node_modules/base/ground/SKILL.md': skill('ground'),
  });
  const { names, json } = built(dir, '--harness', 'claude-code');
  expect(names('claude-code/skills')).toEqual(['cancel', 'ground', 'roof', 'wall']);
  expect(names('claude-code/agents')).toEqual(['writer.md']);
  expect(json('claude-code/runtime/keywords.json').skills).toContainEqual({ name: 'wall', aliases: [] });
  expect(json('claude-code/.claude-plugin/plugin.json').version).toBe('1.4.0');
});

it('a bundle that borrows only cancel names the pack that it came from', () => {
  const { json } = built(packDir('top', '1.0.0', { roof: 'Alone.' }), '--harness', 'codex');
  const { name, version } = JSON.parse(readFileSync('skills/core/package.json', 'utf8'));
  expect(json('codex/bundle.json').borrowed).toMatchObject([{ name, version, skills: [{ name: 'cancel' }] }]);
});

it('an install from a bundle takes the whole pack that it borrowed from', () => {
  const { out } = built(packDir('top', '1.0.0', { roof: '{{role "writer"}}' }), '--harness', 'codex');
  const jo = user({ '.codex/config.toml': '' });
  expect(jo.run('install', out).stderr).toBe('');
  expect(jo.read('.codex/skills/omk/skills/ralph/SKILL.md')).toContain('name:');
});

it("--name names the plugin, its marketplace and its roles, and an install takes the pack as omk's", () => {
  const dir = packDir('top', '1.4.0', { roof: 'Ask {{role "writer"}}.' });
  const { out, json } = built(dir, '--name', 'acme', '--harness', 'claude-code');
  expect(json('claude-code/.claude-plugin/plugin.json')).toMatchObject({ name: 'acme', version: '1.4.0' });
  expect(json('claude-code/.claude-plugin/marketplace.json')).toMatchObject({
    name: 'acme',
    plugins: [{ name: 'acme' }],
  });
  expect(readFileSync(join(out, 'claude-code/skills/roof/SKILL.md'), 'utf8')).toContain('`acme:writer`');
  const jo = user();
  jo.run('install', out, '--harness', 'claude-code');
  expect(jo.read('.claude/skills/omk/skills/roof/SKILL.md')).toContain('`omk:writer`');
});

it.each(['Acme', '../up', '1st', '', 'omk-project', 'a'.repeat(49)])('--name %j is refused', (name) => {
  const { status, stderr } = omkSkills(['build', 'skills/core', '--out', tempDir(), '--name', name]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/cannot name a plugin|is taken/)]);
});
