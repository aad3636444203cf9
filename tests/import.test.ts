import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { omkSkills, tempDir } from './support/cli.ts';
import { treeOf } from './support/tree.ts';

const skill = (name, keys = '', body = 'Do it.\n') =>
  `---\nname: ${name}\ndescription: Use for ${name}.\n${keys}---\n${body}`;
const importIn = (cwd, path = 'in', out = 'pack') => omkSkills(['import', path, '--out', out], { cwd });
const read = (cwd, path) => readFileSync(join(cwd, path), 'utf8');

test('a plugin becomes a pack that speaks each harness, and the plugin is untouched', () => {
  const cwd = tempDir({
    'in/.claude-plugin/plugin.json': '{ "name": "kit" }',
    'in/agents/critic.md': skill('critic', 'tools: Read, Grep\nmodel: opus\n'),
    'in/commands/fix.md': '\uFEFFFix $ARGUMENTS.\r\n\r\nAsk the `kit:critic` agent, then use TodoWrite.\r\n',
    'in/skills/ship/SKILL.md': skill('ship', 'next-skill: ralph\n'),
    'in/skills/ship/logo.png': new Uint8Array([0x89, 0x50, 0, 13, 10, 0xff]),
  });
  const before = treeOf(join(cwd, 'in'));
  const result = importIn(cwd);
  expect(result.stdout).toContain(
    'Imported 2 skills (1 from a command) and 1 role into pack, with 3 references',
  );
  expect(result.status).toBe(0);
  expect(treeOf(join(cwd, 'in'))).toEqual(before);

  expect(omkSkills(['lint', 'pack'], { cwd }).status).toBe(0);
  expect(omkSkills(['build', 'pack'], { cwd }).status).toBe(0);
  expect(read(cwd, 'dist/claude-code/skills/fix/SKILL.md')).toContain('Fix $ARGUMENTS.');
  expect(read(cwd, 'dist/claude-code/agents/critic.md')).toContain('model: "opus"');
  expect(read(cwd, 'dist/codex/skills/fix/SKILL.md')).toMatch(/`omk-critic` agent.*`update_plan`/);
  expect(treeOf(join(cwd, 'dist/kimi/skills/ship'))['logo.png']).toBe(before['skills/ship/logo.png']);
});

test.each([
  ['pipeline: [a, nowhere]\nnext-skill: nowhere\nnext-skill-args: --x\n', 'next-skill'],
  ['next-skill: ralph\nnext-skill-args: --no-such-flag\n', 'next-skill-args'],
  ['handoff: ../outside/{slug}.md\n', 'handoff'],
  ['priority: high\n', 'priority'],
  ['workflow:\n  - lint\n  - test\n', 'workflow'],
])('%j is set aside, and the pack builds', (keys, key) => {
  const cwd = tempDir({ 'in/a/SKILL.md': skill('a', keys) });
  const result = importIn(cwd);
  expect(result.stdout).toContain('Not carried over');
  expect(result.status).toBe(0);
  expect(read(cwd, 'pack/a/SKILL.md')).toContain(`\noriginal-${key}:`);
  expect(omkSkills(['build', 'pack'], { cwd }).status).toBe(0);
});

test.each([
  [
    'description: Review: find bugs\nargument-hint: [a] [b]\n',
    'description: "Review: find bugs"\nargument-hint: "[a] [b]"',
  ],
  ['description: Use it.\nargument-hint: [topic]\n', 'argument-hint: "[topic]"'],
])('%j is read as the author meant it', (keys, expected) => {
  const cwd = tempDir({ 'in/commands/a.md': `---\n${keys}---\nGo.\n` });
  expect(importIn(cwd).status).toBe(0);
  omkSkills(['build', 'pack'], { cwd });
  expect(read(cwd, 'dist/claude-code/skills/a/SKILL.md')).toContain(expected);
});

test("another template language's tags stay text", () => {
  const body = 'Write {{role "user"}} and {{tool "hammer"}}, or {{#can "edit"}}this{{else}}that{{/can}}.\n';
  const cwd = tempDir({ 'in/a/SKILL.md': skill('a', '', body) });
  expect(importIn(cwd).status).toBe(0);
  expect(omkSkills(['build', 'pack'], { cwd }).status).toBe(0);
  expect(read(cwd, 'dist/codex/skills/a/SKILL.md')).toContain(body);
});

test('one file can be imported, and a link that leads out is not followed', () => {
  const cwd = tempDir({ 'tidy.md': 'Tidy up.\n', 'in/a/SKILL.md': skill('a') });
  expect(importIn(cwd, 'tidy.md', 'one').status).toBe(0);
  expect(read(cwd, 'one/tidy/SKILL.md')).toContain('Tidy up.');
  symlinkSync(join(cwd, 'tidy.md'), join(cwd, 'in/a/link.md'));
  expect(importIn(cwd).stdout).toMatch(/link\.md .*outside/);
  expect(existsSync(join(cwd, 'pack/a/link.md'))).toBe(false);
});

test('a skill that cannot be read fails the import, but not the other skills', () => {
  const cwd = tempDir({
    'in/a/SKILL.md': skill('a'),
    'in/b/SKILL.md': '--- name: b description: Flat. --- Go.',
  });
  const result = importIn(cwd);
  expect(result.stdout).toMatch(/Not imported\n.*b.SKILL\.md/);
  expect(result.status).toBe(1);
  expect(read(cwd, 'pack/a/SKILL.md')).toBe(skill('a'));
});

test.each([
  ['in', 'in/pack', 1, 'inside the folder to import'],
  ['in', 'link/pack', 1, 'inside the folder to import'],
  ['in', 'full', 1, 'not an empty folder'],
  ['full', 'pack', 1, 'Nothing in full could be imported'],
  ['absent', 'pack', 2, 'There is nothing at "absent"'],
])('import %s --out %s is refused, and nothing is written', (path, out, status, message) => {
  const cwd = tempDir({ 'in/a/SKILL.md': skill('a'), 'full/keep.txt': 'mine' });
  symlinkSync(join(cwd, 'in'), join(cwd, 'link'));
  const before = treeOf(cwd);
  expect(importIn(cwd, path, out)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(treeOf(cwd)).toEqual(before);
});
