import { chmodSync, existsSync, linkSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { omkSkills, tempDir, writeFiles } from './support/cli.ts';
import { treeOf } from './support/tree.ts';

const skill = (name, body = 'Do it.') => ({
  [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Use for ${name}.\n---\n${body}\n`,
});
const build = (cwd, ...flags) => omkSkills(['build', '--harness', 'codex', ...flags], { cwd });

test('--check names what a build would touch, and touches nothing', () => {
  const cwd = tempDir({ ...skill('a'), ...skill('b'), ...skill('c'), 'skills/c/go.sh': 'true' });
  expect(build(cwd, '--check').status).toBe(1);
  expect(existsSync(join(cwd, 'dist'))).toBe(false);
  build(cwd);
  expect(build(cwd, '--check').status).toBe(0);

  writeFiles(cwd, { ...skill('d'), 'dist/codex/skills/a/SKILL.md': 'edited by hand' });
  rmSync(join(cwd, 'skills/b'), { recursive: true });
  chmodSync(join(cwd, 'skills/c/go.sh'), 0o755);
  const before = treeOf(cwd);
  const { status, stdout } = build(cwd, '--check');
  expect(status).toBe(1);
  expect(stdout.split('\n').filter((line) => line.includes('/skills/'))).toEqual([
    'missing  dist/codex/skills/d/SKILL.md',
    'differs  dist/codex/skills/a/SKILL.md',
    'differs  dist/codex/skills/c/go.sh',
    'stale    dist/codex/skills/b/SKILL.md',
  ]);
  expect(treeOf(cwd)).toEqual(before);

  build(cwd);
  build(cwd, '--out', 'clean');
  expect(treeOf(join(cwd, 'dist'))).toEqual(treeOf(join(cwd, 'clean')));
});

test('a build leaves alone the files that have not changed', () => {
  const cwd = tempDir({ ...skill('a'), ...skill('b') });
  const written = () => statSync(join(cwd, 'dist/codex/skills/a/SKILL.md')).mtimeMs;
  build(cwd);
  const first = written();
  writeFiles(cwd, skill('b', 'Differently.'));
  expect(build(cwd).status).toBe(0);
  expect(written()).toBe(first);
});

test.each([linkSync, symlinkSync])(
  'a build replaces a link in a bundle, and leaves its target alone',
  (link) => {
    const cwd = tempDir({ ...skill('a'), 'mine.md': 'Mine.' });
    const output = join(cwd, 'dist/codex/skills/a/SKILL.md');
    build(cwd);
    rmSync(output);
    link(join(cwd, 'mine.md'), output);
    build(cwd);
    expect(readFileSync(output, 'utf8')).toContain('Do it.');
    expect(readFileSync(join(cwd, 'mine.md'), 'utf8')).toBe('Mine.');
  },
);

test('wrong usage ends a watch at once', () => {
  expect(build(tempDir(skill('a')), '--check', '--watch').status).toBe(2);
  expect(build(tempDir(), '--watch').status).toBe(2);
});
