import { applyUndo, planUndo, readReport, reportMarkdown } from '@omk-skills/history';
import { describe, expect, test } from 'vitest';
import { commit, ONE_CHECK, project } from './support/bed.ts';
import { talkWithBuiltIns } from './support/built-in.ts';

const CHANGE = 'change of plan: drop the README part';
const APPROVE = 'VERDICT: APPROVE';

async function proved() {
  const chat = talkWithBuiltIns(commit(project({ ...ONE_CHECK, 'ok.txt': '' })));
  chat.type('$ralph add a cache and describe it in the README');
  chat.edit({ 'cache.js': 'new' });
  await chat.omk('phase', 'verifying');
  await chat.omk('verify');
  const steer = (text: string) => chat.send({ kind: 'prompt', text, loaded: [], steering: true });
  return { ...chat, steer, finish: () => chat.omk('phase', 'complete') };
}

describe('what the user says during a run', () => {
  test('reaches the brief, `read`, a fresh conversation and the report', async () => {
    const chat = await proved();
    chat.steer(CHANGE);
    expect(chat.delegate('architect', APPROVE)).toContain(CHANGE);
    expect((await chat.omk('read')).text).toContain(CHANGE);
    expect(talkWithBuiltIns(chat.root, 'B').type('$ralph continue').context).toContain(CHANGE);
    expect(reportMarkdown(readReport(chat.root))).toContain('drop the README part');
  });

  test('has the model look at its to-dos again, unless it only says to go on', async () => {
    const chat = await proved();
    await chat.omk('write', 'todos+=describe it in the README');
    expect(chat.steer(CHANGE).context).toContain('change the to-dos to match');
    expect(chat.steer('continue').context).not.toContain('change the to-dos');
  });

  test.each([
    ['after an interruption', (chat) => [chat.type(CHANGE), chat.type('$ralph continue')]],
    ['as an answer', async (chat) => [await chat.omk('wait'), chat.stop(), chat.type(CHANGE)]],
    ['through the ask tool', (chat) => chat.send({ kind: 'answer', answers: [CHANGE] })],
    ['with `continue`', (chat) => [chat.type('$cancel'), chat.type(`$ralph continue, ${CHANGE}`)]],
  ])('makes an earlier approval stale, %s', async (_, say) => {
    const chat = await proved();
    chat.delegate('architect', APPROVE);
    await say(chat);
    expect((await chat.finish()).text).toContain('the user has added to the task');
    expect(chat.delegate('architect', APPROVE)).toContain(CHANGE);
    expect((await chat.finish()).exitCode).toBe(0);
  });

  test('makes stale the approval of a review that was under way', async () => {
    const chat = await proved();
    chat.send({ kind: 'subagent-start', id: 's', role: 'architect' });
    chat.steer(CHANGE);
    chat.send({ kind: 'subagent-stop', id: 's', role: 'architect', report: APPROVE });
    expect((await chat.finish()).exitCode).toBe(1);
  });

  test('lifts a rejection of the task as it was', async () => {
    const chat = await proved();
    chat.delegate('architect', 'The README says nothing.\nVERDICT: REJECT');
    chat.steer(CHANGE);
    chat.delegate('architect', APPROVE);
    expect((await chat.finish()).exitCode).toBe(0);
  });

  test.each(['continue', '继续', '$ralph continue'])(
    'leaves an approval alone if it is only "%s"',
    async (text) => {
      const chat = await proved();
      chat.delegate('architect', APPROVE);
      chat.type(text);
      expect((await chat.finish()).exitCode).toBe(0);
      expect(chat.run().remarks).toBeUndefined();
    },
  );
});

describe('a waiver', () => {
  async function withCriteria() {
    const chat = talkWithBuiltIns(commit(project({ ...ONE_CHECK, 'ok.txt': '' })));
    chat.type('$ralplan add a cache');
    const { artifacts, definition } = chat.run();
    const section = (heading: string) => `## ${heading}\n- It is fast\n- The README has it\n`;
    chat.edit({ [artifacts.prd]: definition.workflow.artifacts.prd.headings.map(section).join('') });
    await chat.omk('write', 'alternatives=a map', 'alternatives=a server');
    chat.type('approve');
    await chat.omk('phase', 'approved');
    await chat.omk('handoff');
    await chat.omk('phase', 'verifying', 'todos.c1.status=done');
    await chat.omk('verify');
    chat.delegate('architect', APPROVE);
    return chat;
  }

  test("with a criterion's id drops that criterion, is acknowledged, and keeps the approval", async () => {
    const chat = await withCriteria();
    expect((await chat.omk('phase', 'complete')).exitCode).toBe(1);
    expect(chat.type('waive c2').notice).toBe('omk: Waived: c2.');
    expect(chat.delegate('architect', '')).toMatch(/dropped these criteria.*\n.*\n- The README has it/);
    expect((await chat.omk('phase', 'complete')).text).toContain('DROPPED by the user: the criterion c2');
    expect(readReport(chat.root)).toMatchObject({
      criteria: [{ text: 'It is fast' }],
      waivers: [{ kind: 'criterion', text: 'The README has it' }],
    });
  });

  test('that matches nothing is answered with what can be waived', async () => {
    const chat = await withCriteria();
    const { notice, context } = chat.type('waive c9');
    for (const text of [notice, context]) expect(text).toMatch(/Nothing was waived.*c1, c2/);
    expect(chat.run().status).toBe('active');
  });
});

test('the closing evidence has the findings that are open, and not those that were fixed', async () => {
  const chat = await proved();
  chat.delegate('architect', 'blocking: it never expires.\nVERDICT: REJECT');
  chat.edit({ 'cache.js': 'newer' });
  await chat.omk('verify');
  chat.delegate('architect', `should-fix: it has no size limit.\n${APPROVE}`);
  const { text } = await chat.finish();
  expect(text).toContain('it has no size limit');
  expect(text).not.toContain('it never expires');
});

test('a run right after a finished one is given what that one did', async () => {
  const chat = await proved();
  chat.steer(CHANGE);
  chat.delegate('architect', APPROVE);
  await chat.finish();
  chat.type('thanks');
  const { context } = chat.type('$ralph now the same for prices');
  expect(context).toContain(
    'has just finished "add a cache and describe it in the README" and left cache.js',
  );
  expect(context).toContain(CHANGE);
  expect(chat.delegate('architect', APPROVE)).toMatch(
    /add a cache and describe it.*\n.*drop the README part/,
  );
});

test('and not what the user did between its turns', async () => {
  const chat = await proved();
  await chat.omk('wait');
  chat.stop();
  chat.edit({ 'a-note.txt': 'mine\n' });
  chat.type('go on');
  await chat.omk('verify');
  chat.delegate('architect', APPROVE);
  await chat.finish();
  const { context } = chat.type('$ralph now the same for prices');
  expect(context).toContain('and left cache.js');
  expect(context).not.toContain('a-note.txt');
});

test('a run is told nothing of a finished one whose work was undone', async () => {
  const chat = await proved();
  chat.delegate('architect', APPROVE);
  await chat.finish();
  applyUndo(planUndo(chat.root));
  expect(chat.type('$ralph rename the prices').context).not.toContain('add a cache');
  expect(chat.delegate('architect', APPROVE)).not.toContain('add a cache');
});
