import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { omkSkills, REPO, tempDir } from './support/cli.ts';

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
