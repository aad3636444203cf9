import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, omkSkills, REPO, tempDir, writeFiles } from './support/cli.ts';

const SKILL = `---
name: ship
description: Use when a change is ready.
workflow:
  start: working
  artifacts: { report: { path: ".omk/reports/{slug}.md" } }
  state: { type: object, properties: { rounds: { type: array }, note: { type: string } } }
  phases:
    working: { next: [checking] }
    checking: { next: [done] }
    done: { final: true, requires: [{ artifact: report }] }
---
Ship it, with {{role "judge"}}.
`;
const PACK = {
  'skills/ship/SKILL.md': SKILL,
  'skills/roles/judge.md': '---\nname: judge\ndescription: Judges.\n---\nJudge.\n',
};
const START = 'files: { a.txt: apples }\nsteps:\n  - user: $ship it\n';

/** One step each, all false of the run that START begins. */
const UNTRUE = {
  'told: bananas': 'The model was not told this.',
  'not-told: Ship it': 'The model was told this.',
  'state: { phase: done }': "The run's state differs.",
  'state: { todos: [{ id: "1" }] }': "The run's state differs.",
  'state: { iteration: "1" }': "The run's state differs.",
  'state: { phaze: null }': 'A run has no `phaze`.',
  'state: false': 'There is a run.',
  '{ state: true, of: ralph }': 'There is no run of ralph.',
  'files: { b.txt: true }': 'There is no file b.txt.',
  'files: { a.txt: false }': 'a.txt exists.',
  'files: { a.txt: [apples, pears] }': 'a.txt does not contain this.',
  'files: { <repot>: false }': 'No run has an artifact <repot>. So far there are: <report>.',
  '{ say: Done., held: false }': 'The stop was held.',
  'omk: phase done': 'The command was refused.',
  '{ omk: phase checking, refused: true }': 'The command succeeded.',
  '{ omk: phse done, refused: true }': 'The command failed.',
  '{ omk: phase done, refused: bananas }': 'The command was refused, but not with this text.',
  'shell: exit 3': 'The command failed.',
  '{ shell: ls, fails: true }': 'The command succeeded.',
  '{ delegate: nobody, reply: Fine. }': 'The role nobody did not run.',
  'user: Hello': 'The user cannot act here',
};

test('every kind of expectation can fail, and names its line', () => {
  const cases = Object.entries(UNTRUE);
  const files = cases.map(([step], index) => [`skills/ship/${index}.scenario.yaml`, `${START}  - ${step}\n`]);
  const { status, stdout } = omkSkills(['test'], { cwd: tempDir({ ...PACK, ...Object.fromEntries(files) }) });
  for (const [index, [, message]] of cases.entries())
    expect.soft(stdout).toContain(`skills/ship/${index}.scenario.yaml:4: ${message}`);
  expect(stdout).toContain(`0 passed, ${cases.length} failed.`);
  expect(status).toBe(1);
});

test('a failure shows the step, its round and a diff', () => {
  const scenario = `${START}  - repeat: 3
    omk: write
    with: { rounds+: <n> }
    state: { skill: ship, fields: { rounds: [1] } }
`;
  const cwd = tempDir({ ...PACK, 'skills/ship/a.scenario.yaml': scenario });
  expect(
    omkSkills(['test'], { cwd }).stdout,
  ).toContain(`skills/ship/a.scenario.yaml:4 (round 2): The run's state differs.
   4 |   - repeat: 3
   5 |     omk: write
   6 |     with: { rounds+: <n> }
   7 |     state: { skill: ship, fields: { rounds: [1] } }

- expected, + found
  skill: ship
  fields:
    rounds:
      - 1
+     - 2
`);
});

test('a scenario finds its pack from any path, keeps text as text, and leaves nothing behind', () => {
  const note = JSON.stringify('It\'s "$(touch x)" `y` \\ 中文\n; echo "[exit 9]"');
  const scenario = `${START}  - { delegate: judge, reply: Fine. }
  - omk: write
    with: { note: ${note} }
    state: { fields: { note: ${note} } }
  - omk: block I can't reach "the user's server"
    told: I can't reach the user's server
`;
  const cwd = tempDir({ ...PACK, 'skills/ship/tests/a.scenario.yaml': scenario });
  const env = { HOME: tempDir(), TMPDIR: tempDir() };
  for (const paths of [['.'], ['skills/ship'], ['skills/ship/tests/a.scenario.yaml', 'skills']])
    expect(omkSkills(['test', ...paths], { cwd, env }).stdout).toContain('\n1 passed, 0 failed.');
  expect([env.HOME, env.TMPDIR, cwd].flatMap((dir) => readdirSync(dir))).toEqual(['skills']);
});

test('one faulty scenario keeps all from being played', () => {
  const marker = join(tempDir(), 'played');
  const cwd = tempDir({
    'skills/a.scenario.yaml': `steps:\n  - user: Hi\n  - shell: touch ${marker}\n`,
    'skills/b.scenario.yaml': 'steps:\n  - usr: Hi\n',
  });
  const { status, stderr } = omkSkills(['test'], { cwd });
  expect(stderr).toMatch(/skills\/b.scenario.yaml:2:5 error .*`usr`.*Did you mean `user`/s);
  expect([status, existsSync(marker)]).toEqual([1, false]);
});

