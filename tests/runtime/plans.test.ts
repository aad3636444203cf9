import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReport, reportMarkdown } from '@omk-skills/history';
import { describe, expect, test } from 'vitest';
import { omkSkills } from '../support/cli.ts';
import { inChineseWithCrlf, PLANS, tickAll } from '../support/plans.ts';
import { commit, ONE_CHECK, project } from './support/bed.ts';
import { talkWithBuiltIns } from './support/built-in.ts';
import { ADDS, APPROVAL, DOUBLES, FIXED_LIB, NODE_PROJECT, nodeTests, withCheck } from './support/suite.ts';

const GREEN = { ...ONE_CHECK, 'ok.txt': '' };
const THREE = '- [ ] one\n- [ ] two\n- [ ] three\n';

function begin(files: Record<string, string>, prompt = '$ralph carry out tasks.md', { withGit = true } = {}) {
  const root = project(files, { withGit });
  const chat = talkWithBuiltIns(withGit ? commit(root) : root);
  const started = chat.type(prompt);
  const says = async (...args: string[]) => (await chat.omk(...args)).text;
  return {
    ...chat,
    started,
    says,
    read: (path = 'tasks.md') => readFileSync(join(root, path), 'utf8'),
    /** Edits, verifies, and asks for the task to be done. */
    async build(edits: Record<string, string>, ...fields: string[]) {
      chat.edit(edits);
      await says('verify');
      return says('phase', 'done', '--onward', ...fields);
    },
    async finish(report = APPROVAL) {
      const brief = chat.delegate('architect', report);
      return { brief, reply: await says('phase', 'complete') };
    },
  };
}

describe.each(Object.entries(PLANS))('a plan of %s', (_, { path, text }) => {
  test.each([
    ['as it is', text],
    ['with a BOM, CRLF and Chinese headings', inChineseWithCrlf(text)],
  ])('runs to its end, %s', async (_, plan) => {
    const chat = begin({ ...GREEN, [path]: plan }, `$ralph ${path}`);
    expect(chat.started.notice).toContain(`will carry out these 3 tasks of ${path}`);
    expect(chat.started.context).toContain('Keep the code in CommonJS.');
    for (const number of [1, 2, 3]) {
      expect(chat.run().task).toContain(`step${number}.js`);
      expect(chat.run().task).not.toContain(`step${number + 1}.js`);
      await chat.build({ [`step${number}.js`]: '' });
    }
    expect((await chat.finish()).reply).toContain('3 of 3 tasks done');
    expect(chat.run()).toMatchObject({ skill: 'ralph', status: 'complete' });
    expect(chat.read(path)).toBe(tickAll(plan));
  });
});

test.each([
  ['$ralph tasks.md', 'working'],
  ['$ralph please implement all the remaining tasks in `./tasks.md`.', 'working'],
  ['$ralph 按照tasks.md把任务做完', 'working'],
  ['$ralph specs/albums', 'working'],
  ['$ralph "my plan.md"', 'working'],
  ['$ralph fix the typo in tasks.md', 'executing'],
  ['$ralph 翻译 tasks.md', 'executing'],
  ['$ralph build the docs', 'executing'],
  ['$ralph carry out criteria.md', 'executing'],
  ['$ralph fix the bugs in tasks.md', 'deciding'],
  ['$ralph carry out tasks.md, but skip the second', 'deciding'],
  ['$ralph add dark mode, and do not touch tasks.md', 'deciding'],
])('%s begins in `%s`', (prompt, phase) => {
  const plans = ['tasks.md', 'my plan.md', 'specs/albums/tasks.md', 'docs/tasks.md'].map((path) => [
    path,
    THREE,
  ]);
  const criteria = { 'criteria.md': `## Success Criteria\n${THREE}` };
  const root = project({ ...GREEN, ...Object.fromEntries(plans), ...criteria }, { withGit: false });
  const chat = talkWithBuiltIns(root);
  chat.type(prompt);
  expect(chat.run().phase).toBe(phase);
});

test('a path is read from the folder in which it was typed, and then from the root', () => {
  const root = project({ ...GREEN, 'tasks.md': THREE, 'web/tasks.md': '- [ ] web\n', 'api/a.js': '' });
  const [web, api] = ['web', 'api'].map((folder) => {
    const chat = talkWithBuiltIns(root, folder);
    chat.type(`$ralph carry out tasks.md${folder === 'api' ? ' now' : ''}`, join(root, folder));
    return chat.run().task;
  });
  expect([web, api]).toEqual(['- [ ] web', '- [ ] one']);
});

