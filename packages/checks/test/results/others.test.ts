import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lines } from '../project.ts';
import { makeProject, requireTool } from './support.ts';

test('go test, and go vet still fails', async (context) => {
  requireTool(context, 'go');
  const run = makeProject({
    'go.mod': 'module example.com/m\ngo 1.20\n',
    'sum/sum_test.go': `package sum
import ("fmt"; "testing")
func TestAdds(t *testing.T) { fmt.Print("no newline") }
func TestTable(t *testing.T) { t.Run("a b", func(t *testing.T) { t.Error("wrong") }) }
func TestLater(t *testing.T) { t.Skip() }
`,
    'broken/b_test.go': 'package broken\nvar x int = ""\n',
    'vet/v.go': 'package vet\nfunc F(x int) int { x = x; return x }\n',
  });
  const { outcomes, files, excerpt } = await run('go test ./...');
  expect(outcomes).toEqual({
    'example.com/m/broken': 'failed',
    'example.com/m/sum::TestAdds': 'passed',
    'example.com/m/sum::TestTable': 'failed',
    'example.com/m/sum::TestTable/a_b': 'failed',
    'example.com/m/sum::TestLater': 'skipped',
  });
  expect(files).toContain('sum/sum_test.go');
  expect(excerpt).toContain('wrong');
  const only = ['example.com/m/sum::TestAdds'];
  expect(await run('go test ./sum', { only })).toMatchObject({ exitCode: 0, ran: only });
  expect((await run('go vet ./vet')).exitCode).toBe(1);
});

const CRATE = {
  'Cargo.toml': '[package]\nname = "my-sum"\nversion = "0.1.0"\nedition = "2021"\n',
  'src/lib.rs': 'mod parse;\n/// ```\n/// assert!(true);\n/// ```\npub fn one() -> u8 { return 1; }\n',
  'src/parse.rs': `#[cfg(test)] mod tests {
  #[test] fn reads() {}
  #[test] fn fails() { panic!() }
  #[test] #[ignore = "later"] fn waits() {}
  #[test] #[should_panic] fn panics() { panic!() }
}`,
  'tests/api.rs': '#[test] fn works() {}',
};

test('cargo test', async (context) => {
  requireTool(context, 'cargo');
  const run = makeProject(CRATE);
  const all = await run('cargo test --no-fail-fast');
  expect(all.outcomes).toEqual({
    'my_sum::parse::tests::reads': 'passed',
    'my_sum::parse::tests::fails': 'failed',
    'my_sum::parse::tests::waits': 'skipped',
    'my_sum::parse::tests::panics': 'passed',
    'api::works': 'passed',
    'src/lib.rs::doc one': 'passed',
  });
  expect(all).toMatchObject({
    files: ['src/lib.rs', 'src/parse.rs', 'tests/api.rs'],
    stoppedEarly: false,
    unnamedPasses: 0,
  });
  expect(await run('cargo test -q')).toMatchObject({
    ran: ['parse::tests::fails'],
    unnamedPasses: 2,
    stoppedEarly: true,
  });
  expect((await run('cargo test', { only: ['tests/api.rs'] })).ran).toEqual(['api::works']);
  const only = ['my_sum::parse::tests::reads'];
  expect((await run('cargo test --lib', { only })).ran).toEqual(only);
});

test('clippy', async (context) => {
  requireTool(context, 'cargo-clippy');
  const { places } = await makeProject(CRATE)('cargo clippy --all-targets -- -D warnings');
  expect(places).toEqual(['src/lib.rs:5 clippy::needless_return']);
});

