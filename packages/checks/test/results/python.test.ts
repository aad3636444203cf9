import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, requireTool } from './support.ts';

const PYTEST = {
  'api/tests/test_sum.py': `import pytest, subprocess
def test_adds(): assert subprocess.run(["pytest", "inner/check.py"]).returncode == 1
@pytest.mark.skip
def test_later(): pass
class TestSum:
    @pytest.mark.parametrize("text", ["a <b>", "c"])
    def test_text(self, text): assert text == "c"
`,
  'api/inner/check.py': 'def test_inner(): assert False\n',
};

test('pytest, in a subfolder, with a test that starts another pytest', async (context) => {
  requireTool(context, 'pytest');
  const run = makeProject(PYTEST);
  expect(await run('pytest -q', { cwd: 'api' })).toMatchObject({
    exitCode: 1,
    excerpt: expect.not.stringContaining('generated xml file'),
    files: ['api/tests/test_sum.py'],
    ran: [
      'api/tests/test_sum.py::test_adds',
      'api/tests/test_sum.py::TestSum::test_text[a <b>]',
      'api/tests/test_sum.py::TestSum::test_text[c]',
    ],
    outcomes: {
      'api/tests/test_sum.py::test_later': 'skipped',
      'api/tests/test_sum.py::TestSum::test_text[a <b>]': 'failed',
    },
  });
  const only = ['api/tests/test_sum.py::TestSum::test_text[a <b>]'];
  expect((await run('cd api && pytest', { only })).ran).toEqual([
    'api/tests/test_sum.py::TestSum::test_text[a <b>]',
    'api/tests/test_sum.py::TestSum::test_text[c]',
  ]);
});

test("pytest keeps the project's own report, and names a file that it cannot load", async (context) => {
  requireTool(context, 'pytest');
  const run = makeProject({
    'pytest.ini': '[pytest]\naddopts = --junitxml=out.xml\n',
    'test_new.py': 'import missing\n',
  });
  expect(await run('pytest')).toMatchObject({
    exitCode: 2,
    stoppedEarly: true,
    tests: [{ id: 'test_new.py', file: 'test_new.py', outcome: 'failed', isLoadFailure: true }],
  });
  expect(existsSync(join(run.dir, 'out.xml'))).toBe(true);
});

const UNITTEST = {
  'tests/__init__.py': '',
  'tests/test_sum.py': `import os, unittest
class Sum(unittest.TestCase):
    def test_adds(self): self.assertNotIn("omk-results", os.environ.get("PYTHONPATH", ""))
    def test_fails(self):
        for n in (1, 2):
            with self.subTest(n=n): self.assertEqual(n, 0)
    @unittest.skip("later")
    def test_later(self): pass
`,
};

test('unittest, and from its log where the command sets PYTHONPATH', async (context) => {
  requireTool(context, 'python3');
  const run = makeProject({ ...UNITTEST, 'tests/test_new.py': 'import missing\n' });
  expect((await run('python3 -m unittest discover')).outcomes).toEqual({
    'tests/test_new.py': 'failed',
    'tests/test_sum.py::Sum::test_adds': 'passed',
    'tests/test_sum.py::Sum::test_fails': 'failed',
    'tests/test_sum.py::Sum::test_later': 'skipped',
  });
  expect(await run('PYTHONPATH=. python3 -m unittest tests.test_sum')).toMatchObject({
    ran: ['tests/test_sum.py::Sum::test_fails'],
    unnamedPasses: 1,
  });
  const narrowed = await run('python3 -m unittest tests.test_sum', { only: ['test_adds'] });
  expect(narrowed).toMatchObject({ exitCode: 0, ran: ['tests/test_sum.py::Sum::test_adds'] });
});

test('mypy', async (context) => {
  requireTool(context, 'mypy');
  const { findings } = await makeProject({ 'src/a.py': '\nx: int = "1"\n' })('mypy src');
  expect(findings).toMatchObject([{ file: 'src/a.py', line: 2, rule: 'assignment' }]);
});

test('ruff, in both of its formats', async (context) => {
  requireTool(context, 'ruff');
  const run = makeProject({ 'a.py': 'import os\nprint(y)\nprint(y)\n' });
  const { findings } = await run('ruff check --select F .');
  expect(findings.map(({ file, line }) => `${file}:${line}`)).toEqual(['a.py:1', 'a.py:2', 'a.py:3']);
  expect(new Set(findings.map(({ id }) => id)).size).toBe(3);
  expect((await run('ruff check --select F --output-format concise .')).findings).toEqual(findings);
});

test('two pytests in one check, of which one never gets the variable', async (context) => {
  requireTool(context, 'pytest');
  const run = makeProject({
    'test_a.py':
      'import pytest\n@pytest.mark.parametrize("n", ["a - b", "c"])\ndef test_a(n): assert n == "c"\n',
    'test_b.py': 'def test_b(): pass\n',
  });
  expect(await run('env -u PYTEST_ADDOPTS pytest -q test_a.py; pytest test_b.py')).toMatchObject({
    ran: ['test_a.py::test_a[a - b]'],
    unnamedPasses: 2,
  });
});