test.each([
  [['nowhere'], 2, 'There is no "nowhere"'],
  [['skills/ship/SKILL.md'], 2, 'is not a scenario'],
  [[], 1, 'No *.scenario.yaml was found under skills'],
  [['--harness', 'vim'], 2, 'There is no harness "vim"'],
  [['--harness', 'codex'], 1, '`codex` is not on the PATH'],
])('test %j says what is wrong', (args, code, message) => {
  const { status, stderr } = omkSkills(['test', ...args], { cwd: tempDir(PACK), env: { PATH: tempDir() } });
  expect([status, stderr]).toEqual([code, expect.stringContaining(message)]);
});

test("the reference page's example passes", () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync(join(REPO, 'docs/testing.md'), 'utf8'));
  const cwd = tempDir({ 'example.scenario.yaml': example });
  expect(omkSkills(['test', '.'], { cwd }).stdout).toContain('1 passed, 0 failed.');
});

const TWO_SCENARIOS = {
  ...PACK,
  'skills/ship/good.scenario.yaml': `description: A & "B" <c>\n${START}  - { delegate: judge, reply: Fine. }\n`,
  'skills/ship/bad.scenario.yaml': `${START}  - omk: phase done\n`,
};

test('--verbose prints what each step brought the model and its roles', () => {
  const cwd = tempDir(TWO_SCENARIOS);
  const { stdout } = omkSkills(['test', '--verbose', 'skills/ship/good.scenario.yaml'], { cwd });
  expect(stdout).toMatch(
    /4 \| - user: \$ship it\n[\s\S]*> Ship it, with[\s\S]*5 \| [\s\S]*\(to the judge\)\n +> Judge\./,
  );
});

test('the github format annotates the failing step, and junit is one document', () => {
  const cwd = tempDir(TWO_SCENARIOS);
  const github = omkSkills(['test', '--format', 'github'], { cwd });
  expect(github.stdout).toMatch(
    /^::error file=skills\/ship\/bad.scenario.yaml,line=4,.*::The command was refused.%0A/m,
  );
  const junit = omkSkills(['test', '--format', 'junit'], { cwd });
  expect(junit.stdout).toMatch(
    /^<\?xml[\s\S]*<testsuite name="in-process" tests="2" failures="1">[\s\S]*<\/testsuites>\n$/,
  );
  expect(junit.stdout).toContain('good.scenario.yaml: A &#38; &#34;B&#34; &#60;c&#62;"');
  expect(junit.stdout).toContain('<failure message="The command was refused.">');
  expect([github.status, junit.status]).toEqual([1, 1]);
});

test('--watch plays again when the skill beside a scenario changes, and outlives an error', async () => {
  const cwd = tempDir(TWO_SCENARIOS);
  const child = spawn(process.execPath, [CLI, 'test', '--watch', 'skills/ship/bad.scenario.yaml'], { cwd });
  onTestFinished(() => void child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => {
      output += chunk;
    });
  const sees = (text) => expect.poll(() => output, { timeout: 30_000 }).toContain(text);
  await sees('0 passed, 1 failed.');
  writeFiles(cwd, { 'skills/ship/SKILL.md': SKILL.replace('next: [checking]', 'next: [nowhere]') });
  await sees('unknown-phase');
  writeFiles(cwd, {
    'skills/ship/SKILL.md': SKILL.replace('next: [checking]', 'next: [checking, done]').replace(
      /, requires: .* }\]/,
      '',
    ),
  });
  await sees('1 passed, 0 failed.');
});

test('--coverage counts a gate only where it decided a move', () => {
  const toChecking = `${START}  - omk: phase checking\n`;
  const cwd = tempDir({ ...PACK, 'skills/ship/shown.scenario.yaml': toChecking });
  const cover = () => omkSkills(['test', '--coverage'], { cwd }).stdout.split('\n\n').at(-1);
  expect(cover()).toBe(`skills/ship/SKILL.md:11: The phase \`done\` was never entered.
skills/ship/SKILL.md:11: The gate \`artifact report\` on entering \`done\` never refused or passed.
Coverage: 0 of 1 gates, 2 of 3 phases.\n`);
  writeFiles(cwd, {
    'skills/ship/pass.scenario.yaml': `${toChecking}  - { write: <report>, text: x }\n  - omk: phase done\n`,
  });
  expect(cover()).toMatch(/^.* never refused.\nCoverage: 0 of 1 gates, 3 of 3 phases/);
  writeFiles(cwd, {
    'skills/ship/shown.scenario.yaml': `${toChecking}  - { omk: phase done, refused: true }\n`,
  });
  expect(cover()).toBe('Coverage: 1 of 1 gates, 3 of 3 phases.\n');
  expect(omkSkills(['test', '--coverage', '--harness', 'codex'], { cwd }).status).toBe(2);
});
