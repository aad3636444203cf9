import { expect, test } from 'vitest';
import { imported, skill } from './support.ts';

test.each([
  ['# Tidy\n\nPut the **files**\nin order.\n\nMore.', 'Put the files in order.'],
  ['<role>\nYou tidy: fast.\n</role>', 'You tidy: fast.'],
  ['# Tidy up', 'Tidy up'],
  ['---\nargument-hint: x\n---\nSort "these" #1', 'Sort "these" #1'],
  ['', 'tidy'],
])('missing frontmatter is supplied for %j', (text, description) => {
  const pack = imported({ 'tidy/SKILL.md': text });
  expect(pack.keys('tidy/SKILL.md')).toMatchObject({ name: 'tidy', description });
  expect(pack.said).toContain('The description is taken from the text');
});

test('a long description is cut at a sentence, and kept whole beside it', () => {
  const description = 'Use it for this. '.repeat(70).trim();
  const keys = imported({ 'a/SKILL.md': `---\nname: a\ndescription: ${description}\n---\n` }).keys(
    'a/SKILL.md',
  );
  expect(keys.description).toBe('Use it for this. '.repeat(60).trim());
  expect(keys['original-description']).toBe(description);
});

test('unknown keys and comments survive an edit of the name', () => {
  const pack = imported({ 'pdf/SKILL.md': skill('PDF Tools', 'x', 'level: 2 # why\n') });
  expect(pack.text('pdf/SKILL.md')).toBe(
    '---\nname: pdf\ndescription: Use for PDF Tools.\nlevel: 2 # why\n---\nx',
  );
});

const chain =
  'pipeline: [dive, plan, ralph]\nnext-skill: plan\nnext-skill-args: --direct\nhandoff: specs/{slug}.md\n';
const knownPacks = [{ name: 'core', version: '1.2.0', skills: [{ frontmatter: { name: 'ralph' } }] }];

test('pipeline keys follow a skill to its name, and lead into a known pack', () => {
  const pack = imported(
    { 'dive/SKILL.md': skill('dive', 'x', chain), 'plan/SKILL.md': skill('my-plan') },
    { knownPacks },
  );
  expect(pack.keys('dive/SKILL.md')).toMatchObject({
    pipeline: ['dive', 'my-plan', 'ralph'],
    'next-skill': 'my-plan',
    'next-skill-args': '--direct',
    handoff: 'specs/{slug}.md',
  });
  expect(JSON.parse(pack.text('package.json')).dependencies).toEqual({ core: '>=1.2.0' });
});

test('a skill that is found nowhere is set aside', () => {
  const pack = imported({ 'dive/SKILL.md': skill('dive', 'x', chain) }, { knownPacks });
  expect(pack.keys('dive/SKILL.md')).toEqual({
    name: 'dive',
    description: 'Use for dive.',
    pipeline: ['dive', 'ralph'],
    handoff: 'specs/{slug}.md',
    'original-pipeline': ['dive', 'plan', 'ralph'],
    'original-next-skill': 'plan',
    'original-next-skill-args': '--direct',
  });
  expect(pack.said).toContain('`next-skill` names `plan`');
});

test.each([
  ['tools: Read, Grep, Glob', { tools: ['read', 'search'] }],
  ['tools: [read, web]', { tools: ['read', 'web'] }],
  ['tools: "*"', {}],
  ['tools: []', { tools: ['read'] }],
  ['disallowedTools: Write, Edit', { tools: ['read', 'search', 'shell', 'web'] }],
  ['tools: { write: false, bash: false }', { tools: ['read', 'search', 'web'] }],
  [
    'permission: { edit: deny, bash: ask }',
    { tools: ['read', 'search', 'shell', 'web'], permission: { edit: 'deny', bash: 'ask' } },
  ],
  ['tools: Read, Bash(git log:*)', { tools: ['read', 'shell'], 'original-tools': 'Read, Bash(git log:*)' }],
  ['tools: mcp__db__query', { tools: ['mcp__db__query'] }],
  ['model: haiku', { model: 'fast' }],
  ['model: claude-opus-4-6', { model: 'deep' }],
  ['model: inherit\ncolor: green', { color: 'green' }],
  ['model: gpt-5', { 'original-model': 'gpt-5' }],
])('a role with %j', (keys, expected) => {
  const { name, description, ...rest } = imported({ 'agents/a.md': skill('a', 'x', `${keys}\n`) }).keys(
    'roles/a.md',
  );
  expect(rest).toEqual(expected);
});

test('a description that runs on through sample dialogues is read whole', () => {
  const description =
    'Use it. Examples:\n\n<example>\ncontext: A change.\nuser: "Check: this"\n</example>\nuser: "And this"';
  const pack = imported({
    'agents/a.md': `---\nname: a\ndescription: ${description}\nmodel: opus\n---\nTodoWrite it.\n`,
  });
  expect(pack.keys('roles/a.md')).toEqual({ name: 'a', description, model: 'deep' });
  expect(pack.said).toContain('agents/a.md:12 TodoWrite');
});

test('keys get their usual spelling, and a pipeline may be written as a line', () => {
  const pack = imported({
    'a/SKILL.md': '---\nName: a\nDescription: Mine.\npipeline: a -> b\nnext_skill: b\n---\n',
    'b/SKILL.md': skill('b'),
  });
  expect(pack.keys('a/SKILL.md')).toEqual({
    name: 'a',
    description: 'Mine.',
    pipeline: ['a', 'b'],
    'next-skill': 'b',
  });
});

test('a rule on the first line is no frontmatter', () => {
  expect(imported({ 'a.md': '---\n\nTidy up.\n' }).body('a/SKILL.md')).toBe('---\n\nTidy up.\n');
});
