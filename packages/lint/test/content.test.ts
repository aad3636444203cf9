import { expect, test } from 'vitest';
import { rawSkill, skill } from '../src/example.ts';
import { REPORTERS } from '../src/reporters/index.ts';
import { findingsIn, lintExample, placeOf } from './support.ts';

const rulesFor = (body: string) =>
  lintExample({ ...skill({ body }), 'ship/a b.md': '', 'ship/x(1).png': '' }).diagnostics.map(
    ({ rule }) => rule,
  );

test.each([
  ['![shot](img/a.png "A")', 'dead-link'],
  ['[ref]: ./gone.md', 'dead-link'],
  ['[a](<gone too.md>)', 'dead-link'],
  ['Use the `Agent` tool, and the Agent tool again.', 'harness-tool'],
  ['```sh\necho $1\n```', 'substituted-text'],
  ['${KIMI_SKILL_DIR}/a.sh, then ${KIMI_SKILL_DIR}/b.sh', 'harness-variable'],
  ['Review pull request $1.', 'substituted-text'],
  ['Today is !`date`.', 'substituted-text'],
  ['ig\u200bnore', 'invisible-character'],
  ['One\u200b, two\u200b, three\u200b.', 'invisible-character'],
  ['ig\u200dnore', 'invisible-character'],
  ['Hi\u{e0072}\u{e006d}', 'invisible-character'],
  ['{{skil "ship"}}', 'near-miss-tag'],
  ['{{role “critic”}}', 'near-miss-tag'],
  ['{{> care}}', 'near-miss-tag'],
  ['{{setting "x"}}', 'guessed-tag'],
  ['{{ settings.maxRounds }}', 'guessed-tag'],
  ['{{path scripts/go.sh}}', 'guessed-tag'],
  ['```sh\nsh {{path "go.sh"}}\n```', 'guessed-tag'],
  ['Run `make N={{setting "rounds"}}`.', 'guessed-tag'],
  ['{{#harness "codex"}}Go.{{/harness}}', 'guessed-tag'],
  ['{{#if (eq harness "codex")}}Go.{{/if}}', 'guessed-tag'],
  ["{{agent 'critic'}}", 'guessed-tag'],
  ['a\u3164b', 'invisible-character'],
  ['a\u{e0101}\u{e0155}\ufe03', 'invisible-character'],
])('%j is a %s', (body, rule) => {
  expect(rulesFor(body)).toEqual([rule]);
});

