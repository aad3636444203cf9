import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { omkSkills, REPO, tempDir } from './support/cli.ts';

const FILE = 'skills/ship/SKILL.md';
const skill = (keys = '') => `---\nname: ship\ndescription: Use to ship.\n${keys}---\nGo.\n`;

test('our own packs have no finding', () => {
  expect(omkSkills(['lint', '--max-warnings', '0'])).toMatchObject({ status: 0, stdout: '' });
});

test("anyone's skill can hand off to a built-in one", () => {
  const cwd = tempDir({ [FILE]: skill('next-skill: ralph\nnext-skill-args: --max-iterations=3\n') });
  expect(omkSkills(['lint', FILE], { cwd })).toMatchObject({
    status: 0,
    stdout: '',
    stderr: 'No problems.\n',
  });
});

test('every harness can cause a warning, unless --harness names others', () => {
  const cwd = tempDir({ [FILE]: `${skill('context: fork\n')}Ask with AskUserQuestion.\n` });
  const lintFor = (...args) => omkSkills(['lint', ...args], { cwd });
  expect(lintFor().stdout).toMatch(/does nothing in .*OpenCode/);
  expect(lintFor('--harness', 'claude-code').stdout).toBe('');
  expect(lintFor('--harness', 'pi').stdout).toMatch(
    /does nothing in pi\.[\s\S]*`AskUserQuestion` tool in pi\./,
  );
  expect(lintFor('--harness', 'pie')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Choose from'),
  });
});

test('errors fail, and warnings only past --max-warnings', () => {
  const warned = tempDir({ [FILE]: skill('priority: 100\n') });
  expect(omkSkills(['lint', '--max-warnings', '1'], { cwd: warned }).status).toBe(0);
  expect(omkSkills(['lint', '--max-warnings', '0'], { cwd: warned }).status).toBe(1);
  const { status, stdout } = omkSkills(['lint'], { cwd: tempDir({ [FILE]: skill('next-skill: ralhp\n') }) });
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^skills\/ship\/SKILL.md:4:13 error .*\(unknown-skill\)\n.*ralhp\n.*\^\n {2}Did you mean `ralph`\?/,
  );
});

test.each([
  [['absent'], /no file or folder "absent"/],
  [['--format', 'xml'], /text, json, github, sarif/],
  [['--max-warnings', 'few'], /whole number/],
  [['--explain', 'dead-lnk'], /Did you mean `dead-link`/],
])('%j is wrong usage', (args, message) => {
  expect(omkSkills(['lint', ...args])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('--explain needs no skills', () => {
  const { status, stdout } = omkSkills(['lint', '--explain', 'dead-end'], { cwd: tempDir() });
  expect(status).toBe(0);
  expect(stdout).toMatch(/dead-end[\s\S]*Fails:[\s\S]*Passes:/);
});

test('a scenario that is named is not passed as if it had been read', () => {
  const scenario = 'skills/ship/gate.scenario.yaml';
  const cwd = tempDir({ [FILE]: skill(), [scenario]: 'steps: [' });
  expect(omkSkills(['lint', scenario], { cwd }).stderr).toMatch(/lint does not read.*omk-skills test/);
});

test('the config can be linted alone', () => {
  const cwd = tempDir({ 'omk.config.json': '{ "verfy": [] }' });
  const { status, stdout } = omkSkills(['lint', 'omk.config.json', '--format', 'json'], { cwd });
  expect([status, JSON.parse(stdout).diagnostics[0].hint]).toEqual([1, 'Did you mean `verify`?']);
});

const FAULTY =
  '\n---\ndescription: 发布 🚀: go   \nnext_skill:   ralph # why\nargument_hint: [a] [b]\nmetadata:\n\ta: 1\n---\nGo\u200b.  ';
const FIXED =
  '\n---\nname: ship\ndescription: "发布 🚀: go"   \nnext-skill:   ralph # why\nargument-hint: "[a] [b]"\nmetadata:\n  a: 1\n---\nGo.  ';

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['a BOM and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['mixed line endings', (text) => Buffer.from(text.replace('# why\n', '# why\r\n'))],
  ['UTF-16 BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('--fix changes only the bytes at fault: %s', (_, save) => {
  const cwd = tempDir({ [FILE]: save(FAULTY) });
  chmodSync(join(cwd, FILE), 0o640);
  expect(omkSkills(['lint', '--fix'], { cwd })).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(join(cwd, FILE))).toEqual(save(FIXED));
  expect(statSync(join(cwd, FILE)).mode & 0o777).toBe(0o640);
});

test("the guide's Actions snippet runs, and annotates", () => {
  const [, snippet] = /```yaml\n(name:[\s\S]*?)```/.exec(readFileSync(join(REPO, 'docs/linting.md'), 'utf8'));
  const { run } = parse(snippet).jobs.lint.steps.at(-1);
  const cwd = tempDir({ [FILE]: skill('priority: high\n') });
  const { status, stdout } = omkSkills(run.split('omk-skills ')[1].split(' '), { cwd });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^::error file=skills\/ship\/SKILL.md,line=4/)]);
});

