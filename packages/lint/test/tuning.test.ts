import { expect, test } from 'vitest';
import { skill } from '../src/example.ts';
import { checkForBuild } from '../src/lint.ts';
import { adapters, lintExample } from './support.ts';

const linesOf = (example) => lintExample(example).diagnostics.map(({ rule, line }) => `${line} ${rule}`);
const LINKS = '[a](a.md)\n[b](b.md)';

test.each([
  [[], LINKS, ['5 dead-link', '6 dead-link']],
  [['# omk-lint-disable empty-body, dead-link -- made at run time'], LINKS, []],
  [['# omk-lint-disable'], LINKS, []],
  [['# omk-lint-disable empty-body'], LINKS, ['6 dead-link', '7 dead-link']],
  [[], `<!-- omk-lint-disable-next-line dead-link -->\n${LINKS}`, ['7 dead-link']],
  [[], `${LINKS} <!-- omk-lint-disable-line -->`, ['5 dead-link']],
  [['priority: 100 # omk-lint-disable-line rivals-cancel'], 'Go.', []],
  [['argument-hint: [a] [b] # omk-lint-disable-line loose-yaml'], 'Go.', []],
])('with %j and the body %j, what is left is %j', (keys, body, left) => {
  expect(linesOf(skill({ keys, body }))).toEqual(left);
});

test('the config sets severities, for what reading finds too', () => {
  const rules = { 'dead-link': 'error', 'unknown-skill': 'warning', 'loose-yaml': 'off' };
  const { diagnostics } = lintExample({
    ...skill({ keys: ['next-skill: nobody', 'argument-hint: [a]'], body: '[a](a.md)' }),
    'omk.config.json': JSON.stringify({ lint: { rules } }),
  });
  expect(diagnostics.map(({ rule, severity }) => [rule, severity])).toEqual([
    ['unknown-skill', 'warning'],
    ['dead-link', 'error'],
  ]);
});

test('nothing talks a build past what would break', () => {
  const { dir, diagnostics } = lintExample({
    ...skill({ keys: ['# omk-lint-disable', 'next-skill: nobody'] }),
    'omk.config.json': '{ "lint": { "rules": { "unknown-skill": "off" } } }',
  });
  expect(diagnostics).toEqual([]);
  expect(checkForBuild([dir], { adapters, libraries: [] }).blocking).toMatchObject([
    { rule: 'unknown-skill' },
  ]);
});

test('a misspelt rule or skill in the config is reported where it stands', () => {
  const config = '{\n"lint": { "rules": {\n"dead-lnk": "off" } },\n"shipp": {},\n"elsewhere": {} }';
  expect(linesOf({ ...skill(), 'omk.config.json': config })).toEqual(['3 unknown-rule', '4 misspelt-key']);
});