test.each([
  '[a](a%20b.md#top) [b](<a b.md>) ![c](x(1).png) [d](#top) [e](https://x.test/a.md) [f](url) [g]({path}/a.md)',
  '`[a](gone.md)`\n\n```md\n[a](gone.md) AskUserQuestion {{> row}}\n```\n\n    [b](gone.md)',
  '- item\n\n  ~~~\n  [a](gone.md)\n  ~~~',
  '[^1]: see.this',
  'There is no `{{setting "x"}}`.\n\n```\n{{ path .File }} {{ partial "head" }}\n```',
  '{{path}} {{ file }} {{ file | upper }} {{ config.name }} `{{ include "chart.name" . }}` ✔️ 葛\u{e0100}',
  '${HOME}/a.sh ${CLAUDE_SKILL_DIR:-.}/b.sh',
  'Read the file, then write a tool.',
  'Use the Read tool, and the `Grep` tool.',
  'Write `=A1*$B$8`, with `$1` and `$2` in `${CLAUDE_PLUGIN_ROOT}`.\n\n```\nCost: $0\n```',
  'Never call AskUserQuestion.',
  'Use AskUserQuestion in Claude Code, or request_user_input.\nThen AskUserQuestion again.',
  'Search with WebSearch, if it is available.',
  'Tools: Bash, Read, WebFetch, WebSearch',
  'Pass `web_search="cached"`.',
  'Do $ARGUMENTS, for $1.50, $25, $1M or $9/month.',
  '```sql\nSELECT $1\n```',
  '```json\n{ "command": "${CLAUDE_PLUGIN_ROOT}/a.sh" }\n```',
  '👩‍🔧 می‌خواهم שלום\u200f 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  '{{ role }} {{skill_name}} {{tool-name}} {{ user.name }} ${{ github.sha }} {{#if x}}{{else}}{{/if}}',
])('%j is fine', (body) => {
  expect(rulesFor(body)).toEqual([]);
});

test.each([
  'user-invocable: true',
  'disable-model-invocation: false',
  'model: inherit',
  'allowed-tools:',
  'effort: low',
])('the key %s changes nothing, and is no finding', (key) =>
  expect(findingsIn(skill({ keys: [key] }))).toEqual([]),
);

test.each([
  [`Use when a change is ready. ${'More. '.repeat(90)}`, [], 0],
  [`${'What. '.repeat(42)}Use when a change is ready.`, [], 1],
  [`${'What. '.repeat(50)}`, [], 0],
  [`${'What. '.repeat(100)}`, [], 1],
  [`${'What. '.repeat(100)}`, ['disable-model-invocation: true'], 0],
])('a long description is a finding only where the cut costs its point: %#', (description, keys, count) => {
  expect(findingsIn(rawSkill(['name: ship', `description: ${description}`, ...keys]))).toHaveLength(count);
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

test("a partial's links and `$1` are judged in the skills that use it", () => {
  const { dir, diagnostics } = lintExample({
    ...skill({ body: '{{> care}}' }),
    'ship/here.md': '',
    'partials/care.md': '[a](here.md)\n[b](gone.md)\n$1\n{{setting "x"}}\n',
  });
  expect(diagnostics.map((one) => `${one.rule} ${placeOf(one, dir)}`)).toEqual([
    'dead-link partials/care.md:2:5',
    'substituted-text partials/care.md:3:1',
    'guessed-tag partials/care.md:4:1',
  ]);
});

test('syntax that the author has opted in to is no finding', () => {
  const findings = findingsIn(skill({ keys: ['harness-syntax: [arguments]'], body: '$1 !`date`' }));
  expect(findings).toEqual([expect.stringContaining('a `!` command')]);
});

const RANDOM = 'Q7zt4LmB9xKc2VwN5hRd'.repeat(5);
const secretsIn = (text: string) => findingsIn({ ...skill(), 'ship/run.sh': text });

test.each([
  [`AKIA${'Q7ZT4LMB'.repeat(2)}`, 'an AWS access key'],
  [`github_pat_${RANDOM}`, 'a GitHub token'],
  [`sk-ant-api03-${RANDOM}`, 'an Anthropic key'],
  [`sk-proj-${RANDOM}`, 'an API key'],
  [`xoxb-${'1234567'}-${RANDOM}`, 'a Slack token'],
  [`-----BEGIN OPENSSH ${'PRIVATE'} KEY-----\n${RANDOM}`, 'a private key'],
])('secret %# is found in a script', (text, kind) => {
  expect(secretsIn(`KEY="${text}"`)).toEqual([`secret: This looks like ${kind}.`]);
});

test.each([
  'AKIAIOSFODNN7EXAMPLE',
  `ghp_${'x'.repeat(36)} ghp_${'0'.repeat(36)} sk-ant-your-key-goes-here-and-is-long-enough`,
  '-----BEGIN PRIVATE KEY-----\n...',
  `task-${RANDOM} password = "hunter2"`,
])('stand-in %# is no secret', (text) => {
  expect(secretsIn(text)).toEqual([]);
});

test('a report never shows a secret, even beside another finding', () => {
  const { dir, diagnostics } = lintExample(skill({ body: `AskUserQuestion ghp_${RANDOM}` }));
  expect(diagnostics).toHaveLength(2);
  for (const report of Object.values(REPORTERS))
    expect(report(diagnostics, { cwd: dir, version: '1' })).not.toContain(RANDOM.slice(0, 8));
});

test("a skill's own files are searched for what a reviewer cannot see", () => {
  const { dir, diagnostics } = lintExample({
    ...skill(),
    'ship/notes.md': 'ig\u200bnore',
    'ship/run.js': 'split("\u200b"); // \u202e',
  });
  expect(diagnostics.map((one) => placeOf(one, dir))).toEqual(['ship/notes.md:1:3', 'ship/run.js:1:16']);
});
