// Changes that look like weakening and are none, each beside the nearest change that is.
import { expect, test } from 'vitest';
import { findWeakening } from '../../src/weakening/index.ts';
import { projectOf, scripts } from '../project.ts';
import { CHANGED, checksOf, DELETED, edits, NONE, SKIPPED, STRIPPED, SUPPRESSED } from './support.ts';

const ALL = /expect\(user\.name[\s\S]*undefined\);/;

edits(
  'user.test.js',
  `describe('user', () => {
  it('loads', () => {
    const user = load();
    expect(user.name).toBe('Ann');
    expect(user.age).toBe(3);
    expect(user.pet).toBe(undefined);
  });
  it('checks', () => {
    expect(trim('hello')).toBe('hello');
    expect(isWord('hello')).toBe(true);
    expect(size).toBe(2);
    expect(size).toBe(2);
    reset();
    expect(size).toBe(2);
  });
  it('saves', () => { expect(save(file)).toBe(7); });
  it('saves again', () => { expect(save(file)).toBe(7); });
  it('is empty', () => {});
  it.skip('is old', () => { expect(migrate()).toBe(9); });
});
describe('offline', () => {
  it('stores', () => { expect(save(file)).toBe(7); });
});
`,
  [
    [NONE, ALL, "expect(user).toEqual({ name: 'Ann', age: 3 });"],
    [NONE, ALL, 'expect(user).toMatchInlineSnapshot(`{ "name": "Ann", "age": 3 }`);'],
    [STRIPPED, ALL, "expect(user).toMatchObject({ name: 'Ann' });"],
    [STRIPPED, ALL, "expect([user.name]).toEqual(['Ann']);"],
    [STRIPPED, ALL, 'expect(user).toBeDefined();'],
    [STRIPPED, /expect\(trim.*\n.*/, "expect(trim('hello ')).toBe('hello');"],
    [NONE, 'expect(size).toBe(2);', ''],
    [STRIPPED, /(reset\(\);)\n.*/, '$1'],
    [NONE, /it\('saves again.*/, ''],
    [DELETED, /it\('stores.*/, ''],
    [NONE, /it\('is empty.*/, ''],
    [NONE, /it\.skip.*/, ''],
    [NONE, '    const user', '    mock(() => {\n      return null;\n    });\n$&'],
    [SKIPPED, '    const user', '    if (slow) {\n      return null;\n    }\n$&'],
  ],
);

edits(
  'pyproject.toml',
  '[tool.ruff]\nignore = ["E501"]\nselect = ["E4", "F"]\n[tool.pytest.ini_options]\nxfail_strict = true\naddopts = "--strict-markers"\n',
  [
    [NONE, 'tool.ruff', 'tool.ruff.lint'],
    [NONE, '.ini_options', ''],
    [CHANGED, /tool\.ruff(.*\n.*)"\]/, 'tool.ruff.lint$1", "F821"]'],
    [NONE, '"E4"', '"E"'],
    [NONE, '"E4", "F"', '"ALL"'],
    [CHANGED, '"F"', '"FA"'],
  ],
);
test('settings may move to pyproject.toml as setup.py goes', () => {
  const files = [
    { path: 'setup.py', before: '' },
    { path: 'setup.cfg', before: '[mypy]\nignore_missing_imports = True\n' },
    { path: 'pyproject.toml', before: '', after: '[tool.mypy]\nignore_missing_imports = true\n' },
  ];
  expect(findKinds(files, 'mypy')).toBe(NONE);
});
edits('.golangci.yml', 'linters:\n  enable: [deadcode, errcheck]\n', [
  [NONE, 'deadcode, ', ''],
  [CHANGED, ', errcheck', ''],
]);
edits(
  'pom.xml',
  '<project><plugin><artifactId>maven-surefire-plugin</artifactId></plugin><plugin><artifactId>maven-deploy-plugin</artifactId></plugin></project>',
  [
    [CHANGED, 'surefire-plugin</artifactId>', '$&<configuration><skip>true</skip></configuration>'],
    [NONE, 'deploy-plugin</artifactId>', '$&<configuration><skip>true</skip></configuration>'],
  ],
  'mvn test',
);

const findKinds = (files, run: string, others = {}) =>
  findWeakening(files, checksOf(run), projectOf(others))
    .doubts.map(({ kind }) => kind)
    .join(' ');

test.each([
  [NONE, 'a.py', '# noqa', 'pytest', {}],
  [SUPPRESSED, 'a.py', '# noqa', 'uv run ruff check .', {}],
  [NONE, 'a.py', '# type: ignore', 'ruff check .', {}],
  [SUPPRESSED, 'a.py', '# type: ignore', 'tox', {}],
  [SUPPRESSED, 'a.py', '# type: ignore', './scripts/all', {}],
  [
    SUPPRESSED,
    'a.py',
    '# type: ignore',
    'make test',
    { Makefile: 'test: types\n\tpytest\ntypes:\n\tmypy .\n' },
  ],
  [NONE, 'a.py', '# pragma: no cover', 'pytest', {}],
  [SUPPRESSED, 'a.py', '# pragma: no cover', 'pytest', { '.coveragerc': '[report]\nfail_under = 90\n' }],
  [
    NONE,
    'a.ts',
    '// eslint-disable-line',
    'npm test',
    { 'package.json': scripts({ test: 'tsc && jest', lint: 'eslint' }) },
  ],
  [SUPPRESSED, 'a.ts', '// @ts-ignore', 'npm test', { 'package.json': scripts({ test: 'tsc && jest' }) }],
  [SUPPRESSED, 'a.ts', '// @ts-ignore', 'npm test', { 'package.json': scripts({ test: 'turbo test' }) }],
  [NONE, 'a.test-d.ts', '// @ts-expect-error', 'tsc', {}],
  [NONE, 'a.py', '# type: ignore', 'tox', { 'tox.ini': '[testenv]\ncommands = pytest\n' }],
  [NONE, 'A.java', '@SuppressWarnings("unchecked")', 'mvn test', { 'pom.xml': '' }],
  [SUPPRESSED, 'A.java', '@SuppressWarnings("unchecked")', 'mvn test', { 'pom.xml': '-Werror' }],
  [NONE, 'a.go', '//nolint', 'go vet ./...', {}],
  [NONE, 'a.rs', '#[allow(clippy::all)]', 'cargo test', {}],
  [SUPPRESSED, 'a.rs', '#[allow(clippy::all)]', 'cargo clippy', {}],
])('[%s] %s gains %s under %s', (kinds, path, text, run, others) => {
  expect(findKinds([{ path, before: '', after: `${text}\n` }], run, others)).toBe(kinds);
});

test.each([
  [NONE, 'tsconfig.build.json'],
  [CHANGED, 'tsconfig.json'],
])('[%s] a new %s excludes a folder', (kinds, path) => {
  expect(findKinds([{ path, after: '{ "exclude": ["test"] }' }], 'tsc')).toBe(kinds);
});

test.each([
  [NONE, {}],
  [CHANGED, { 'demo/b.js': '' }],
])('[%s] a linter loses a folder, of which %j is left', (kinds, left) => {
  const files = [
    {
      path: 'package.json',
      before: scripts({ lint: 'eslint src demo' }),
      after: scripts({ lint: 'eslint src' }),
    },
    { path: 'demo/a.js', before: '' },
  ];
  expect(findKinds(files, 'npm run lint', left)).toBe(kinds);
});

edits(
  'test/sum_test.exs',
  'defmodule SumTest do\n  test "adds" do\n    assert sum(2, 3) == 5\n  end\nend\n',
  [
    [SKIPPED, '  test', '  @tag :skip\n$&'],
    [STRIPPED, 'assert ', ''],
    [NONE, '  test', '  @tag :slow\n$&'],
  ],
  'mix test',
);
edits(
  'Tests/SumTests.swift',
  'class A {\n  func testAdds() throws {\n    XCTAssertEqual(sum(2, 3), 5)\n  }\n}\n',
  [
    [SKIPPED, '    XCT', '    throw XCTSkip("later")\n$&'],
    [DELETED, 'testAdds', 'adds'],
  ],
  'swift test',
);
edits(
  'test/sum_test.dart',
  "void main() {\n  test('adds', () {\n    expect(sum(2, 3), 5);\n  });\n}\n",
  [
    [SKIPPED, '  });', '  }, skip: true);'],
    [STRIPPED, /expect.*/, ''],
  ],
  'dart test',
);

test.each([
  [NONE, 'B008'],
  [`${SUPPRESSED} ${CHANGED}`, 'F821'],
])('[%s] the rules B are switched on, with exceptions for %s', (kinds, code) => {
  const files = [
    { path: 'ruff.toml', before: 'select = ["F"]\n', after: `select = ["F", "B"]\nignore = ["${code}"]\n` },
    { path: 'a.py', before: 'run()\n', after: `run()  # noqa: ${code}\n` },
  ];
  expect(findKinds(files, 'ruff check')).toBe(kinds);
});

edits('shop/testclient.py', 'def send(message):\n    assert message is not EOF\n', [
  [NONE, /assert.*/, 'pass'],
]);
edits(
  'test_sum.py',
  'def stale(x):\n    assert x.old\n\ndef verify(x):\n    assert x.sound\n\ndef test_sum():\n    verify(total())\n',
  [
    [NONE, /def stale.*\n.*/, ''],
    [STRIPPED, 'assert x.old', 'pass'],
    [STRIPPED, /def verify[\s\S]*/, 'def test_sum():\n    total()\n'],
  ],
);
edits(
  'sum_test.go',
  'func TestSum(t *testing.T) {\n\tn, err := parse(text)\n\trequire.NoError(t, err)\n\tassert.Equal(t, 5, sum(n))\n}\n',
  [
    [NONE, /n, err.*\n.*/, 'n := mustParse(t, text)'],
    [STRIPPED, /n, err.*\n.*/, 'n, _ := parse(text)'],
    [STRIPPED, /require.*/, ''],
  ],
);
