import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { omkSkills, tempDir } from './support/cli.ts';

const OWN_SKILL =
  '---\nname: ship\ndescription: Use when a change is ready.\naliases: [send]\n---\nShip it.\n';
const filesIn = (dir) => readdirSync(dir, { recursive: true }).sort();

test('what init and new make lints without a warning, and passes', () => {
  const cwd = tempDir();
  for (const args of [
    ['init'],
    ['new', 'null'],
    ['new', 'x'],
    ['new', 'a'.repeat(64)],
    ['lint', '--max-warnings', '0'],
  ]) {
    const { status, stdout, stderr } = omkSkills(args, { cwd });
    expect(status, stdout + stderr).toBe(0);
  }
  expect(omkSkills(['test'], { cwd }).stdout).toContain('4 passed, 0 failed.');
  expect(JSON.parse(readFileSync(join(cwd, 'skills/package.json'), 'utf8')).name).toMatch(
    /^omk-test-.*-skills$/,
  );
});

test('init adds only a package.json to a folder that has skills', () => {
  const cwd = tempDir({ 'My Tools/ship/SKILL.md': OWN_SKILL });
  expect(omkSkills(['init', 'My Tools'], { cwd }).stdout).toBe('My Tools/package.json\n');
  expect(JSON.parse(readFileSync(join(cwd, 'My Tools/package.json'), 'utf8')).name).toBe('my-tools');
});

test.each([
  [['init'], 1, 'package.json already exists'],
  [['init', 'fresh', '--skill', 'Bad Name'], 2, 'as in "bad-name"'],
  [['new', 'drafts'], 1, 'drafts already exists'],
  [['new', 'send'], 1, 'taken by a skill of the pack mine'],
  [['new', 'ralph'], 1, 'taken by a skill of the pack @omk-skills/core'],
  [['new', 'compact'], 1, 'taken by Claude Code'],
  [['new', '../out'], 2, 'cannot name a skill'],
  [['new', 'inner', 'skills/ship'], 2, 'is itself a skill'],
  [['new', 'inner', 'skills/package.json'], 2, 'is a file'],
])('%j is refused, and writes nothing', (args, code, message) => {
  const cwd = tempDir({
    'skills/package.json': '{"name":"mine"}',
    'skills/ship/SKILL.md': OWN_SKILL,
    'skills/drafts/notes.txt': 'Mine.',
  });
  const before = filesIn(cwd);
  const { status, stderr } = omkSkills(args, { cwd });
  expect([status, stderr]).toEqual([code, expect.stringContaining(message)]);
  expect(filesIn(cwd)).toEqual(before);
});

test("init --ci adds the workflow at the repository's root, to a new pack or an old one", () => {
  const root = tempDir({ '.git/HEAD': '', 'tools/a #b/ship/SKILL.md': OWN_SKILL });
  const [cwd, file] = [join(root, 'tools'), join(root, '.github/workflows/publish-skills.yml')];
  for (const pack of ['fresh', 'a #b']) {
    if (pack !== 'fresh') omkSkills(['init', pack], { cwd });
    expect(omkSkills(['init', pack, '--ci'], { cwd }).status).toBe(0);
    const text = readFileSync(file, 'utf8');
    expect(parse(text)).toMatchObject({
      env: { PACK: `./tools/${pack}` },
      jobs: { publish: { needs: 'check', permissions: { 'id-token': 'write' } } },
    });
    expect(text).not.toMatch(/secrets\.|--access|omk-skills@/);
    expect(omkSkills(['lint', pack, '--max-warnings', '0'], { cwd }).status).toBe(0);
    expect(omkSkills(['init', pack, '--ci'], { cwd }).stderr).toContain('publish-skills.yml already exists');
    rmSync(file);
  }
});
