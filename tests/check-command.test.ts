import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { commit, git } from './installing/support/git.ts';
import { CLI, omkSkills, tempDir, writeFiles } from './support/cli.ts';
import { requireTool } from './support/tools.ts';

const HEAD =
  "const { test } = require('node:test');\nconst assert = require('node:assert');\nconst sum = require('../sum.js');\n";
const testSum = (name, a, b, total) =>
  `test('${name}', () => { assert.equal(sum(${a}, ${b}), ${total}); });\n`;
const [ADDS, CARRIES, OLD] = [
  testSum('adds', 2, 3, 5),
  testSum('carries', 19, 11, 30),
  testSum('is old', 7, 7, 77),
];
const FILES = {
  '.gitignore': 'node_modules\n.venv\n__pycache__\n',
  'omk.config.json': '{ "verify": [{ "name": "test", "run": "node --test" }] }',
  'sum.js': 'module.exports = (a, b) => a + b;\n',
  'test/sum.test.js': HEAD + ADDS + CARRIES,
};

/** A repository that is on a branch with these changes. */
function branch(changes = {}, base = {}, folder = '') {
  const top = tempDir();
  const dir = join(top, folder);
  git(top, 'init', '--quiet', '--initial-branch=main');
  writeFiles(
    dir,
    Object.fromEntries(Object.entries({ ...FILES, ...base }).filter(([, text]) => text !== null)),
  );
  commit(top);
  git(top, 'switch', '--quiet', '-c', 'work');
  commit(dir, changes);
  const scratch = tempDir();
  const check = (args = [], env = {}) =>
    omkSkills(['check', ...args], { cwd: dir, env: { TMPDIR: scratch, ...env } });
  const read = (args = [], env = {}) => JSON.parse(check(['--format', 'json', ...args], env).stdout);
  return { dir, scratch, check, read };
}

test('a sound branch passes, and nothing is left behind', () => {
  const { dir, scratch, check } = branch({ 'README.md': 'Sums.\n' });
  utimesSync(join(dir, 'sum.js'), 1, 1);
  const listAll = () => readdirSync(dir, { recursive: true }).sort();
  const [before, index] = [listAll(), readFileSync(join(dir, '.git/index'))];
  expect(check(['--replay'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('node --test: passed (tests: 2 passed, 0 failed, 0 skipped)'),
  });
  expect([listAll(), readFileSync(join(dir, '.git/index')), readdirSync(scratch)]).toEqual([
    before,
    index,
    [],
  ]);
});

test('a doubt fails it, committed or not, until --waive names it', () => {
  const { dir, check, read } = branch();
  writeFiles(dir, { 'test/sum.test.js': HEAD + ADDS });
  const { status, stdout } = check();
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/a test is deleted: carries[\s\S]*--waive test\/sum.test.js/),
  ]);
  expect(read(['--waive', 'test/sum,other.js'])).toMatchObject({
    ok: false,
    unused_waivers: ['test/sum', 'other.js'],
  });
  expect(check(['--waive', './test/']).status).toBe(0);
});

test("the config is the base's, and the diff begins at the merge base", () => {
  const { dir, read } = branch({
    'sum.js': 'module.exports = () => 5;\n',
    'omk.config.json': '{ "verify": "true" }',
  });
  git(dir, 'switch', '--quiet', 'main');
  commit(dir, { 'test/later.test.js': HEAD + OLD });
  git(dir, 'switch', '--quiet', 'work');
  expect(read()).toMatchObject({
    ok: false,
    has_other_config: true,
    checks: [{ run: 'node --test', status: 'failed', failures: [{ age: 'unknown' }] }],
    doubts: [{ path: 'omk.config.json' }],
  });
});

test('a check that the branch has lost is a doubt', () => {
  const { read } = branch({ Makefile: null }, { 'omk.config.json': null, Makefile: 'test:\n\t./run\n' });
  expect(read()).toMatchObject({ ok: false, checks: [], doubts: [{ path: 'Makefile' }] });
  const other = branch({ 'go.mod': null }, { 'omk.config.json': null, 'go.mod': '' });
  expect(other.read().doubts.map(({ path }) => path)).toEqual(['check:go vet', 'check:go test']);
});

describe('the base', () => {
  test("is the pull request's in CI", () => {
    const { dir, read } = branch();
    git(dir, 'update-ref', 'refs/remotes/origin/next', 'HEAD');
    expect(read([], { GITHUB_BASE_REF: 'next' }).base).toMatchObject({ ref: 'origin/next', is_head: true });
  });

  test.each([
    [['--base', '--output=x'], {}, /--output=x is no commit/],
    [[], { GITHUB_BASE_REF: 'unfetched' }, /unfetched is no commit.*fetch-depth: 0/],
  ])('is refused for %j %j', (args, env, message) => {
    expect(branch().check(args, env)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });

  test('is refused with a faulty config, and outside a repository', () => {
    expect(branch({}, { 'omk.config.json': '{ "verify": 1 }' }).check().stderr).toMatch(
      /main:omk.config.json:1/,
    );
    expect(omkSkills(['check'], { cwd: tempDir() })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no git repository'),
    });
  });
});

