import { expect, test } from 'vitest';
import { readTestSideChange } from '../src/tracking/test-side.ts';

const PY =
  'from lib import (\n    half,\n)\n\ndef test_half():\n    assert half(4) == 2\n\ndef test_one():\n    assert half(2) == 1\n';
const GO =
  'package a\n\nimport (\n\t"testing"\n)\n\nfunc TestHalf(t *testing.T) {\n\tcheck(t, Half(4), 2)\n}\n';
const FAILING = {
  py: { id: 'a/tests/test_a.py::test_half', file: 'a/tests/test_a.py' },
  go: { id: 'm/a::TestHalf', file: 'a/a_test.go' },
};

test.for([
  [
    false,
    'a new test with a decorator and an import',
    'py',
    'a/tests/test_a.py',
    PY,
    `${PY.replace('half,', 'half,\n    twice,')}\n@mark.parametrize(\n    "n", [1]\n)\ndef test_twice(n):\n    assert twice(n)\n`,
  ],
  [false, 'an edit of another test', 'py', 'a/tests/test_a.py', PY, PY.replace('(2) == 1', '(6) == 3')],
  [
    false,
    'new line endings and a comment',
    'py',
    'a/tests/test_a.py',
    PY,
    `# Halving\n${PY}`.replaceAll('\n', '\r\n'),
  ],
  [
    true,
    'a decorator on the test',
    'py',
    'a/tests/test_a.py',
    PY,
    PY.replace('def test_half', '@patch("lib.half")\ndef test_half'),
  ],
  [true, 'another source for the import', 'py', 'a/tests/test_a.py', PY, PY.replace('lib', 'fake')],
  [true, 'a side that cannot be read', 'py', 'a/tests/test_a.py', undefined, undefined],
  [true, 'a test file of which only the new side can be read', 'py', 'a/tests/test_a.py', undefined, PY],
  [false, 'another file of tests', 'py', 'a/tests/test_b.py', PY, PY.replace('== 2', '== 3')],
  [true, 'its data', 'py', 'a/tests/data/x.json', '1', '2'],
  [false, "another package's data", 'py', 'b/tests/data/x.json', '1', '2'],
  [
    false,
    'a new test and an import',
    'go',
    'a/a_test.go',
    GO,
    `${GO.replace('"testing"', '"errors"\n\t"testing"')}\nfunc TestNew(t *testing.T) {}\n`,
  ],
  [
    true,
    'a helper beside it',
    'go',
    'a/helper_test.go',
    'package a\nfunc check() { a() }',
    'package a\nfunc check() {}',
  ],
])('%s for %s', ([bears, , language, path, before, after]) => {
  expect(readTestSideChange({ path, before, after })(FAILING[language])).toBe(bears);
});
