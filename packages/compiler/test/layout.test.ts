import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../../../tests/support/cli.ts';
import { readPacks } from '../src/index.ts';
import { read, skillText } from './support.ts';

const namesIn = (packs) => packs.flatMap(({ skills }) => skills.map(({ frontmatter }) => frontmatter.name));

test("each package.json above a skill is a pack, but not one among a skill's scripts", () => {
  const { packs } = read({
    'one/package.json': '{ "name": "@x/one", "version": "1.2.0" }',
    'one/a/SKILL.md': skillText('', '', 'a'),
    'one/a/scripts/package.json': '{}',
    'one/a/a.scenario.yaml': '',
    'two/package.json': '{ "name": "two" }',
    'two/group/b/SKILL.md': skillText('', '', 'b'),
    'node_modules/c/SKILL.md': skillText('', '', 'c'),
  });
  expect(packs.map((pack) => [pack.name, pack.version, namesIn([pack])])).toEqual([
    ['@x/one', '1.2.0', ['a']],
    ['two', '0.0.0', ['b']],
  ]);
  expect(packs[0].skills[0].supportFiles.map(({ path }) => path)).toEqual(['scripts/package.json']);
});

test("a repository's other files are neither skills nor roles", () => {
  const { packs, diagnostics } = read({
    'skills/ship/SKILL.md': skillText(),
    'docs/skill.md': '# About skills',
    'infra/ansible/roles/web.md': '# The web role',
  });
  expect([namesIn(packs), packs[0].roles, diagnostics]).toEqual([['ship'], [], []]);
});

test('a skill counts once, however many paths and links lead to it', () => {
  const dir = tempDir({ 'skills/ship/SKILL.md': skillText() });
  symlinkSync('skills', join(dir, 'mirror'));
  expect(namesIn(readPacks([dir, join(dir, 'skills'), join(dir, 'skills/ship/SKILL.md')]).packs)).toEqual([
    'ship',
  ]);
});

test('a skill may be named by its folder', () => {
  const { packs } = read({
    'ship/SKILL.md': skillText('pipeline: [ship, plan]\nnext-skill: plan'),
    'plan/SKILL.md': skillText('', '', 'my-plan'),
  });
  expect(packs[0].skills[1].frontmatter).toMatchObject({
    pipeline: ['ship', 'my-plan'],
    'next-skill': ['my-plan'],
  });
});

test.each([
  ['ship/notes.md', '../../secret/SKILL.md'],
  ['ship/more', '../../secret'],
  ['other', '../secret'],
  ['partials/care.md', '../../secret/SKILL.md'],
  ['roles/spy.md', '../../secret/SKILL.md'],
  ['package.json', '../secret/SKILL.md'],
  ['ship/loop', '.'],
  ['ship/self', 'self'],
])('the link %s -> %s is refused, and nothing of its target is read', (link, target) => {
  const dir = tempDir({
    'pack/ship/SKILL.md': skillText('', '{{> care}} {{> ../../secret/SKILL}}'),
    'secret/SKILL.md': skillText('', 'hunter2', 'secret'),
  });
  mkdirSync(join(dir, 'pack', link, '..'), { recursive: true });
  symlinkSync(target, join(dir, 'pack', link));
  const { packs, diagnostics } = readPacks([join(dir, 'pack')]);
  expect(diagnostics).toMatchObject([{ rule: 'unsafe-link', file: join(dir, 'pack', link) }]);
  expect(packs).toMatchObject([{ roles: [], skills: [{ supportFiles: [] }] }]);
  expect(JSON.stringify(packs)).not.toContain('hunter2');
});

test('a link from one pack into its neighbour is refused', () => {
  const dir = tempDir({ 'a/package.json': '{}', 'a/ship/SKILL.md': skillText(), 'b/notes.txt': '' });
  symlinkSync('../../b/notes.txt', join(dir, 'a/ship/notes.txt'));
  expect(readPacks([dir]).diagnostics).toMatchObject([{ rule: 'unsafe-link' }]);
});

test('links that multiply without a circle are refused', () => {
  const levels = Array.from({ length: 30 }, (_, level) => level);
  const dir = tempDir({
    'ship/SKILL.md': skillText(),
    ...Object.fromEntries([...levels, 30].map((level) => [`d${level}/x`, ''])),
  });
  for (const level of levels)
    for (const name of ['a', 'b']) symlinkSync(`../d${level + 1}`, join(dir, `d${level}`, name));
  expect(readPacks([dir]).diagnostics).toMatchObject([{ rule: 'unsafe-link' }]);
});
