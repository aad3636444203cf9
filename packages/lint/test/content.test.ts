import { expect, test } from 'vitest';
import { skill } from '../src/example.ts';
import { findingsIn, lintExample, placeOf } from './support.ts';

const rulesFor = (body: string) =>
  lintExample({ ...skill({ body }), 'ship/a b.md': '', 'ship/x(1).png': '' }).diagnostics.map(
    ({ rule }) => rule,
  );

test.each([
  ['![shot](img/a.png "A")', 'dead-link'],
  ['[ref]: ./gone.md', 'dead-link'],
  ['[a](<gone too.md>)', 'dead-link'],
  ['Use the `Read` tool, and the Read tool again.', 'harness-tool'],
  ['```sh\necho $1\n```', 'substituted-text'],
  ['${KIMI_SKILL_DIR}/a.sh, then ${KIMI_SKILL_DIR}/b.sh', 'harness-variable'],
  ['Today is !`date`.', 'substituted-text'],
  ['ig\u200bnore', 'invisible-character'],
  ['ig\u200dnore', 'invisible-character'],
  ['Hi\u{e0072}\u{e006d}', 'invisible-character'],
  ['{{skil "ship"}}', 'near-miss-tag'],
  ['{{role “critic”}}', 'near-miss-tag'],
  ['{{> care}}', 'near-miss-tag'],
])('%j is a %s', (body, rule) => {
  expect(rulesFor(body)).toEqual([rule]);
});

test.each([
  '[a](a%20b.md#top) [b](<a b.md>) ![c](x(1).png) [d](#top) [e](https://x.test/a.md) [f](url) [g]({path}/a.md)',
  '`[a](gone.md)`\n\n```md\n[a](gone.md) AskUserQuestion {{> row}}\n```\n\n    [b](gone.md)',
  '- item\n\n  ~~~\n  [a](gone.md)\n  ~~~',
  '[^1]: see.this',
  '${HOME}/a.sh ${CLAUDE_SKILL_DIR:-.}/b.sh',
  'Read the file, then write a tool.',
  '👩‍🔧 می‌خواهم שלום\u200f 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  '{{ role }} {{skill_name}} {{tool-name}} {{ user.name }} ${{ github.sha }} {{#if x}}{{else}}{{/if}}',
])('%j is fine', (body) => {
  expect(rulesFor(body)).toEqual([]);
});

test('a key that two harnesses spell differently works in both', () => {
  expect(findingsIn(skill({ keys: ['when_to_use: After a review.'] }))).toEqual([
    'ignored-key: `when_to_use` does nothing in Codex and DeepSeek Harness.',
  ]);
});

test("a harness's key in a spelling that none reads is said to need a build", () => {
  expect(findingsIn(skill({ keys: ['user_invocable: false'] }))).toContain(
    'misspelt-key: Nothing reads the key `user_invocable` until a build respells it.',
  );
});

test.each([
  ['./', true],
  ['docs/../docs/a.md', true],
  ['../check/SKILL.md', true],
  ['../check/list.md', true],
  ['../shared/tips.md', false],
  ['../group/deep/SKILL.md', false],
  ['../old-folder/SKILL.md', false],
  ['inner/SKILL.md', false],
])('a link to %s, which is in the source, works after a build: %s', (path, works) => {
  const named = (name: string) => `---\nname: ${name}\ndescription: Use it.\n---\nGo.\n`;
  const findings = findingsIn({
    ...skill({ body: `See [this](${path}).` }),
    'ship/docs/a.md': '',
    'ship/inner/SKILL.md': named('inner'),
    'check/SKILL.md': named('check'),
    'check/list.md': '',
    'group/deep/SKILL.md': named('deep'),
    'old-folder/SKILL.md': named('renamed'),
    'shared/tips.md': '',
  }).filter((finding) => finding.startsWith('dead-link'));
  expect(findings).toEqual(works ? [] : [`dead-link: After a build, there is no file ${path}.`]);
});

test('a build takes no file along with a role', () => {
  expect(
    findingsIn({
      ...skill({}),
      'roles/critic.md': '---\nname: critic\ndescription: Judges.\n---\nUse [the list](list.txt).\n',
      'roles/list.txt': '',
    }),
  ).toEqual(['dead-link: After a build, there is no file list.txt.']);
});

test("a partial's text is checked as a body's is, and reported in the partial", () => {
  const { dir, diagnostics } = lintExample({
    ...skill({ body: '{{> care}}' }),
    'partials/care.md': '`{{arguments}}`\nAskUserQuestion\n${KIMI_SKILL_DIR}\n{{tool shell}}\n',
  });
  expect(diagnostics.map((one) => `${one.rule} ${placeOf(one, dir).replace(/.*care/, 'care')}`)).toEqual([
    'harness-tool care.md:2:1',
    'harness-variable care.md:3:1',
    'near-miss-tag care.md:4:1',
  ]);
});

test('a link that passes through the skills folder, or leads to a faulty skill, is not dead', () => {
  const findings = findingsIn({
    'skills/a/SKILL.md':
      '---\nname: a\ndescription: Use it.\n---\n[own](../../skills/a/x.md) [b](../b/SKILL.md)\n',
    'skills/a/x.md': '',
    'skills/b/SKILL.md': 'Go.',
  });
  expect(findings).toEqual(['frontmatter-missing: The file has no frontmatter.']);
});