test('Maven, without the reports of an earlier run', { timeout: 240_000 }, async (context) => {
  requireTool(context, 'mvn');
  const javaTest = (name, body) => `package a; import org.junit.*; public class ${name} { ${body} }`;
  const run = makeProject({
    'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId><version>1</version>
<properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies></project>`,
    'src/test/java/a/SumTest.java': javaTest(
      'SumTest',
      '@Test public void fails() { Assert.fail(); } @Ignore @Test public void waits() {}',
    ),
    'src/test/java/a/OtherTest.java': javaTest('OtherTest', '@Test public void works() {}'),
  });
  const all = await run('mvn -B -q test');
  expect(all.outcomes).toEqual({
    'a.OtherTest::works': 'passed',
    'a.SumTest::fails': 'failed',
    'a.SumTest::waits': 'skipped',
  });
  expect(all.files).toEqual(['src/test/java/a/OtherTest.java', 'src/test/java/a/SumTest.java']);
  const narrowed = await run('mvn -B -q test', { only: ['src/test/java/a/OtherTest.java'] });
  expect(narrowed).toMatchObject({ exitCode: 0, ran: ['a.OtherTest::works'] });
});

test("RSpec, with the project's own format", async (context) => {
  requireTool(context, 'rspec');
  const run = makeProject({
    '.rspec': '--format documentation\n',
    'spec/sum_spec.rb': `RSpec.describe "sum" do
  it("adds") { expect(2).to eq 2 }
  it("fails") { expect(2).to eq 3 }
  xit("waits") {}
  it { expect(Object.new).to be_truthy }
end`,
    'spec/other_spec.rb': 'RSpec.describe("other") { it("works") {} }',
  });
  const { outcomes, excerpt } = await run('rspec');
  expect(outcomes).toEqual({
    'spec/other_spec.rb::other works': 'passed',
    'spec/sum_spec.rb::sum adds': 'passed',
    'spec/sum_spec.rb::sum fails': 'failed',
    'spec/sum_spec.rb::sum waits': 'skipped',
    'spec/sum_spec.rb::sum': 'passed',
  });
  expect(excerpt).toContain('fails (FAILED - 1)');
  expect((await run('rspec', { only: ['spec/other_spec.rb'] })).ran).toEqual([
    'spec/other_spec.rb::other works',
  ]);
  expect((await run('rspec', { only: ['sum adds'] })).ran).toEqual(['spec/sum_spec.rb::sum adds']);
});

const XML = `<?xml version="1.0"?><testsuites><testsuite name="Sum" file="t/sum.php">
<testcase name="adds &amp; carries"><system-out><![CDATA[<failure/>]]> \u0001 &bad; </system-out></testcase>
<testcase classname="Other" name="fails"><error message="no"/></testcase>
<testcase name="waits"><skipped/></testcase><testcase name="cut off">`;

test.for([
  ['UTF-8', XML],
  ['a BOM and CRLF', `\ufeff${XML.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${XML}`, 'utf16le')],
])('a named report, in %s', async ([, xml]) => {
  const run = makeProject({ 'made.txt': xml, 't/sum.php': '', 'out/old.xml': '<testcase name="gone"/>' });
  const { outcomes, files } = await run('cp made.txt out/new.xml', { report: 'out/*.xml' });
  expect(outcomes).toEqual({
    'Sum::adds & carries': 'passed',
    'Other::fails': 'failed',
    'Sum::waits': 'skipped',
  });
  expect(files).toEqual(['t/sum.php']);
  expect((await run('true', { report: 'out/*.xml' })).tests).toEqual([]);
  rmSync(join(run.dir, 'out/new.xml'));
  expect((await run('echo "> Task :test UP-TO-DATE"', { report: 'out/*.xml' })).ran).toEqual(['gone']);
});

test('50,000 tests, in a log that is cut', async () => {
  const tap = `TAP version 13\n${lines(50_000, (n) => `ok ${n} - test ${n} ${'.'.repeat(100)}`)}`;
  expect((await makeProject({ tap })('cat tap')).tests).toHaveLength(50_000);
});

test('an unknown tool gives its exit code alone', async () => {
  expect(await makeProject({})('echo 3 passed; exit 4')).toMatchObject({
    exitCode: 4,
    tests: [],
    findings: [],
  });
});
