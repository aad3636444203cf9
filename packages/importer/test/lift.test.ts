import fc from 'fast-check';
import { expect, test } from 'vitest';
import { imported, skill } from './support.ts';

const withBody = (body) =>
  imported({
    '.claude-plugin/plugin.json': '{ "name": "kit" }',
    'agents/code-critic.md': skill('code-critic'),
    'agents/review.md': skill('review'),
    'skills/a/SKILL.md': skill('a', body),
    'skills/ralplan/SKILL.md': skill('ralplan'),
    'skills/review/SKILL.md': skill('review'),
  });

test.each([
  ['Fix: $ARGUMENTS', 'Fix: {{ARGUMENTS}}'],
  ['Parse `$ARGUMENTS`.', 'Parse `{{ARGUMENTS}}`.'],
  ['```sh\ngh issue view "$ARGUMENTS"\n```', '```sh\ngh issue view "{{ARGUMENTS}}"\n```'],
  ['Use the Edit tool here.', 'Use {{tool "edit"}} here.'],
  ['Confirm via `AskUserQuestion`.', 'Confirm via {{tool "ask-user"}}.'],
  ['Use **TodoWrite** first.', 'Use {{tool "todo"}} first.'],
  ['Track it with `update_plan`.', 'Track it with {{tool "todo"}}.'],
  ['<Steps>\n- Use AskUserQuestion\n</Steps>', '<Steps>\n- Use {{tool "ask-user"}}\n</Steps>'],
  ['<A>\n\n    - Use AskUserQuestion\n</A>', '<A>\n\n    - Use {{tool "ask-user"}}\n</A>'],
  ['Run /ralplan, then GET /orders', 'Run {{skill "ralplan"}}, then GET /orders'],
  ['Then use `$ralplan`.', 'Then use {{skill "ralplan"}}.'],
  ['Invoke the kit:review skill now.', 'Invoke {{skill "review"}} now.'],
  ['Call `Skill("kit:ralplan")`.', 'Call {{skill "ralplan"}}.'],
  ['Ask the `review` agent.', 'Ask {{role "review"}}.'],
  ['Have the code-critic subagent look.', 'Have {{role "code-critic"}} look.'],
  ['Delegate to `kit:code-critic`.', 'Delegate to {{role "code-critic"}}.'],
  ['Type `/kit:ralplan --fast`.', 'Type `$ralplan --fast`.'],
  ['```\n/kit:ralplan now\n```', '```\n$ralplan now\n```'],
])('%j is lifted', (body, expected) => {
  expect(withBody(body).body('a/SKILL.md')).toBe(expected);
});

test.each([
  'Write \\$ARGUMENTS, $ARGUMENTS[0] or $ARGUMENTS_FILE.',
  'The `$ARGUMENTS` placeholder holds the task.',
  '```markdown\n---\ndescription: A sample\n---\nFix $ARGUMENTS\n```',
  '```sh\nARGUMENTS="-v"\nrun $ARGUMENTS\n```',
  'Read the file, then Edit it with the write tool.',
  'Never use the Write tool.',
  "The Bash tool's folder.",
  'Make an Edit tool call.',
  'Use `apply_patch` for it.',
  'Use `AskUserQuestion` in Claude Code.',
  '```\nUse the Edit tool, then run /ralplan\n```',
  '<Steps>\n```\nUse the Edit tool\n```\n</Steps>',
  '`use the Edit tool here`',
  '## Use the Edit tool',
  'GET /review, see https://x.test/ralplan, run /ralplan/go.sh',
  'Run /ralplan --fast, or run /ralplan-lite',
  'Pick the review skill that fits, or a `review` skill.',
  'Use `kit:review`.',
  'Use the `other:ralplan` skill.',
  '```sh\nagent -p "/kit:ralplan"\n```',
  '${{ github.sha }} and {{ item.name }} cost $5.00',
])('%j is left alone', (body) => {
  expect(withBody(body).body('a/SKILL.md')).toBe(body);
});

test("another harness's tool name is taken for something else", () => {
  const body = 'Use WebFetch. WebFetch is slow. The API offers the `web_search` tool.';
  expect(withBody(body).body('a/SKILL.md')).toBe(body.replace('WebFetch', '{{tool "web-fetch"}}'));
});

test('a name that two plugins use is not lifted', () => {
  const body = 'Ask the `critic` agent.';
  const pack = imported({
    'x/agents/critic.md': 'One.',
    'y/agents/critic.md': 'Two.',
    'y/commands/a.md': body,
  });
  expect(pack.body('a/SKILL.md')).toBe(body);
});

test('what still depends on one harness is listed, with its line', () => {
  const { said } = withBody(
    'Status: !`git status`\nOpen $1.\nRun ${CLAUDE_PLUGIN_ROOT}/x\nTodoWrite it.\nSee kit:gone.\n',
  );
  for (const start of ['5 !`', '6 $1', '7 ${CLAUDE_PLUGIN_ROOT}', '8 TodoWrite', '9 kit:gone'])
    expect(said).toContain(`lost skills/a/SKILL.md:${start}`);
  expect(withBody('It costs $5.00.\n\n```sh\ncut -f "$1"\n```\n').notes).toEqual([]);
});

test('importing an imported skill changes nothing', () => {
  const words = fc.constantFrom(
    ...[
      'Use ',
      'the ',
      'Edit',
      ' tool',
      '`',
      '**',
      '\n',
      '```\n',
      '/ralplan',
      'kit:review',
      ' skill',
      '$ARGUMENTS',
      '. ',
    ],
  );
  fc.assert(
    fc.property(fc.array(words, { maxLength: 14 }), (parts) => {
      const once = withBody(parts.join('')).body('a/SKILL.md');
      expect(withBody(once).body('a/SKILL.md')).toBe(once);
    }),
    { seed: 7, numRuns: 200 },
  );
});

test('a huge body is copied as it is, and the report says so', () => {
  const body = `Use the Edit tool.\n\n${'word'.repeat(60_000)}`;
  const pack = withBody(body);
  expect(pack.body('a/SKILL.md')).toBe(body);
  expect(pack.said).toContain('too long to search');
});
