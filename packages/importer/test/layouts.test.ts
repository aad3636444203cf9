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
  expect(pack.said).toMatch(/: .mcp.json, README.md, hooks\/, src\/$/);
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

test('a manifest says what there is, and nothing else is guessed', () => {
  const pack = imported({
    '.claude-plugin/marketplace.json': JSON.stringify({
      plugins: [
        { name: 'kit', source: './plugins/kit' },
        { name: 'far', source: { source: 'github', repo: 'o/r' } },
      ],
    }),
    'plugins/kit/.claude-plugin/plugin.json': JSON.stringify({
      name: 'kit',
      commands: './cmd',
      agents: ['./crew/critic.md'],
      hooks: './config/events.json',
      mcpServers: { db: { command: 'db' } },
    }),
    'plugins/kit/cmd/git/push.md': 'Push.',
    'plugins/kit/commands/old.md': 'Replaced by the manifest.',
    'plugins/kit/config/events.json': '{}',
    'plugins/kit/crew/critic.md': 'Judge.',
    'plugins/kit/prompts/finders/overflow.md': skill('overflow'),
    'plugins/kit/skills/ship/SKILL.md': skill('ship'),
    'plugins/kit/skills/ship/templates/new/SKILL.md': skill('new'),
    'plugins/draft/skills/wip/SKILL.md': skill('wip'),
  });
  expect(pack.paths).toEqual([
    'git-push/SKILL.md',
    'package.json',
    'roles/critic.md',
    'ship/SKILL.md',
    'ship/templates/new/SKILL.md',
  ]);
  expect(pack.counts).toMatchObject({ skill: 1, command: 1, role: 1 });
  expect(pack.said).toMatch(/wip\/SKILL.md The manifest does not list it/);
  expect(pack.said).toMatch(/kept elsewhere: far\./);
});

test('triggers are off until the author renames the key', () => {
  const pack = imported({ 'a/SKILL.md': skill('a', 'Go.', 'triggers: [test, fix]\n') });
  expect(pack.keys('a/SKILL.md')).toEqual({
    name: 'a',
    description: 'Use for a.',
    'original-triggers': ['test', 'fix'],
  });
  expect(pack.said).toContain('Rename that to `triggers`');
});

test('syntax that the author has opted in to is not reported as lost', () => {
  const pack = imported({ 'a/SKILL.md': skill('a', 'Do $1 on !`date`.', 'harness-syntax: [arguments]\n') });
  expect(pack.said.match(/\S+(?= now reaches)/g)).toEqual(['!`']);
});

test('a stray byte costs a note with its line', () => {
  const pack = imported({ 'a/SKILL.md': Buffer.from(skill('a', 'Go.\nIt\x92s here.\n'), 'latin1') });
  expect(pack.body('a/SKILL.md')).toBe('Go.\nIt\ufffds here.\n');
  expect(pack.said).toMatch(/^changed a\/SKILL.md:6 A byte here is not UTF-8/);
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
