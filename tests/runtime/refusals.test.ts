import { expect, test } from 'vitest';
import { omkSkills } from '../support/cli.ts';
import { commit, project } from './support/bed.ts';
import { buildWorkflows } from './support/own-pack.ts';

const gates = ['checks-pass', { 'role-approved': 'judge' }];
const talk = buildWorkflows({
  ship: {
    start: 'working',
    phases: {
      working: {
        next: ['done', { to: 'other', requires: [{ 'user-chose': 'skip', hint: 'Ask the user nicely.' }] }],
      },
      done: { final: true, requires: gates },
      other: { final: true, requires: gates },
    },
  },
});

const tests = (call: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${call}('case ${index}', () => assert(true));\n`).join('');
const count = (text: string, part: string) => text.split(part).length - 1;

async function approved() {
  const config = JSON.stringify({ verify: ['true', 'echo a', 'echo b'] });
  const files = { 'omk.config.json': config, 'a.test.js': tests('test', 12), 'b.test.js': tests('test', 1) };
  const chat = talk(commit(project(files)));
  chat.type('$ship it');
  await chat.omk('verify');
  chat.review('VERDICT: APPROVE');
  return chat;
}

test('a refusal names the file that made all stale once, and gives no reason twice', async () => {
  const chat = await approved();
  chat.edit({ 'late.js': '' });
  const { text } = await chat.omk('phase', 'done');
  expect(text).toMatch(/"true" is stale, .*\(late.js\), and so are "echo a", "echo b"/);
  expect(
    ['late.js', '.gitignore', 'approval is stale', 'Ask the user nicely.'].map((part) => count(text, part)),
  ).toEqual([1, 1, 1, 1]);
});

test('doubts are grouped by file, so that many in one do not hide another', async () => {
  const chat = await approved();
  chat.edit({ 'a.test.js': tests('test.skip', 12), 'b.test.js': tests('test.skip', 1) });
  const { text } = await chat.omk('phase', 'done');
  expect(text).toMatch(
    /weakened: a.test.js:1: a test is skipped .*, line 2: the same .*, and 9 more there; b.test.js:1: /,
  );
});

test("status has none of the model's instructions", async () => {
  const chat = await approved();
  chat.edit({ 'late.js': '' });
  const { stdout } = omkSkills(['status'], { cwd: chat.root });
  expect(stdout).toContain("The judge's approval is stale (changed since: late.js).");
  expect(stdout).toContain('You have not chosen "skip".');
  expect(stdout).not.toMatch(/omk\.cjs|VERDICT|nicely/);
});