test('where the rules cannot tell, the user sees the list, and the reviewer what the model made of it', async () => {
  const chat = begin({ ...GREEN, 'tasks.md': THREE }, '$ralph fix the bugs in tasks.md');
  expect(chat.started.notice).toMatch(/tasks\.md has 3 open tasks.*\n- one\n- two\n- three/);
  await chat.says('phase', 'executing');
  await chat.says('phase', 'verifying');
  expect(chat.delegate('architect', 'VERDICT: REJECT')).toMatch(
    /took tasks\.md to be only mentioned[\s\S]*\[ \] two/,
  );
  expect(await chat.says('phase', 'tasks')).toContain('task 1 of 3');
});

test('a task gets the files beside the plan and the notes before it, and a conversation gets them once', async () => {
  const plan = `Use tabs.\n\n${THREE}\n## Success Criteria\n- [ ] It is fast\n`;
  const chat = begin({ ...GREEN, 'a/tasks.md': plan, 'a/design.md': '', 'a/x.js': '' }, '$ralph a/tasks.md');
  const next = await chat.build({ 'one.js': '' }, 'note=one.js exports run()');
  expect(next).toMatch(/Task 1 of 3 is done[\s\S]*baseline is known[\s\S]*- \[ \] two/);
  expect(next).not.toContain('Use tabs.');
  const fresh = talkWithBuiltIns(chat.root, 'B').type('$ralph continue').context;
  expect(fresh).toMatch(/Use tabs\.[\s\S]*">\na\/design\.md\n<[\s\S]*one \(done\): one\.js exports run\(\)/);
});

test('success criteria stay criteria: the run needs them, and their boxes are left alone', async () => {
  const chat = begin({ ...GREEN, 'tasks.md': '- [ ] one\n## Success Criteria\n- [ ] It is fast\n' });
  expect(await chat.build({ 'one.js': '' })).toContain('It is fast');
  expect((await chat.finish()).reply).toContain('To-dos are open: c1');
  expect(chat.read()).toBe('- [x] one\n## Success Criteria\n- [ ] It is fast\n');
});

describe('the checks of a task', () => {
  const files = { ...NODE_PROJECT, 'tasks.md': THREE };
  const RED = { 'test/double.test.js': nodeTests(DOUBLES) };

  test('an old failure holds up no task, and a new one or a doubt does', async () => {
    const chat = begin(files);
    await chat.says('verify');
    expect(
      await chat.build({ 'lib.js': 'exports.half = (n) => n / 4;' }, 'failing+=test/add.test.js'),
    ).toMatch(/Refused[\s\S]*failures that the work brought: .*adds two numbers/);
    const skipped = nodeTests(ADDS.replace('test(', 'test.skip('));
    expect(await chat.build({ 'test/add.test.js': skipped })).toContain('The checks were weakened');
    const restored = {
      'lib.js': files['lib.js'],
      'test/add.test.js': files['test/add.test.js'],
      'one.js': '',
    };
    expect(await chat.build(restored)).toContain('Task 1 of 3 is done');
  });

  test('at the end, the model is told that the reviewer can set an old failure aside', async () => {
    const chat = begin({ ...files, 'tasks.md': '- [ ] one\n' });
    await chat.says('verify');
    expect(await chat.build({ 'one.js': '' })).toContain(
      'Needs `verify` to pass, or the architect to set aside old failures that are no part of the task',
    );
  });

  test('its own new test may be left failing if it says so, but not by the last', async () => {
    const chat = begin({ ...files, 'lib.js': FIXED_LIB });
    await chat.says('verify');
    chat.edit(RED);
    expect(await chat.says('verify')).toContain("`verify` to pass, or 'failing+=test/double.test.js', if");
    expect(await chat.says('phase', 'done')).toContain("Or move with 'failing+=test/double.test.js'");
    expect(await chat.says('phase', 'done', 'failing+=test/double.test.js')).toContain('Task 1 of 3 is done');
    // A result at the start of a task does not make that failure an old one.
    await chat.says('verify');
    expect(await chat.build({ 'two.js': '' })).toContain('Task 2 of 3 is done');
    expect(await chat.build({ 'three.js': '' }, 'failing+=test/double.test.js')).toContain(
      'This is the last task',
    );
    await chat.build({ 'lib.js': `${FIXED_LIB}exports.double = (n) => n * 2;\n` });
    expect((await chat.finish()).reply).toContain('3 of 3 tasks done');
  });

  test('tests that a new failing test keeps from running are owed only once it passes', async () => {
    const chat = begin({
      ...files,
      ...withCheck('node --test test/*.test.js && node --test slow/*.test.js'),
      'lib.js': FIXED_LIB,
      'slow/sum.test.js': `if (!require('../lib.js').double) {\n${nodeTests(ADDS.replace('two', 'big'))}}`,
    });
    await chat.says('verify');
    expect(await chat.build(RED, 'failing+=test/double.test.js')).toContain('Task 1 of 3 is done');
    expect(await chat.build({ 'lib.js': `${FIXED_LIB}exports.double = (n) => n * 2;\n` })).toMatch(
      /Refused[\s\S]*is not seen to pass now \("adds big numbers/,
    );
  });

  test('a test that was left failing cannot be deleted by a later task', async () => {
    const chat = begin({ ...files, 'lib.js': FIXED_LIB });
    await chat.says('verify');
    await chat.build(RED, 'failing+=doubles a number');
    expect(await chat.build({ 'test/double.test.js': '' })).toContain('The checks were weakened');
  });
});

describe('where the runner names no tests', () => {
  const files = { ...withCheck('node check.js'), 'check.js': "require('./test/all.js');", 'test/all.js': '' };
  const needs = (name: string) =>
    `if (!require('fs').existsSync('${name}')) { console.log('Error: no ${name}'); process.exit(1); }\n`;
  const RED = { 'test/all.js': needs('a.js') + needs('b.js') };
  async function beginGreen(plan: string) {
    const chat = begin({ ...files, 'tasks.md': plan });
    await chat.says('verify');
    return chat;
  }

  test('a task that writes tests may leave the check failing, and names it again if it fails in another way', async () => {
    const chat = await beginGreen(`${THREE}- [ ] four\n`);
    expect(await chat.build(RED)).toMatch(/Refused[\s\S]*'failing\+=test'/);
    expect(await chat.says('phase', 'done', 'failing+=test')).toContain('Task 1 of 4 is done');
    expect(await chat.build({ 'two.js': '' })).toContain('Task 2 of 4 is done');
    expect(await chat.build({ 'a.js': '' })).toContain('Refused');
    expect(await chat.says('phase', 'done', 'failing+=test')).toContain('Task 3 of 4 is done');
    expect(await chat.build({ 'four.js': '' }, 'failing+=test')).toMatch(
      /Refused[\s\S]*This is the last task/,
    );
    await chat.build({ 'b.js': '' });
    expect((await chat.finish()).reply).toContain('4 of 4 tasks done');
    expect(reportMarkdown(readReport(chat.root))).toMatch(
      /one \| done, with new tests left for a later task \|[\s\S]*four \| done \|/,
    );
  });

  test('a task that wrote no test may not', async () => {
    const chat = await beginGreen(THREE);
    const reply = await chat.build({ 'check.js': needs('a.js'), 'specs/notes.md': '' }, 'failing+=test');
    expect(reply).toContain('Refused');
    expect(reply).not.toContain('failing+=');
  });
});

test('a task costs under 1,200 characters, and the last leads on to the skill and the spec', async () => {
  const plan = `${THREE}## Success Criteria\n- [ ] It is fast\n`;
  const chat = begin({ ...GREEN, 'a/tasks.md': plan, 'a/spec.md': '' }, '$ralph a/tasks.md');
  await chat.build({ 'one.js': '', 'a/notes.md': '' });
  chat.edit({ 'two.js': '' });
  const said = (await chat.says('verify')) + (await chat.says('phase', 'done', '--onward'));
  expect(said).toContain('Task 2 of 3 is done');
  expect(said).not.toContain('review: false');
  expect(said.length).toBeLessThan(1200);
  expect(await chat.build({ 'three.js': '' })).toMatch(
    /Never shrink the scope[\s\S]*'todos\.c1\.status=done'/,
  );
  expect((await chat.finish()).brief).toMatch(/files-beside-the-plan">\na\/spec\.md\n/);
});

test.each([true, false])('no task is ticked in silence (git: %s)', async (withGit) => {
  const chat = begin({ ...GREEN, 'tasks.md': THREE }, undefined, { withGit });
  await chat.build({ 'one.js': '1' });
  expect(await chat.says('phase', 'done')).toContain('Refused');
  expect(await chat.says('phase', 'unchanged')).toContain('`note` is not set');
  await chat.says('phase', 'unchanged', 'note=one.js does it | already');
  await chat.says('phase', 'left', '--onward', 'note=needs a phone');
  const { brief, reply } = await chat.finish();
  for (const text of [brief, reply])
    expect(text).toMatch(
      /"two": ticked, though it CHANGED NO FILE.*already"\n *"three": LEFT OPEN.*needs a phone/,
    );
  expect(chat.read()).toBe('- [x] one\n- [x] two\n- [ ] three\n');
  expect(reportMarkdown(readReport(chat.root))).toMatch(
    /\| 1 \| one \| done \| test passed \| \d+s \| {2}\|\n.*no change\*\*: one\.js does it \\\| already.*\n.*left open\*\*: needs a phone/,
  );
});

test("the model's ticks are taken back, and a task that the user adds at the end is done too", async () => {
  const chat = begin({ ...GREEN, 'tasks.md': THREE });
  await chat.build({ 'one.js': '', 'tasks.md': tickAll(THREE) });
  expect(chat.read()).toBe('- [x] one\n- [ ] two\n- [ ] three\n');
  await chat.build({ 'two.js': '' });
  await chat.build({ 'three.js': '' });
  await chat.says('wait');
  chat.stop();
  chat.edit({ 'tasks.md': `${chat.read()}- [ ] four\n` });
  chat.type('continue');
  await chat.says('verify');
  expect((await chat.finish()).reply).toContain('Tasks of the plan are open: four. Move to `tasks`');
  expect(await chat.says('phase', 'tasks')).toContain('task 4 of 4');
});

test('the one review has the plan and the diff by task, and no key', async () => {
  const chat = begin({ ...GREEN, 'tasks.md': THREE });
  await chat.build({ 'a.js': 'first\n', '.env': 'KEY=hunter2\n' });
  await chat.build({ 'a.js': 'second\n' });
  await chat.build({ 'b.js': 'third\n' });
  chat.edit({ 'c.js': 'late\n' });
  const { brief } = await chat.finish();
  expect(brief).toContain(tickAll(THREE));
  expect(brief.match(/^(?:The diff.*|[+-]\w+)$/gm)).toEqual([
    ...['The diff of the task "one":', '+first', 'The diff of the task "two":', '-first', '+second'],
    ...['The diff of the task "three":', '+third', 'The diff since the last task:', '+late'],
  ]);
  expect(brief).not.toContain('hunter2');
});

test('--review-each needs an approval for each task', async () => {
  const chat = begin({ ...GREEN, 'tasks.md': `Use tabs.\n\n${THREE}` }, '$ralph --review-each tasks.md');
  expect(await chat.build({ 'one.js': '' })).toContain('architect has not reviewed');
  expect(chat.delegate('architect', APPROVAL)).toMatch(/- \[ \] one[\s\S]*Use tabs\./);
  await chat.says('phase', 'done');
  expect(await chat.build({ 'two.js': '' })).toContain('architect has not reviewed');
});

test.each([
  ['that git tracks', {}],
  ['that git ignores', { '.gitignore': 'tasks.md\n' }],
])('undo goes back to the end of a task, with the boxes of a plan %s', async (_, more) => {
  const chat = begin({ ...GREEN, ...more, 'tasks.md': THREE });
  for (const name of ['one', 'two']) await chat.build({ 'a.js': name });
  const cli = (...args: string[]) => omkSkills(args, { cwd: chat.root }).stdout;
  expect(cli('status')).toMatch(/1\. one: done, test passed, \d+s\n.*2\. two: done.*\n.*3\. three: begun/);
  expect(cli('status', '--line')).toBe('ralph-task:working 1/50 task 3/3\n');
  await chat.build({ 'a.js': 'three' });
  await chat.finish();
  cli('undo', '--to', 'task-1', '--yes');
  expect([chat.read('a.js'), chat.read()]).toEqual(['one', '- [x] one\n- [ ] two\n- [ ] three\n']);
  expect(cli('status')).toMatch(/1 of 3 done\n.*one: done.*\n.*two: open again.*\n.*three: open again/);
  cli('undo', '--yes');
  expect(chat.read()).toBe(THREE);
});

test("ralplan's tasks are carried out, and their ticks leave the plan approved", async () => {
  const chat = begin(GREEN, '$ralplan add an export');
  const path = chat.run().artifacts.prd;
  const headings = ['PRD', 'Overview', 'Goals', 'Non-Goals', 'Architecture', 'Tradeoffs Considered', 'Risks'];
  const tasks = '## Implementation Plan\n### Task 1: a\n- [ ] one\n### Task 2: b\n- [ ] two\n';
  const rest = `${headings.map((name) => `## ${name}\nText.\n`).join('')}## Success Criteria\n- [ ] It is fast\n`;
  chat.edit({ [path]: tasks + rest });
  chat.type('approve');
  expect(await chat.says('phase', 'approved', '--onward', 'alternatives=a', 'alternatives=b')).toContain(
    'task 1 of 2',
  );
  await chat.build({ 'one.js': '' });
  chat.type('$cancel');
  expect(chat.type(`$ralph ${path}`).context).toContain('task 1 of 1');
  expect(await chat.build({ 'two.js': '' })).toContain(`${path} is approved`);
});

test('a reason that holds up two moves is given once', async () => {
  const chat = begin({ ...NODE_PROJECT, 'tasks.md': THREE });
  await chat.says('verify');
  chat.edit({ 'test/add.test.js': nodeTests(ADDS.replace('test(', 'test.skip(')) });
  const said = await chat.says('verify');
  expect(said.match(/The checks were weakened/g), said).toHaveLength(1);
});

test("the project's licence is no document of the plan", () => {
  const { started } = begin({ ...GREEN, 'tasks.md': THREE, 'LICENSE.md': '', 'spec.md': '' });
  expect(started.context).toMatch(/files-beside-the-plan">\nspec\.md\n/);
});
