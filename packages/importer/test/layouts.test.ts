import { expect, test } from 'vitest';
import { imported, skill } from './support.ts';

test('a plugin gives its skills, commands, agents, identity and licence, and accounts for the rest', () => {
  const pack = imported({
    '.claude-plugin/plugin.json': '{ "name": "kit", "version": "2.1.0", "license": "MIT" }',
    '.mcp.json': '{}',
    LICENSE: 'MIT',
    'README.md': '# Kit',
    'agents/critic.md': skill('critic'),
    'commands/git/push.md': 'Push the branch.\n',
    'hooks/hooks.json': '{}',
    'skills/ship/SKILL.md': skill('ship'),
    'skills/ship/agents/helper.md': 'Belongs to the skill.',
    'skills/ship/scripts/go.sh': 'true',
    'src/deep/index.js': '',
  });
  expect(pack.paths).toEqual([
    'LICENSE',
    'git-push/SKILL.md',
    'package.json',
    'roles/critic.md',
    'ship/SKILL.md',
    'ship/agents/helper.md',
    'ship/scripts/go.sh',
  ]);
  expect(pack.text('ship/SKILL.md')).toBe(skill('ship'));
  expect(pack.files.filter(({ executable }) => executable).map(({ path }) => path)).toEqual([
    'ship/scripts/go.sh',
  ]);
  expect(JSON.parse(pack.text('package.json'))).toMatchObject({
    name: 'kit',
    version: '2.1.0',
    license: 'MIT',
  });
  expect(pack.counts).toMatchObject({ skill: 1, command: 1, role: 1 });
  expect(pack.said).toMatch(/lost hooks\/ .*hooks/);
  expect(pack.said).toMatch(/lost \.mcp\.json .*MCP/);
  expect(pack.said).toMatch(/: README\.md, src\/$/);
});

test.each([
  ['prompts/architect.md', 'You judge designs.', 'roles/architect.md'],
  ['prompts/fix.md', 'Fix $ARGUMENTS', 'fix/SKILL.md'],
  ['roles/momus.md', 'You object.', 'roles/momus.md'],
  ['.claude/agents/web/designer.md', 'You design.', 'roles/designer.md'],
  ['agents/data/ml/trainer.md', skill('trainer'), 'roles/trainer.md'],
  ['.github/prompts/tidy.prompt.md', 'Tidy up.', 'tidy/SKILL.md'],
  ['skills/tidy.md', 'Tidy up.', 'tidy/SKILL.md'],
  ['Tidy Up.md', 'Tidy up.', 'tidy-up/SKILL.md'],
  ['writing/tidy.md', skill('tidy'), 'tidy/SKILL.md'],
  ['experts/dba.md', skill('dba', 'Tune.', 'tools: Read\n'), 'roles/dba.md'],
  ['skills/test/SKILL.md', 'Run the tests.', 'test/SKILL.md'],
  ['tidy/skill.md', 'Tidy up.', 'tidy/SKILL.md'],
  ['commands/skill.md', 'Make one.', 'skill/SKILL.md'],
  ['a/SKILL.md', `<!-- MIT -->\n${skill('b')}`, 'b/SKILL.md'],
  ['commands/docs/write.md', 'Write docs.', 'docs-write/SKILL.md'],
  ['SKILL.md', 'Tidy up.', 'input/SKILL.md'],
  ['roles/SKILL.md', 'List the roles.', 'skills/roles/SKILL.md'],
  ['整理.md', '整理代码。', 'skill/SKILL.md'],
])('%s becomes part of the pack', (path, text, target) => {
  expect(imported({ [path]: text }).paths).toEqual([target, 'package.json'].sort());
});

test.each(['README.md', 'skills/AGENTS.md', 'notes.md', 'docs/agents/guide.md', 'tests/fixtures/x/SKILL.md'])(
  '%s is no skill',
  (path) => {
    const pack = imported({ 'skills/ship/SKILL.md': skill('ship'), [path]: 'Words.' });
    expect(pack.paths).toEqual(['package.json', 'ship/SKILL.md']);
    expect(pack.said).toContain('No part of an imported skill');
  },
);

test('the imported folder may itself be the folder of agents', () => {
  expect(imported({ 'critic.md': 'You object.' }, { rootName: 'agents' }).paths).toContain('roles/critic.md');
});

test('a SKILL.md at the top of a collection takes only the files that it mentions', () => {
  const pack = imported({
    'SKILL.md': skill('index', 'See [the map](docs/map.md).\n'),
    'agents/critic.md': skill('critic'),
    'docs/map.md': 'Map',
    'docs/other.md': 'Other',
    'skills/ship/SKILL.md': skill('ship'),
  });
  expect(pack.paths).toEqual([
    'index/SKILL.md',
    'index/docs/map.md',
    'package.json',
    'roles/critic.md',
    'ship/SKILL.md',
  ]);
});

test('a mirror is imported once, and a rival under another name', () => {
  const pack = imported({
    '.agents/skills/ship/SKILL.md': skill('ship'),
    'commands/ship.md': 'Ship now.',
    'old/ship/SKILL.md': skill('ship'),
    'skills/ship-2/SKILL.md': skill('ship-2'),
    'skills/ship/SKILL.md': skill('ship', 'Differently.'),
  });
  expect(pack.paths).toEqual([
    'package.json',
    'ship-2/SKILL.md',
    'ship-3/SKILL.md',
    'ship-command/SKILL.md',
    'ship/SKILL.md',
  ]);
  expect(pack.body('ship-3/SKILL.md')).toBe('Differently.');
  expect(pack.said).toContain('changed .agents/skills/ship/SKILL.md A copy of old/ship/SKILL.md');
});

test('a path that the move breaks is reported, and one that survives is not', () => {
  const pack = imported({
    'shared/style.md': 'Style',
    'skills/a/SKILL.md': skill('a', 'Read ../b/notes.md.\nRead `../../shared/style.md`.\n'),
    'skills/b/SKILL.md': skill('b'),
    'skills/b/notes.md': 'Notes',
  });
  expect(pack.said).toContain('lost skills/a/SKILL.md:6 ../../shared/style.md is not at that path');
  expect(pack.said).not.toContain('notes.md');
});

test('a file that cannot be read is named, and the others are imported', () => {
  const pack = imported({
    'a/SKILL.md': '---\n- a list\n---\n',
    'b/SKILL.md': skill('b'),
    'c/SKILL.md': 'text\0',
  });
  expect(pack.paths).toEqual(['b/SKILL.md', 'package.json']);
  expect(pack.notes.filter(({ kind }) => kind === 'failed').map(({ path }) => path)).toEqual([
    'a/SKILL.md',
    'c/SKILL.md',
  ]);
});

test('a command or a role may be named like a file about the project', () => {
  const pack = imported({
    'changelog.md': skill('history'),
    'agents/license-checker.md': 'You check licences.',
    'agents/readme-writer.md': 'You write READMEs.',
    'agents/readme.md': 'Our agents.',
    'commands/changelog.md': 'Write the changelog.',
    'commands/CHANGELOG.md': '1.0',
    'commands/README-zh.md': 'Our commands.',
  });
  expect(pack.paths).toEqual([
    'changelog/SKILL.md',
    'package.json',
    'roles/license-checker.md',
    'roles/readme-writer.md',
  ]);
});

test('a page in a folder named hooks is not reported as a hook', () => {
  const { said } = imported({ 'commands/hooks/add.md': 'Add one.', 'commands/hooks/README.md': 'About.' });
  expect(said).toContain('No part of an imported skill or role: commands/hooks/README.md');
});