describe('--replay', () => {
  const WITH_OLD = { 'test/sum.test.js': HEAD + ADDS + CARRIES + OLD };

  test('tells an old failure from a new one, and only the old can be waived', () => {
    const broken = branch({ 'sum.js': 'module.exports = () => 5;\n' }, WITH_OLD).read([
      '--replay',
      '--waive',
      'test',
    ]);
    expect(broken).toMatchObject({
      ok: false,
      checks: [
        {
          failures: [
            { id: expect.stringContaining('carries'), age: 'new', is_waived: false },
            { age: 'old', is_waived: true },
          ],
        },
      ],
    });
    const { check } = branch({}, WITH_OLD);
    expect(
      [['--replay'], ['--waive', 'test'], ['--replay', '--waive', 'test']].map((args) => check(args).status),
    ).toEqual([1, 1, 0]);
  });

  test('doubts a check whose tests an old failure kept from running, although that is waived', () => {
    const { read } = branch(
      { 'sum.js': 'module.exports = () => 5;\n' },
      {
        'omk.config.json': '{ "verify": [{ "name": "test", "run": "node lint.js && node --test" }] }',
        'lint.js': "console.log('sum.js(1,1): error TS1: wrong'); process.exit(1);",
      },
    );
    expect(read(['--replay', '--waive', 'sum.js'])).toMatchObject({
      ok: false,
      checks: [{ status: 'waived' }],
      doubts: [{ kind: 'step-hidden', text: 'node --test' }],
    });
  });

  test('finds a test that no longer runs, where the diff shows nothing', () => {
    const guarded = `${HEAD}${ADDS}if (!sum.isFast) ${CARRIES}`;
    const { check, read } = branch(
      { 'sum.js': `${FILES['sum.js']}module.exports.isFast = true;\n` },
      { 'test/sum.test.js': guarded },
    );
    expect(check().status).toBe(0);
    expect(read(['--replay'])).toMatchObject({
      ok: false,
      doubts: [{ kind: 'test-not-passed', text: expect.stringContaining('carries') }],
    });
  });

  test("lists a new test that passes on the base's code, also through a linked workspace package", () => {
    const head = HEAD.replace('../sum.js', '@shop/sum');
    const { dir, read } = branch(
      {
        'sum/index.js': 'module.exports = (a, b) => +a + b;\n',
        'test/sum.test.js': head + ADDS + CARRIES + testSum('reads text', '"1"', 2, 3),
      },
      { 'sum/index.js': FILES['sum.js'], 'test/sum.test.js': head + ADDS },
    );
    mkdirSync(join(dir, 'node_modules/@shop'), { recursive: true });
    symlinkSync('../../sum', join(dir, 'node_modules/@shop/sum'));
    expect(read(['--replay'])).toMatchObject({
      ok: true,
      checks: [{ pass_on_base: [expect.stringContaining('carries')] }],
    });
    expect(existsSync(join(dir, 'node_modules/@shop/sum/index.js'))).toBe(true);
  });

  test("uses the checkout's virtual environment, and still loads the base's code", (context) => {
    const python = requireTool(context, 'python3');
    const { dir, read } = branch(
      { 'src/shop.py': 'TOTAL = 2\n' },
      {
        'omk.config.json': '{ "verify": ".venv/bin/python -m unittest" }',
        'src/shop.py': 'TOTAL = 1\n',
        'test_shop.py':
          'import shop, unittest\nclass Shop(unittest.TestCase):\n    def test_total(self): self.assertEqual(shop.TOTAL, 1)\n',
      },
    );
    execFileSync(python, ['-m', 'venv', '--without-pip', '.venv'], { cwd: dir });
    const [version] = readdirSync(join(dir, '.venv/lib'));
    writeFiles(dir, { [`.venv/lib/${version}/site-packages/editable.pth`]: join(dir, 'src') });
    expect(read(['--replay']).checks).toMatchObject([{ on_base: 'passed', failures: [{ age: 'new' }] }]);
  });

  test('runs worktree.setup, and removes the worktree when it is interrupted', async () => {
    const config = {
      verify: 'if [ -e ready ]; then touch "$SIGN"; sleep 60; fi',
      worktree: { setup: ['touch ready'] },
    };
    const { dir, scratch } = branch({}, { 'omk.config.json': JSON.stringify(config) });
    const env = {
      PATH: process.env.PATH,
      HOME: tempDir(),
      TMPDIR: scratch,
      SIGN: join(tempDir(), 'started'),
    };
    const child = spawn(process.execPath, [CLI, 'check', '--replay'], { cwd: dir, env });
    await vi.waitUntil(() => existsSync(env.SIGN), 50_000);
    child.kill('SIGINT');
    await once(child, 'exit');
    expect([git(dir, 'worktree', 'list').split('\n').length, readdirSync(scratch)]).toEqual([1, []]);
  });
});

test("each format shows a doubt, from the repository's top where a forge reads it", () => {
  const { check } = branch(
    { 'test/sum.test.js': HEAD + ADDS + CARRIES.replace('test(', 'test.skip(') },
    {},
    'api',
  );
  const print = (format) => check(['--format', format]).stdout;
  expect(print('markdown')).toContain('- `test/sum.test.js:5` a test is skipped: `carries`');
  expect(print('github')).toMatch(
    /^::error file=api\/test\/sum.test.js,line=5,title=test-skipped::a test is skipped: carries\n::stop-commands::/,
  );
  expect(JSON.parse(print('sarif')).runs[0].results).toMatchObject([
    {
      ruleId: 'test-skipped',
      level: 'error',
      locations: [{ physicalLocation: { artifactLocation: { uri: 'api/test/sum.test.js' } } }],
    },
  ]);
});

test('a manifest with no check is named, and no checks is no pass', () => {
  const { status, stdout } = branch({}, { 'omk.config.json': null, 'build.sbt': '' }).check();
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/No checks were found[\s\S]*No check was found for build.sbt/),
  ]);
});
