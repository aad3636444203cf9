import { expect, test } from 'vitest';
import { listRoleModels, listSettings, parseConfig } from '../src/config/parse.ts';

const CLEAN = {
  verify: ['npm test', { run: 'make 检查', paths: ['src'] }],
  idleMinutes: 30,
  phrases: false,
  deepDive: { rounds: 2 },
};
const json = JSON.stringify(CLEAN, null, 2);
const read = (contents: string | Buffer) => parseConfig(Buffer.from(contents));

test.each([
  ['a BOM and CRLF', `\ufeff${json.replaceAll('\n', '\r\n')}`],
  ['UTF-16 LE', Buffer.from(`\ufeff${json}`, 'utf16le')],
  ['UTF-16 BE with no BOM', Buffer.from(json, 'utf16le').swap16()],
  ['tabs and blank lines', `\n\n${JSON.stringify(CLEAN, null, '\t')}`],
  ['comments and a trailing comma', `// ours\n${json.replace(/\n\}$/, ', /* end */ }')}`],
  ['a single value for a list', json.replace(/\[\s*"src"\s*\]/, '"src"')],
  ['other spellings of keys', json.replace('idleMinutes', 'idle_minutes')],
  ['values in quotes', json.replace('30', '"30"').replace('false', '"False"')],
  ['a null', json.replace('{', '{ "artifactsDir": null,')],
])("%s gives the clean file's result", (_, contents) => {
  expect(read(contents)).toEqual({ config: CLEAN, problems: [], locate: expect.any(Function) });
});

test('takes an empty file, one check without a list, and "warn"', () => {
  expect(read('')).toMatchObject({ config: {}, problems: [] });
  expect(read('{ "verify": "make", "lint": { "rules": { "dead-link": "warn" } } }').config).toEqual({
    verify: ['make'],
    lint: { rules: { 'dead-link': 'warning' } },
  });
});

test.each([
  ["{\n'verify': [] }", 2, /straight double quotes/],
  ['{\n"verify": [“make”] }', 2, /straight double quotes/],
  ['{ "verify": ["bin\\check"] }', 1, /backslash/],
  ['{ "idleMinutes": NaN }', 1, /NaN is no value/],
  ['```json\n{}\n```', 1, /code fence/],
  ['{ "verify": [],\n"verify": [] }', 2, /given twice/],
  ['{\n\n"idle_minutes": -1 }', 3, /^idleMinutes/],
  ['{\n"verfy": ["make"] }', 2, /Unknown key/],
  ['{ "verify": [\n{ "run": "make",\n"dir": "a" }] }', 3, /Unknown key/],
  ['{ "verify": "" }', 1, /^verify/],
  ['{ "format": 2 }', 1, /newer omk-skills/],
  ['{ "roles": { "critic": {\n"codex": 5 } } }', 2, /^roles.critic.codex/],
  ['{ "roles": { "critic": {\n"codex": "a\\nb: c" } } }', 2, /^roles.critic.codex/],
  ['{ "skills": {\n"tdd": ["a"] } }', 2, /^skills.tdd/],
  ['[]', 1, /object/],
  ['null', 1, /object/],
  [Buffer.from('{ "verify": "café" }', 'latin1'), 1, /UTF-8/],
])('%s is refused with its cause', (contents, line, cause) => {
  const { config, problems } = read(contents);
  expect(config).toEqual({});
  expect(problems).toContainEqual(expect.objectContaining({ line, message: expect.stringMatching(cause) }));
});

test.each([
  [{ deepDive: { a: 1 }, skills: { 'deep-dive': { a: 2 } } }, ['deepDive a 1', 'deep-dive a 2']],
  [
    { lint: { rules: {} }, verify: ['make'], skills: { lint: { a: 1 }, verify: { b: 2 } } },
    ['lint a 1', 'verify b 2'],
  ],
  [{ skills: { depth: 3, tdd: { a: 1 } } }, ['skills depth 3', 'tdd a 1']],
  [{ roles: { strict: true, critic: { codex: 'm' } } }, ['roles strict true']],
])('%j holds the settings %j', (written, settings) => {
  const { config, problems } = read(JSON.stringify(written));
  expect(problems).toEqual([]);
  expect(listSettings(config).map(({ owner, key, value }) => `${owner} ${key} ${value}`)).toEqual(settings);
});

test("a role's name keeps its hyphens, and a setting of a skill called roles is no model", () => {
  const { config } = read(
    '{ "roles": { "strict": "yes", "code-reviewer": { "claude-code": " opus ", "kimi": null } } }',
  );
  expect(listRoleModels(config)).toMatchObject([
    { owner: 'code-reviewer', key: 'claude-code', value: 'opus' },
  ]);
});

test('a file past the limits is refused', () => {
  expect(read('['.repeat(500_000)).problems).toMatchObject([{ message: 'The file is nested too deeply.' }]);
  expect(read(`${' '.repeat(2_000_000)}{}`).problems).toMatchObject([
    { message: 'The file is larger than 1 MB.' },
  ]);
});

test.each([
  ['{ "run": "make", "dir": "a" }', /Unknown key/],
  ['{ "name": "unit" }', /"run"/],
  ['""', /pattern/],
])('the check %s gets one message, and none about the form that it does not have', (check, cause) => {
  expect(read(`{ "verify": [${check}] }`).problems).toMatchObject([
    { message: expect.stringMatching(cause) },
  ]);
});
