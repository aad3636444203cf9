import { describe, expect, test } from 'vitest';
import { skills } from '../docs/pages.ts';
import { commit, ONE_CHECK, project } from './support/bed.ts';
import { talkWithBuiltIns } from './support/built-in.ts';

const conversation = (files = ONE_CHECK) =>
  talkWithBuiltIns(commit(project({ ...files, 'src/cache.js': 'old' })));
const workflows = skills.flatMap(({ frontmatter }) => (frontmatter.workflow ? frontmatter : []));

test.each(workflows)('$name tells the model that block is better than a false pass', ({ name, workflow }) => {
  const chat = conversation();
  const { context } = chat.type(`$${name} the cache in src/cache.js`);
  expect(context).toContain("block '<why>'");
  // A loop that has checks to get past hears it from the start, and any run when it tries to stop.
  if (JSON.stringify(workflow).includes('checks-pass')) expect(context).toContain('better than a false pass');
  if (workflow.phases[chat.run().phase]['waits-for']) return;
  expect(chat.stop().hold).toMatch(/better than a false pass: .* block '<why>'/);
});

describe("the user's own edits while ralplan runs", () => {
  async function planned() {
    const chat = conversation();
    chat.type('$ralplan add a cache');
    const { headings } = workflows.find(({ name }) => name === 'ralplan').workflow.artifacts.prd;
    chat.edit({ [chat.run().artifacts.prd]: headings.map((heading) => `## ${heading}\nText.\n`).join('') });
    await chat.omk('write', 'alternatives=a map', 'alternatives=a server');
    const finish = async () => (await chat.omk('phase', 'approved')).text;
    return { ...chat, finish };
  }

  test('need no waiver when they are made between turns', async () => {
    const chat = await planned();
    chat.stop('Approve or revise?');
    chat.edit({ 'src/cache.js': 'mine', 'notes.txt': 'mine' });
    chat.type('approve');
    await chat.finish();
    expect(chat.run().status).toBe('complete');
  });

  test("do not cover the model's later edit of the same file", async () => {
    const chat = await planned();
    chat.stop('Approve or revise?');
    chat.edit({ 'src/cache.js': 'mine' });
    chat.type('approve');
    chat.edit({ 'src/cache.js': "the model's" });
    expect(await chat.finish()).toMatch(/Refused.*src\/cache\.js/s);
    chat.edit({ 'src/cache.js': 'mine' });
    await chat.finish();
    expect(chat.run().status).toBe('complete');
  });

  test('can be waived when they are made during a turn, and the approval stands', async () => {
    const chat = await planned();
    chat.edit({ 'src/cache.js': 'mine' });
    chat.stop('Approve or revise?');
    chat.type('approve');
    expect(await chat.finish()).toMatch(/Never undo an edit that is not yours.*"waive src\/cache\.js"/);
    chat.stop('Is that edit yours?');
    chat.type('waive src/cache.js');
    await chat.finish();
    expect(chat.run().status).toBe('complete');
  });
});

test('a start that is refused is explained in the language of the prompt', () => {
  const chat = conversation({ 'omk.config.json': '{ "skills": { "tdd": { "inlineTest": true } } }' });
  expect(chat.type('$tdd 修复缓存过期的问题').notice).toMatch(/^omk: 没有启动.*skills\.tdd\.inlineTest/);
  expect(chat.type('$tdd fix the expiry of the cache').notice).toMatch(
    /^omk: omk\.config\.json: skills\.tdd/,
  );
});
