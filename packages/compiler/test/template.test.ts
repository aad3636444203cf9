import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expand } from '../src/template/expand.ts';
import { parseTemplate } from '../src/template/parse.ts';
import { claudeCode, codex, readSkill, skillText } from './support.ts';

function render(text: string, adapter = claudeCode, partials = {}) {
  const [diagnostics, losses] = [[], []];
  const known = new Map(Object.entries(partials).map(([name, own]) => [name, { file: name, text: own }]));
  const template = parseTemplate(
    { file: 'body', text },
    [{ start: 0, end: text.length }],
    known,
    diagnostics,
  );
  return {
    diagnostics,
    losses,
    text: diagnostics.length > 0 ? undefined : expand(template, adapter, losses).join('<task>'),
  };
}

test.each([
  '${{ github.sha }} and ${{ARGUMENTS}}',
  '<p>{{ user.name }}</p> {{{raw}}} {{! note }}',
  '{{#if a}}b{{else}}c{{/if}}',
  '{{#each items}}{{> row}}{{/each}}',
  '{{ unclosed and \\{{ escaped }} and }}',
  '{{text 0}} {{task}} {{constructor}} {{lookup this "x"}}',
  'style={{ color: "red" }} & <b>',
  'Run /ralplan, then GET /orders with Read and $ralph',
])('%s stays text, alone and beside a helper', (text) => {
  expect(render(text).text).toBe(text);
  expect(render(`${text} {{ARGUMENTS}} ${text}`).text).toBe(`${text} <task> ${text}`);
});

test('any text without a tag of ours comes through unchanged', () => {
  const pieces = fc.constantFrom(
    '{{',
    '}}',
    '{',
    '}',
    '#',
    '/',
    '>',
    '\\',
    '"',
    ' ',
    '\n',
    'if',
    'else',
    'tool',
    '~',
    '!',
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 20 }), (parts) => {
      const text = parts.join('');
      fc.pre(!/\{\{ *tool +"/.test(text));
      expect(render(`{{ARGUMENTS}}${text}`).text).toBe(`<task>${text}`);
    }),
    { seed: 5, numRuns: 1000 },
  );
});

test('declared references are worded for each harness', () => {
  const text = '{{tool "shell"}}; {{skill \'plan\'}}; {{ role "critic" }}; {{command "phase done"}}';
  expect(render(text).text).toBe(
    'the `Bash` tool; the `omk:plan` skill; the `omk:critic` subagent; `omk.cjs phase done`',
  );
  expect(render(text, codex).text).toContain('the `exec_command` tool');
});

test('a harness that lacks something gets the other text, and the loss is recorded', () => {
  const text = 'a\n{{#can "ask-user"}}\nmenu\n{{else}}\nplain\n{{/can}}\nz';
  expect(render(text)).toMatchObject({ text: 'a\nmenu\nz', losses: [] });
  expect(render(text, codex)).toMatchObject({ text: 'a\nplain\nz', losses: [{ feature: 'ask-user' }] });
});

test('a backslash keeps one of our tags as text', () => {
  expect(render('\\{{tool "nothing"}}').text).toBe('{{tool "nothing"}}');
});

test('partials nest, and a fault in one is reported there', () => {
  expect(render('<{{> a}}>', codex, { a: 'A {{> b}}\n', b: '{{ARGUMENTS}}\n' }).text).toBe('<A <task>>');
  expect(render('{{> a}}', codex, { a: '\n {{tool "shel"}}' }).diagnostics).toMatchObject([
    { file: 'a', line: 2, column: 2, rule: 'unknown-tool', hint: 'Did you mean `shell`?' },
  ]);
});

const chain = (length: number, uses: number) =>
  Object.fromEntries(Array.from({ length }, (_, i) => [`p${i}`, `{{> p${i + 1}}} `.repeat(uses)]));

test.each([
  ['a circle', '{{> a}}', { a: '{{> b}}', b: '{{> a}}' }],
  ['partials nine deep', '{{> p0}}', chain(9, 1)],
  ['partials that multiply', '{{> p0}}', chain(7, 50)],
  ['a large partial used often', '{{> a}}'.repeat(3), { a: 'x'.repeat(1_000_000) }],
  ['blocks nine deep', '{{#can "goals"}}'.repeat(9) + '{{/can}}'.repeat(9), {}],
])('%s gives one refusal', (_, text, partials) => {
  expect(render(text, codex, partials).diagnostics).toMatchObject([{ rule: 'template-limit' }]);
});

test('a phase section ends at the next heading of its rank, and a heading in code is none', () => {
  const body = 'A\n## Phase: done\nB\n### Detail\n```\n## Phase: other\n```\n## Notes\nC\n';
  const { skill } = readSkill(
    skillText('workflow: { start: done, phases: { done: { final: true } } }', body),
  );
  expect(skill.body.nodes.map(({ value }) => value).join('')).toBe('A\n## Notes\nC\n');
  expect(skill.sections).toMatchObject([
    { phase: 'done', body: { nodes: [{ value: body.slice(2, body.indexOf('## Notes')) }] } },
  ]);
});
