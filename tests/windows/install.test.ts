import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readTree, User } from './support/user.ts';

const HARNESSES = 'claude-code,codex,copilot-cli,deepseek-harness,kimi,opencode,pi';
const skill = (name: string) =>
  `---\r\nname: ${name}\r\ndescription: Use when the user greets.\r\n---\r\n\r\nSay 你好.\r\n`;

test('every harness is installed, its hook answers `doctor`, and an uninstall leaves the home as it was', async () => {
  const user = new User({
    '../.codex/config.toml': '# mine\r\nmodel = "x"\r\n',
    '../.claude/settings.json': '{}\r\n',
  });
  const before = readTree(user.home);
  await user.cli('install', '--yes', '--harness', HARNESSES);
  const report = await user.cli('doctor', '--harness', HARNESSES);
  assert.equal(report.match(/the hook ran and answered/g)?.length, HARNESSES.split(',').length, report);
  await user.cli('uninstall', '--yes', '--harness', HARNESSES);
  assert.deepEqual(readTree(user.home), before);
});

test('a pack in a folder is linted, built and installed, with a file whose path is past 260 characters', async () => {
  const deep = `hello/${'a-long-folder-name/'.repeat(12)}说明.md`;
  const user = new User({
    '技能 包/package.json': '{ "name": "greeting", "version": "1.0.0", "keywords": ["omk-skills-pack"] }',
    '技能 包/hello/SKILL.md': skill('hello'),
    [`技能 包/${deep}`]: 'Notes.',
  });
  await user.cli('lint', '技能 包');
  await user.cli('build', '技能 包', '--harness', 'codex');
  assert.ok(existsSync(join(user.project, 'dist/codex/skills', deep)));
  const before = readTree(user.home);
  await user.cli('install', join(user.project, '技能 包'), '--yes', '--harness', 'claude-code');
  assert.ok(existsSync(join(user.home, '.claude/skills/omk/skills', deep)));
  await user.cli('uninstall', '--yes', '--harness', 'claude-code');
  assert.deepEqual(readTree(user.home), before);
});

test('a pack is packed, and installed from its tarball', async () => {
  const user = new User({
    '技能 包/package.json': '{ "name": "greeting", "version": "1.0.0", "keywords": ["omk-skills-pack"] }',
    '技能 包/hello/SKILL.md': skill('hello'),
  });
  await user.cli('pack', '技能 包');
  await user.cli(
    'install',
    '.\\greeting-1.0.0.tgz',
    '--yes',
    '--scope',
    'project',
    '--harness',
    'claude-code',
  );
  assert.match(user.read('.claude/skills/omk/skills/hello/SKILL.md'), /Say 你好/);
  assert.deepEqual(readdirSync(user.temp), []);
});

test('`test` without git says what is missing, and leaves nothing behind', async () => {
  const user = new User();
  await user.cli('new', 'greet');
  const { status, output } = await user.tryCli('test');
  assert.equal(status, 1);
  assert.match(output, /needs git, which is not on the PATH/);
  assert.deepEqual(readdirSync(user.temp), []);
});
