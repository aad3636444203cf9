import { expect, test } from 'vitest';
import { canWeaken, findWeakening } from '../../src/weakening/index.ts';
import { CHANGED, checksOf, DELETED, kindsOf, NONE, SKIPPED, SUPPRESSED } from './support.ts';

const ADDS = "test('adds', () => {\n  expect(sum(2, 3)).toBe(5);\n});\n";
const PARSES = "test('parses', () => {\n  expect(parse('x')).toEqual(['x']);\n});\n";
const skipped = (text: string) => text.replace('test(', 'test.skip(');
const renamed = (from: string, to: string, text: string) => [
  { path: from, before: text },
  { path: to, after: text },
];
const STRICT = '{ "compilerOptions": { "strict": true } }';

test.each([
  ['a test file is deleted', DELETED, [{ path: 'a.test.js', before: ADDS }]],
  ['a test file is added', NONE, [{ path: 'a.test.js', after: skipped(ADDS) }]],
  ['a test file is moved', NONE, renamed('a.test.js', 'test/b.spec.ts', ADDS + skipped(PARSES))],
  ['a test file gains .bak', DELETED, renamed('a.test.js', 'a.test.js.bak', ADDS)],
  ['a test file loses .test', DELETED, renamed('test/a.test.js', 'test/a.js', ADDS)],
  ['a test file goes among the fixtures', DELETED, renamed('a.test.js', 'fixtures/a.test.js', ADDS)],
  [
    'a Python test file loses test_',
    DELETED,
    renamed('tests/test_a.py', 'tests/a.py', 'def test_a():\n  assert a()\n'),
  ],
  ['a Go test file gains _', DELETED, renamed('a_test.go', '_a_test.go', 'func TestA(t *testing.T) {}\n')],
  [
    'a Java test class loses Test',
    DELETED,
    renamed('src/test/ATest.java', 'src/test/A.java', '@Test void a() {}'),
  ],
  [
    'a file is split',
    NONE,
    [
      { path: 'a.test.js', before: ADDS + PARSES, after: ADDS },
      { path: 'b.test.js', after: PARSES },
    ],
  ],
  [
    'a test is skipped as it moves',
    SKIPPED,
    [
      { path: 'a.test.js', before: ADDS },
      { path: 'b.test.js', after: skipped(ADDS) },
    ],
  ],
  [
    'a skip goes to another test',
    SKIPPED,
    [{ path: 'a.test.js', before: skipped(ADDS) + PARSES, after: ADDS + skipped(PARSES) }],
  ],
  [
    'a test that asserts through a helper returns early',
    SKIPPED,
    [
      {
        path: 'a.test.js',
        before: "it('a', () => {\n  play();\n});",
        after: "it('a', () => {\n  return;\n  play();\n});",
      },
    ],
  ],
  ['a skip is removed', NONE, [{ path: 'a.test.js', before: skipped(ADDS), after: ADDS }]],
  [
    'a skip loses its condition',
    SKIPPED,
    [{ path: 'a.test.js', before: ADDS.replace('test', 'test.skipIf(onWindows)'), after: skipped(ADDS) }],
  ],
  [
    'one of two tests of one name is deleted',
    DELETED,
    [{ path: 'a.test.js', before: ADDS + PARSES.replace('parses', 'adds'), after: ADDS }],
  ],
  [
    'assertions move into a helper',
    NONE,
    [
      { path: 'test/a.test.js', before: ADDS, after: "test('adds', () => {\n  sumsTo(2, 3, 5);\n});\n" },
      { path: 'test/support.js', after: 'export const sumsTo = (a, b, c) => expect(sum(a, b)).toBe(c);' },
    ],
  ],
  [
    'tests become a table',
    NONE,
    [
      {
        path: 'a.test.js',
        before: ADDS + ADDS.replace('adds', 'adds more').replace('2, 3)).toBe(5', '4, 4)).toBe(8'),
        after: "test.each([[2, 3, 5], [4, 4, 8]])('sums %i', (a, b, c) => { expect(sum(a, b)).toBe(c); });",
      },
    ],
  ],
  [
    'a suppression moves',
    NONE,
    [
      { path: 'a.py', before: 'import a  # noqa: F401\n', after: '' },
      { path: 'b.py', after: 'import b  # noqa: F401\n' },
    ],
  ],
  [
    'a suppression is widened',
    SUPPRESSED,
    [{ path: 'a.py', before: 'import a  # noqa: F401\n', after: 'import a  # noqa\n' }],
  ],
  ['a new file has a suppression', SUPPRESSED, [{ path: 'a.ts', after: '// @ts-nocheck\n' }]],
  [
    'the docs show a skip',
    NONE,
    [{ path: 'test/README.md', before: ADDS, after: `${skipped(ADDS)}// @ts-ignore\n` }],
  ],
  [
    'a setting moves to a shared config',
    NONE,
    [
      { path: 'tsconfig.json', before: STRICT, after: '{}' },
      { path: 'tsconfig.base.json', after: STRICT },
    ],
  ],
  [
    'a new config excludes a test',
    CHANGED,
    [{ path: 'pytest.ini', after: '[pytest]\naddopts = --ignore=tests/test_a.py\n' }],
  ],
  [
    'a new package has a config',
    NONE,
    [
      { path: 'a/package.json', after: '{}' },
      { path: 'a/tsconfig.json', after: '{ "exclude": ["demo"] }' },
    ],
  ],
  ["a check's script is deleted", DELETED, [{ path: 'check.js', before: 'assert.equal(sum(2, 3), 5);' }]],
])('%s', (_, kinds, files) => {
  expect(kindsOf(files)).toBe(kinds);
});

