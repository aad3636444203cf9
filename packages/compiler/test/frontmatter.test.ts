import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { applyEdits } from '../src/entries/diagnostics.ts';
import { readFrontmatter, readYaml } from '../src/entries/files.ts';
import { read, readSkill, skillText } from './support.ts';

const CLEAN = skillText(
  'triggers:\n  - 发布\nworkflow:\n  start: done\n  phases:\n    done:\n      final: true',
  'Intro\n\n## Phase: done\n\nSay so.\n',
);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const meaningOf = ({ frontmatter, body, sections }) => ({
  frontmatter,
  text: [body, ...sections.map((section) => section.body)].map(({ nodes }) => nodes),
});

describe("gives the clean file's result", () => {
  test.each([
    ['a BOM', `\ufeff${CLEAN}`],
    ['two BOMs', `\ufeff\ufeff${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['UTF-16 LE', utf16(`\ufeff${CLEAN}`)],
    ['UTF-16 BE', utf16(`\ufeff${CLEAN}`).swap16()],
    ['UTF-16 with no BOM', utf16(CLEAN)],
    ['blank lines first', `\n \n${CLEAN}`],
    ['spaces after the fences', CLEAN.replaceAll('---\n', '--- \t\n')],
    ['a folded description', CLEAN.replace('Use to ship.', '>-\n  Use to\n  ship.')],
    ['a single value for a list', CLEAN.replace('\n  - 发布', ' 发布')],
    ['keys with no value', CLEAN.replace('triggers', 'aliases:\nnext-skill: null\ntriggers')],
    ['yes for true', CLEAN.replace('true', 'yes')],
  ])('with no finding: %s', (_, contents) => {
    const { skill, diagnostics } = readSkill(contents);
    expect(diagnostics).toEqual([]);
    expect(meaningOf(skill)).toEqual(meaningOf(readSkill(CLEAN).skill));
  });

  test.each([
    ['tabs', CLEAN.replace(/^ +/gm, (indent) => '\t'.repeat(indent.length / 2)), 'loose-yaml'],
    ['no-break spaces', CLEAN.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length)), 'loose-yaml'],
    ['a full-width colon', CLEAN.replace('name: ', 'name：'), 'loose-yaml'],
    ['no space after a colon', CLEAN.replace('name: ', 'name:'), 'loose-yaml'],
    ['a capital in a key', CLEAN.replace('description', 'Description'), 'key-spelling'],
    ['a capital in a nested key', CLEAN.replace('final', 'Final'), 'key-spelling'],
  ])('with a fix that makes it that file: %s', (_, text, rule) => {
    const { skill, diagnostics } = readSkill(text);
    expect(meaningOf(skill)).toEqual(meaningOf(readSkill(CLEAN).skill));
    expect(diagnostics).toMatchObject([{ rule, severity: 'warning' }]);
    expect(applyEdits(text, diagnostics[0].fix)).toBe(CLEAN);
  });

  test('skill.md', () => {
    expect(meaningOf(read({ 'ship/skill.md': CLEAN }).skill)).toEqual(meaningOf(readSkill(CLEAN).skill));
  });
});

test.each([
  ['description: Review: find bugs', 'Review: find bugs'],
  ['description: Use when:', 'Use when:'],
  ['description: Use when\n  the user says "go: now"', 'Use when the user says "go: now"'],
  ['description:\n  Use when: asked', 'Use when: asked'],
  ['description: "Ship" means deploy', '"Ship" means deploy'],
  ['description: "Say "go" to ship"', 'Say "go" to ship'],
  ["description: 'Don't wait'", "Don't wait"],
  ['description: "Reads C:\\Users"', 'Reads C:\\Users'],
  ['description: `ship` it', '`ship` it'],
  ['description: **Always** use it', '**Always** use it'],
  ['description: [Beta] Ships it', '[Beta] Ships it'],
  ['description: Closes issue #12 and more', 'Closes issue #12 and more'],
  ['argument-hint: [topic]', '[topic]'],
  ['argument-hint: [a] [b]', '[a] [b]'],
  ['argument-hint: [a, b]  # shown in menus', '[a, b]'],
  ['argument-hint: [--mode {a|b}] <task>', '[--mode {a|b}] <task>'],
  ['handoff: {slug}.md', '{slug}.md'],
  ['globs: *.ts', '*.ts'],
])('reads %j as the text that was meant, and offers the quotes', (line, meant) => {
  const [key] = line.split(':');
  const text = `---\nname: ship\n${line}\nlicense: MIT\n---\n`;
  const diagnostics = [];
  expect(readFrontmatter('f', text, diagnostics).value).toEqual({
    name: 'ship',
    [key]: meant,
    license: 'MIT',
  });
  expect(diagnostics).toMatchObject([{ rule: 'loose-yaml', severity: 'warning' }]);
  expect(parse(applyEdits(text, diagnostics[0].fix).split('---\n')[1])[key]).toBe(meant);
});

test.each([
  'description: |\n  a: b\n  \t[c] #d',
  'description: "a: b #c"',
  'description: C# and F# # a comment',
  'a: &x [1]\nb: *x',
  'tags: [a, b]\nmetadata:\n  description: { en: x }',
  'tags: [\n  a,\n  b\n]',
  'hooks:\n  Stop:\n    - hooks:\n        - command: echo a:b',
])('leaves valid YAML alone, even beside a fault: %j', (yaml) => {
  const diagnostics = [];
  expect(readFrontmatter('f', `---\n${yaml}\n---\n`, diagnostics).value).toEqual(parse(yaml));
  expect(diagnostics).toEqual([]);
  expect(readFrontmatter('f', `---\nz: a: b\n${yaml}\n---\n`, []).value).toEqual({
    z: 'a: b',
    ...parse(`${yaml}\n`),
  });
});

test.each([
  ['next_skill: ralph', { 'next-skill': 'ralph' }],
  ['nextSkill: /ralph', { 'next-skill': 'ralph' }],
  ['pipeline: ship', { pipeline: ['ship'] }],
  ['aliases: go, send', { aliases: ['go', 'send'] }],
  ['triggers: [404, 1.10]', { triggers: ['404', '1.10'] }],
  ['priority: "70"', { priority: 70 }],
  ['triggers: { keywords: [go] }', { triggers: [], 'triggers.keywords': ['go'] }],
  [
    'workflow: { start: a, max_iterations: 2, counters: { n: }, phases: { a: { next: { to: a, requires: checks-pass } } } }',
    {
      workflow: {
        'max-iterations': 2,
        counters: { n: {} },
        phases: { a: { next: [{ requires: ['checks-pass'] }] } },
      },
    },
  ],
])('takes %s', (keys, expected) => {
  const { skill, diagnostics } = readSkill(skillText(keys));
  expect(skill.frontmatter).toMatchObject(expected);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
});

const laughs = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`);

test.each([
  ['an empty file', '', 1, /empty/],
  ['one line', skillText('triggers:\n  - go').replaceAll('\n', ' '), 1, /lost its line breaks/],
  ['no closing fence', '---\nname: ship\n', 1, /never closed/],
  ['a title first', `# Ship\n${skillText()}`, 1, /Text stands before/],
  ['dashes from a word processor', skillText().replaceAll('---', '—'), 1, /three hyphens/],
  ['another encoding', Buffer.from(skillText(`license: ${'\xd6\xd0'.repeat(9)}`), 'latin1'), 4, /GBK/],
  ['a repeated key', skillText('name: again'), 4, /twice/],
  ['an open quote', skillText('license: "MIT'), 4, /quote/],
  ['an open list', skillText('triggers: [a, b'), 4, /\]/],
  ['tabs among spaces', skillText('metadata:\n  a: 1\n\tb: 2'), 6, /tabs and spaces/],
  ['a key indented by mistake', skillText('  priority: 5'), 3, /not valid YAML/],
  ['a placeholder in braces', skillText('metadata: { path: a/{slug}.md }'), 4, /placeholder/],
  ['aliases that multiply', skillText(['a0: &a0 [x]', ...laughs].join('\n')), 2, /100 aliases/],
  ['deep nesting', skillText(`x: ${'['.repeat(50)}${']'.repeat(50)}`), 2, /40 deep/],
  ['endless nesting', skillText(`x: ${'['.repeat(60_000)}`), 2, /40 deep/],
  ['huge frontmatter', skillText(`x: ${'y'.repeat(70_000)}`), 2, /longer than/],
  ['a name that is a path', skillText('', '', '../../out'), 2, /lower-case/],
])('names the cause: %s', (_, contents, line, cause) => {
  const { skill, diagnostics } = readSkill(contents);
  expect(skill).toBeUndefined();
  expect(diagnostics).toMatchObject([{ severity: 'error', line, message: expect.stringMatching(cause) }]);
});

test('positions are those of the file as written, behind a repair too', () => {
  const text =
    '\n---\nname: ship\ndescription: a: b\n  and more\nworkflow:\n\tstart: a\n\tphases:\n\t\ta: { wait-for: user, requires: check-pass }\n---\n';
  expect(readSkill(text).diagnostics.filter(({ rule }) => rule === 'schema')).toMatchObject([
    { line: 9, column: 8, hint: 'Did you mean `waits-for`?' },
    { line: 9, column: 34, hint: 'Did you mean `checks-pass`?' },
  ]);
});

test('a stray byte costs a warning on its own line, and nothing else', () => {
  const bytes = [skillText('', 'A real \ufffd.\r\nIt'), [0x92], 's here.\n'].map((part) => Buffer.from(part));
  const { skill, diagnostics } = readSkill(Buffer.concat(bytes));
  expect(skill.text).toContain('It\ufffds here.');
  expect(diagnostics).toMatchObject([{ rule: 'invalid-byte', severity: 'warning', line: 6, column: 3 }]);
});

test('a description is measured in characters', () => {
  const rulesFor = (description: string) =>
    readSkill(`---\nname: ship\ndescription: ${description}\n---\n`).rules;
  expect(rulesFor('x'.repeat(1025))).toEqual(['spec-limit']);
  for (const fine of ['x'.repeat(1024), '发'.repeat(400), '🚀'.repeat(1024)])
    expect(rulesFor(fine)).toEqual([]);
});

test('YAML without fences gets the same repairs', () => {
  const { value } = readYaml('f', 'steps:\n\t- user: $ralph fix: [this]\n\t- say: [done]\n', [], {
    isText: (key) => key === 'say',
  });
  expect(value).toEqual({ steps: [{ user: '$ralph fix: [this]' }, { say: '[done]' }] });
});

test('never throws, and its fixes give YAML that means the same', () => {
  const pieces = [
    'description: ',
    'a: ',
    '\n',
    '\n  ',
    '\n\t',
    '- ',
    '[',
    ']',
    '{',
    '}',
    '"',
    "'",
    ' #',
    '*x',
    '&x ',
    '|',
    'b',
    ' ',
    '：',
  ];
  const yamls = fc
    .array(fc.constantFrom(...pieces), { maxLength: 12 })
    .map((parts) => `description: ${parts.join('')}`);
  fc.assert(
    fc.property(yamls, (yaml) => {
      const text = `---\n${yaml}\n---\n`;
      const diagnostics = [];
      const first = readFrontmatter('f', text, diagnostics);
      expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(!first);
      if (!first) return;
      const fixed = applyEdits(
        text,
        diagnostics.flatMap(({ fix }) => fix).sort((a, b) => a.start - b.start),
      );
      const left = [];
      expect(readFrontmatter('f', fixed, left).value).toEqual(first.value);
      expect(left).toEqual([]);
    }),
    { seed: 5, numRuns: 3000 },
  );
});

test.each([
  ['Ship', 'ship', true],
  ['ops:ship', 'ship', true],
  ['ops/ship', 'ship', true],
  ['ops:ship', 'ops-ship', true],
  ['Send_It', 'ship', false],
])('the name %s in the folder %s is fixed only if it plainly means the folder', (name, folder, isFixed) => {
  const text = skillText('', '', name);
  const [{ fix = [] }] = read({ [`${folder}/SKILL.md`]: text }).diagnostics;
  expect(applyEdits(text, fix)).toBe(isFixed ? skillText('', '', folder) : text);
});

test.each([
  ['Read, search, mcp__Db__query', ['read', 'search', 'mcp__Db__query'], []],
  ['[serch]', undefined, ['`tools.0` cannot be "serch".']],
])("a role's tools: %s", (written, tools, messages) => {
  const { packs, diagnostics } = read({
    'roles/a.md': `---\nname: a\ndescription: A.\ntools: ${written}\n---\nGo.\n`,
  });
  expect(packs[0].roles[0].frontmatter.tools).toEqual(tools);
  expect(diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message)).toEqual(
    messages,
  );
});