test.each(['.', 'tools/skills', '..'])(
  'run in %s, code hosts get paths from the root of the repository',
  (dir) => {
    const repository = join(
      tempDir({ 'repo/.git/HEAD': '', [`repo/tools/${FILE}`]: skill('priority: high\n') }),
      'repo',
    );
    const report = (format: string) =>
      omkSkills(['lint', join(repository, 'tools'), '--format', format], { cwd: join(repository, dir) })
        .stdout;
    expect(report('github')).toContain(`file=tools/${FILE},`);
    expect(report('sarif')).toContain(`"uri": "tools/${FILE}"`);
  },
);

test('with no path, a plugin is linted whole', () => {
  const cwd = tempDir({
    [FILE]: skill(),
    '.claude-plugin/plugin.json': '{ "name": "kit" }',
    'hooks/hooks.json': '{',
  });
  expect(omkSkills(['lint'], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('invalid-hook'),
  });
});

test('a stray byte is named by lint and by build, and --fix does not destroy it', () => {
  const bytes = Buffer.from(`${skill('next_skill: ralph\n')}caf\xe9\n`, 'latin1');
  const cwd = tempDir({ [FILE]: bytes });
  const warning = expect.stringMatching(/SKILL.md:7:4 warning .*invalid-byte/);
  expect(omkSkills(['lint', '--fix'], { cwd })).toMatchObject({ status: 0, stdout: warning });
  expect(omkSkills(['build'], { cwd })).toMatchObject({ status: 0, stderr: warning });
  expect(readFileSync(join(cwd, FILE))).toEqual(bytes);
});

test('the schemas that the CLI ships find one another by file name, as an editor would', async () => {
  const dir = join(REPO, 'packages/cli/dist/schemas');
  const load = async (name: string) => JSON.parse(readFileSync(join(dir, name), 'utf8'));
  for (const name of readdirSync(dir))
    await new Ajv2020({ loadSchema: load, strict: false }).compileAsync(await load(name));
  const validate = await new Ajv2020({ loadSchema: load, strict: false }).compileAsync(
    await load('skill.schema.json'),
  );
  const frontmatter = parse(readFileSync(join(REPO, 'skills/core/ralph/SKILL.md'), 'utf8').split('---\n')[1]);
  expect([validate(frontmatter), validate({ ...frontmatter, workflow: {} })]).toEqual([true, false]);
});

const CORPUS = join(REPO, '../shared/corpus');

test.skipIf(!existsSync(CORPUS))('a corpus of public skills that work has no error', () => {
  const { diagnostics } = JSON.parse(omkSkills(['lint', CORPUS, '--format', 'json']).stdout);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(diagnostics).toContainEqual(expect.objectContaining({ rule: 'spec-limit', severity: 'warning' }));
});