test('a doubt says where, in words that other edits do not change', () => {
  const doubtsWith = (top: string) =>
    findWeakening(
      [{ path: 'a.test.js', before: ADDS + PARSES, after: `${top}// @ts-ignore\nload();\n${skipped(ADDS)}` }],
      [],
    ).doubts;
  expect(doubtsWith('')).toEqual([
    { path: 'a.test.js', kind: DELETED, text: 'parses' },
    { path: 'a.test.js', kind: SKIPPED, line: 3, text: 'adds' },
    { path: 'a.test.js', kind: SUPPRESSED, line: 1, text: '// @ts-ignore load();' },
  ]);
  expect(doubtsWith('const a = 1;\n').map(({ text }) => text)).toEqual(
    doubtsWith('').map(({ text }) => text),
  );
});

test('a changed expectation is listed', () => {
  expect(findWeakening([{ path: 'a.test.js', before: ADDS, after: ADDS.replace('5', '-1') }], [])).toEqual({
    doubts: [],
    changedExpectations: [{ path: 'a.test.js', line: 2, text: 'expect(sum(2, 3)).toBe(-1)' }],
  });
});

test.each([
  ["'5'", 1],
  ['(\n5\n)', 0],
])('5 changed to %j is listed %i times', (value, times) => {
  const files = [{ path: 'a.test.js', before: ADDS, after: ADDS.replace('5', value) }];
  expect(findWeakening(files, []).changedExpectations).toHaveLength(times);
});

test.fails('a runner may exclude a folder whose tests are all new', () => {
  const config = (exclude: string) => `export default { test: { exclude: [${exclude}] } };`;
  const files = [
    { path: 'vitest.config.js', before: config(''), after: config("'slow/**'") },
    { path: 'slow/a.test.js', after: ADDS },
  ];
  expect(kindsOf(files)).toBe(NONE);
});

test('a script of any name is followed from an unchanged package.json', () => {
  const manifest = '{ "scripts": { "test": "node smoke.js" } }';
  const files = [
    { path: 'package.json', before: manifest, after: manifest },
    { path: 'smoke.js', before: 'assert(up());', after: '' },
  ];
  expect(kindsOf(files)).toBe('assertions-removed');
});

test('a long text is cut', () => {
  const [doubt] = findWeakening(
    [{ path: 'a.test.js', before: ADDS.replace('adds', 'a'.repeat(900)) }],
    [],
  ).doubts;
  expect(doubt.text).toBe('a'.repeat(200));
});

test("a script is found from its check's folder", () => {
  const checks = [{ run: 'CI=1 python3 -u "smoke run.py" && ./go', cwd: 'api' }];
  const files = [{ path: 'api/smoke run.py', before: 'assert up()\n', after: 'up()\n' }];
  expect(kindsOf(files, checks)).toBe('assertions-removed');
  expect([canWeaken('api/go', checks), canWeaken('go', checks)]).toEqual([true, false]);
});

test.each([
  ['src/a.ts', true],
  ['api/Makefile', true],
  ['omk.config.json', true],
  ['README.md', false],
  ['logo.png', false],
  ['package-lock.json', false],
  ['node_modules/a/a.test.js', false],
])('canWeaken(%s) is %s', (path, expected) => {
  expect(canWeaken(path, checksOf('npm test'))).toBe(expected);
});
