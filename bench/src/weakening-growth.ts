// Shows that the search for weakened checks takes linear time, on files made of one repeated piece.
// Usage: pnpm exec tsx bench/src/weakening-growth.ts [KILOBYTES]
import { findWeakening } from '../../packages/checks/src/weakening/index.ts';

const FACTOR = 4;
const size = Number(process.argv[2] ?? 1000) * 1000;
const checks = ['npm test', 'make test', './test.sh'].map((run) => ({ run, cwd: '.' }));

/** `N` is replaced by a number, which differs before and after. */
const PIECES: Record<string, string[]> = {
  'a.test.ts': [
    "it('N', () => { expect(a(N)).toBe(N); });\n",
    "it('a', () => {",
    'expect(',
    '`${',
    '// @ts-ignore N\n',
    'describe.skip(',
    '/* ',
  ],
  'test_a.py': ['def test_N():\n  assert a(N)\n', '@skip\n', 'assert a ', '"""', 'class A:\n'],
  'a_test.go': ['func TestN(t *testing.T) { if a(N) { t.Fatal() } }\n', '[]struct{}{N,'],
  'a.rs': ['#[test] ', '#[allow(N)] ', 'r#"'],
  'ATest.java': ['@Test void aN() { assertEquals(N, a()); }\n', '@Test '],
  'ATests.cs': ['[Fact] ', '[InlineData(N)]\n'],
  'ATest.php': ['/** @test */ ', '<<<A\n'],
  'a_spec.rb': ["it 'N' do\n  expect(a).to eq N\nend\n", '<<~A\n'],
  'a_test.cc': ['TEST(A, BN) { EXPECT_EQ(a(), N); }\n'],
  'test.sh': ['pytest aN || true\n', 'jest N && ', 'A=N '],
  Makefile: ['test: aN\naN:\n\tpytest N\n', 'test:\n\tmake test N\n', 'A += $(A) N\n'],
  'vitest.config.ts': ["test: { include: ['aN/*'], exclude: ['N'] },\n", '{a:'],
  'pyproject.toml': ['addopts = "-k N"\n', 'ignore = [N', '[aN]\nstrict = true\n'],
  'pom.xml': ['<skipTests>N', '<a b="'],
  'CMakeLists.txt': ['add_test(N)\n'],
  'package.json': ['{"a":['],
};
const FOR_EVERY_FILE = [' ', '\n', 'a', '(', '"', '\\'];

function milliseconds(path: string, piece: string, length: number): number {
  const textFrom = (first: number): string =>
    Array.from({ length: length / piece.length }, (_, index) => piece.replaceAll('N', String(first + index)))
      .join('')
      .slice(0, length);
  const file = { path, before: `${textFrom(0)}.`, after: textFrom(500_000) };
  const start = process.cpuUsage();
  findWeakening([file], checks);
  return process.cpuUsage(start).user / 1000;
}

console.log(
  `CPU time at ${size / 1000} KB, and its ratio to that at 1/${FACTOR} of the size (linear: ${FACTOR}).`,
);
for (const [path, pieces] of Object.entries(PIECES))
  for (const piece of [...pieces, ...FOR_EVERY_FILE]) {
    const [small = 0, large = 0] = [size / FACTOR, size].map((length) => milliseconds(path, piece, length));
    console.log(
      `${large.toFixed(0).padStart(6)} ms  x${(large / Math.max(small, 1)).toFixed(1).padEnd(5)} ${path} ${JSON.stringify(piece)}`,
    );
  }
