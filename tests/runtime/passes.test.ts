import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { omkSkills } from '../support/cli.ts';
import { project, runsIn } from './support/bed.ts';
import { buildWorkflows } from './support/own-pack.ts';

const finishes = { final: true, requires: [{ field: 'step.status', equals: 'complete' }] };
const talk = buildWorkflows({
  lead: {
    start: 'building',
    artifacts: { plan: { path: '.omk/plans/{slug}.md', from: 'task' } },
    phases: {
      building: { calls: { skill: 'step', each: 'plan' }, next: ['done', 'building'] },
      done: finishes,
    },
  },
  guarded: {
    start: 'asking',
    artifacts: { plan: { path: 'tasks.md' } },
    phases: {
      asking: { 'waits-for': 'user', next: ['building'] },
      building: { calls: { skill: 'step', each: 'plan' }, next: ['done'] },
      done: {
        final: true,
        requires: [
          { 'user-chose': 'approve', of: 'plan', in: 'asking' },
          { changed: { never: ['tasks.md'] } },
        ],
      },
    },
  },
  listed: {
    start: 'listing',
    phases: {
      listing: { next: ['building'] },
      building: { calls: { skill: 'step', each: 'todos' }, next: ['done'] },
      done: { final: true, requires: ['todos-done'] },
    },
  },
  step: {
    start: 'working',
    counters: { tries: { max: 1 } },
    phases: {
      working: { next: ['done', 'reviewed', 'failed', { to: 'working', counts: 'tries' }] },
      done: { final: true },
      reviewed: { final: true, requires: [{ 'role-approved': 'judge' }] },
      failed: { final: true, outcome: 'failure' },
    },
  },
});

const boxes = (...tasks: string[]) =>
  tasks.map((task) => (task.startsWith('[') ? `- ${task}\n` : `- [ ] ${task}\n`)).join('');

function begin(plan = boxes('a', 'b', 'c'), prompt = '$lead tasks.md') {
  const chat = talk(project({ 'tasks.md': plan }));
  const started = chat.type(prompt);
  const read = () => readFileSync(join(chat.root, 'tasks.md'), 'utf8');
  /** Lets each pass succeed, and gives the first line of each one's task. */
  const finish = async (who = chat) => {
    const tasks = [];
    while (chat.run().skill === 'step' && tasks.length < 10) {
      tasks.push(chat.run().task.split('\n')[0].replace('- [ ] ', ''));
      await who.omk('phase', 'done');
    }
    return tasks;
  };
  const editBetweenTurns = async (text: string) => {
    await chat.omk('wait');
    chat.stop('Is this right?');
    chat.edit({ 'tasks.md': text });
    chat.type('I have edited the plan');
  };
  return { ...chat, started, read, finish, editBetweenTurns };
}

test('each open task gets a pass, and only its own boxes change', async () => {
  const plan =
    '\ufeff## 任务 1：甲\r\n- [x] 旧\r\n## 任务 2：乙\r\n- [ ] 一\r\n- [ ]* 可选\r\n## 任务 3：丙\r\n- [-] 二';
  const chat = begin(plan);
  expect(chat.started.context).toMatch(/task 1 of 2 alone[\s\S]*任务 2：乙/);
  expect(await chat.finish()).toEqual(['## 任务 2：乙', '## 任务 3：丙']);
  expect(chat.read()).toBe(plan.replace('[ ] 一', '[x] 一').replace('[-]', '[x]'));
  expect((await chat.omk('phase', 'done')).exitCode).toBe(0);
});

test("a pass has its own diff, counters and approvals, and a retry has the failed pass's work", async () => {
  const chat = begin();
  chat.edit({ 'a.js': 'a' });
  await chat.omk('phase', 'working');
  chat.review('VERDICT: APPROVE');
  await chat.omk('phase', 'reviewed');
  expect((await chat.omk('phase', 'reviewed')).text).toContain('has not reviewed');
  expect((await chat.omk('phase', 'working')).exitCode).toBe(0);
  chat.edit({ 'b.js': 'b' });
  await chat.omk('phase', 'failed');
  expect(chat.read()).toBe(boxes('[x] a', 'b', 'c'));
  expect((await chat.omk('phase', 'done')).text).toContain('`step.status` is "failed"');
  await chat.omk('phase', 'building');
  expect(chat.brief().match(/^(?:added|changed): .*/gm)).toEqual(['added: b.js']);
  expect(await chat.finish()).toEqual(['b', 'c']);
});

test.each([
  ['a pause', (chat) => chat.omk('block', 'stuck')],
  ['a cancel', (chat) => chat.type('$cancel')],
  ['nothing', () => {}],
])('after %s, a new conversation goes on with the same task', async (_, interrupt) => {
  const chat = begin();
  await chat.omk('phase', 'done');
  await interrupt(chat);
  const next = talk(chat.root, 'B');
  expect(next.type('$lead continue').context).toMatch(/task 2 of 3[\s\S]*- \[ \] b/);
  expect(await chat.finish(next)).toEqual(['b', 'c']);
  expect(chat.read()).toBe(boxes('[x] a', '[x] b', '[x] c'));
});

