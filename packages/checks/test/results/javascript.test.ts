import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scripts } from '../project.ts';
import { makeProject, requireTool } from './support.ts';

const suite = (header = '') => `${header}
describe('sum', () => {
  it('adds (1 + 1)', () => { if (/preload/.test(process.env.NODE_OPTIONS ?? '')) throw new Error('leaked'); });
  it('fails', () => { throw new Error('not ok 7 - quoted\\nok 8 - quoted'); });
  it.skip('waits', () => {});
});
`;
const OUTCOMES = {
  'test/sum.test.js::sum adds (1 + 1)': 'passed',
  'test/sum.test.js::sum fails': 'failed',
  'test/sum.test.js::sum waits': 'skipped',
  'test/other.test.js::works': 'passed',
};

test.for([
  { tool: 'vitest', script: 'vitest run --globals --maxWorkers=1', broken: true },
  { tool: 'jest', script: 'jest -i', broken: true },
  { tool: 'mocha', script: 'mocha --reporter dot', broken: false },
])('$tool, behind a script', async ({ tool, script, broken }, context) => {
  requireTool(context, tool);
  const run = makeProject({
    'package.json': scripts({ test: script }),
    'test/sum.test.js': suite(),
    'test/other.test.js': "it('works', () => {});",
    ...(broken ? { 'test/broken.test.js': "require('./missing');" } : {}),
  });
  const { exitCode, outcomes, excerpt } = await run('npm test');
  expect(outcomes).toEqual({ ...OUTCOMES, ...(broken ? { 'test/broken.test.js': 'failed' } : {}) });
  expect(exitCode).toBe(1);
  expect(excerpt).toMatch(/1 fail/);
  const only = ['test/sum.test.js::sum adds (1 + 1)'];
  expect(await run(script, { only })).toMatchObject({ exitCode: 0, ran: only });
});

test.for(['jest -i', 'jest -i --coverage'])(
  '%s holds only a whole run to its coverage threshold',
  async (command, context) => {
    requireTool(context, 'jest');
    const jest = {
      collectCoverage: !command.includes('--coverage'),
      coverageThreshold: { global: { functions: 100 } },
    };
    const run = makeProject({
      'package.json': JSON.stringify({ jest }),
      'lib.js': 'exports.untested = () => {};',
      'a.test.js': 'it("loads", () => { require("./lib.js"); });',
    });
    expect(await run(command)).toMatchObject({ exitCode: 1 });
    expect(await run(command, { only: ['a.test.js'] })).toMatchObject({
      exitCode: 0,
      ran: ['a.test.js::loads'],
    });
  },
);

test("vitest keeps the report file of the project's config", async () => {
  const run = makeProject({
    'package.json': '{}',
    'vitest.config.mjs':
      "export default { test: { globals: true, reporters: ['junit'], outputFile: 'out.xml' } };",
    'test/sum.test.js': 'describe("sum", () => it("adds", () => {}));',
  });
  expect((await run('vitest run')).outcomes).toEqual({ 'test/sum.test.js::sum adds': 'passed' });
  expect(existsSync(join(run.dir, 'out.xml'))).toBe(true);
});

test.for([
  ["['./strict.mjs']", { exitCode: 3, ran: [] }],
  ["process.env.CI ? ['dot', 'github-actions'] : ['verbose']", { exitCode: 0, ran: ['a.test.js::adds'] }],
])('vitest, with the reporters %s', async ([reporters, expected]) => {
  const run = makeProject({
    'package.json': '{}',
    'strict.mjs': 'export default class { onTestRunEnd() { process.exitCode = 3; } }',
    'ci.mjs': `export default { test: {\nglobals: true,\nreporters: ${reporters},\n} };`,
    'a.test.js': 'it("adds", () => {});',
  });
  expect(await run('vitest run --config ci.mjs')).toMatchObject(expected);
});

test.for([
  ['node', ''],
  ['node', '--test-reporter=spec'],
  ['node24', ''],
])('%s --test %s', async ([tool, flag], context) => {
  const command = `"${tool === 'node' ? process.execPath : requireTool(context, tool)}" --test ${flag}`;
  const run = makeProject({
    'test/sum.test.js': suite("const { describe, it } = require('node:test');"),
    'test/other.test.js': "require('node:test')('works # 1', () => {});",
    'test/broken.test.js': "require('./missing');",
  });
  const { tests, outcomes } = await run(command);
  expect(outcomes).toEqual({
    'test/broken.test.js': 'failed',
    'works # 1': 'passed',
    'sum adds (1 + 1)': 'passed',
    'sum fails': 'failed',
    'sum waits': 'skipped',
  });
  expect(tests.filter(({ file }) => file === 'test/sum.test.js')).toHaveLength(3);
  expect(await run(command, { only: ['test/other.test.js'] })).toMatchObject({
    exitCode: 0,
    ran: ['works # 1'],
  });
});

test('tsc, plain and pretty', async (context) => {
  requireTool(context, 'tsc');
  const run = makeProject({
    'web/tsconfig.json':
      '{ "compilerOptions": { "noEmit": true, "lib": ["es5"], "types": [], "skipLibCheck": true } }',
    'web/src/my file.ts': '\nconst a: number = "1";\n',
  });
  const { places, findings } = await run('cd web && tsc');
  expect(places).toEqual(['web/src/my file.ts:2 TS2322']);
  expect((await run('tsc -p web --pretty | sed "s/^/web:typecheck: /"')).findings).toEqual(findings);
});

test('ESLint: warnings count only where they fail the check', async (context) => {
  requireTool(context, 'eslint');
  const run = makeProject({
    'eslint.config.mjs': "export default [{ rules: { 'no-var': 'error', eqeqeq: 'warn' } }];",
    'a.js': 'var a = 1;\n',
    'b.js': 'let b = 1 == 2;\n',
  });
  expect((await run('eslint .')).places).toEqual(['a.js:1 no-var']);
  expect((await run('eslint b.js --max-warnings 0')).places).toEqual(['b.js:1 eqeqeq']);
});