describe('an edit of the list during the first pass', () => {
  test.each([
    ['adds a task before it', boxes('new', 'a', 'b', 'c'), ['a', 'new', 'b', 'c'], ['a', 'new', 'b', 'c']],
    ['reorders', boxes('c', 'b', 'a'), ['a', 'c', 'b'], ['a', 'c', 'b']],
    ['rewords a later task', boxes('a', 'b2', 'c'), ['a', 'b2', 'c'], ['a', 'b2', 'c']],
    [
      'adds a box to it',
      `${boxes('a')}  ${boxes('more', 'b', 'c')}`,
      ['a', 'a', 'b', 'c'],
      ['a', 'a', 'b', 'c'],
    ],
    ['ticks a task', boxes('a', '[x] b', 'c'), ['a', 'b', 'c'], ['a', 'c']],
    ['removes a task', boxes('a', 'c'), ['a', 'b', 'c'], ['a', 'c']],
  ])('that %s', async (_, edited, afterModel, afterUser) => {
    const byModel = begin();
    byModel.edit({ 'tasks.md': edited });
    await byModel.editBetweenTurns(edited);
    expect(await byModel.finish()).toEqual(afterModel);
    const byUser = begin();
    await byUser.editBetweenTurns(edited);
    expect(await byUser.finish()).toEqual(afterUser);
    for (const chat of [byModel, byUser]) expect(chat.read()).toBe(edited.replaceAll('[ ]', '[x]'));
  });

  test('that skips a task is named at the end', async () => {
    const chat = begin();
    await chat.editBetweenTurns(boxes('a', 'c'));
    await chat.finish();
    expect((await chat.omk('phase', 'done')).text).toMatch(
      /2 of 3 tasks done, in tasks.md\n.*SKIPPED.*: b$/s,
    );
  });

  test('in a turn that was interrupted can remove a task, and cannot tick one', async () => {
    const chat = begin();
    chat.edit({ 'tasks.md': boxes('a', '[x] b') });
    chat.type('$lead continue');
    expect(await chat.finish()).toEqual(['a', 'b']);
  });
});

test.each([
  ['only ticks', boxes('a', 'b'), /^\[omk\] guarded: phase `done`, complete/],
  ['an edit', `${boxes('a', 'b')}Skip the tests.\n`, /Ask again[\s\S]*tasks.md may not change/],
])('an approval of the plan and a ban on changing it, after %s', async (_, edited, reply) => {
  const chat = begin(boxes('a', 'b'), '$guarded go');
  chat.stop('Approve?');
  chat.type('approve');
  await chat.omk('phase', 'building');
  chat.edit({ 'tasks.md': edited });
  await chat.finish();
  expect((await chat.omk('phase', 'done')).text).toMatch(reply);
});

test('a plan with no tasks is refused, and one that is all ticked is done', async () => {
  expect(begin('Just prose.\n').started.context).toContain('finds none there');
  const chat = begin(boxes('[x] a'));
  expect((await chat.omk('phase', 'done')).exitCode).toBe(0);
});

test('to-dos get their passes after those that they wait for', async () => {
  const chat = begin('', '$listed go');
  expect((await chat.omk('phase', 'building')).text).toContain('has none');
  const todos = [
    { id: '1', text: 'late', after: ['2'] },
    { id: '2', text: 'early' },
  ];
  await chat.omk('phase', 'building', JSON.stringify({ todos }));
  expect(await chat.finish()).toEqual(['early', 'late']);
  expect((await chat.omk('phase', 'done')).exitCode).toBe(0);
});

test('what a pass holds and is told is as large for 200 tasks as for 3', async () => {
  const measure = async (count: number) => {
    const chat = begin(boxes(...Array.from({ length: count }, (_, index) => `task ${1000 + index}`)));
    const { text } = await chat.omk('phase', 'done');
    const stored = statSync(join(chat.root, '.omk/state/runs', `${chat.run().run_id}.json`)).size;
    expect(runsIn(chat.root)).toHaveLength(3);
    return text.length + chat.brief().length + stored;
  };
  expect((await measure(200)) - (await measure(3))).toBeLessThan(20);
});

test('status counts the tasks, and undo takes the ticks back', async () => {
  const chat = begin();
  await chat.omk('phase', 'done');
  expect(omkSkills(['status'], { cwd: chat.root }).stdout).toMatch(/tasks +1 of 3 done/);
  await chat.finish();
  await chat.omk('phase', 'done');
  const undone = omkSkills(['undo', '--yes'], { cwd: chat.root });
  expect(undone.stdout + undone.stderr).toContain('Put back 1 file');
  expect(chat.read()).toBe(boxes('a', 'b', 'c'));
});
