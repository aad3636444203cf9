import { dialect as kimi } from '@omk-skills/adapter-kimi';
import { describe, expect, test } from 'vitest';
import { project, talk } from './support/bed.ts';

describe('what the model has been told', () => {
  const started = () => {
    const chat = talk();
    chat.type('$loop fix it');
    return { ...chat, says: async (...args: string[]) => (await chat.omk(...args)).text };
  };

  test('is not said again, but what has changed is', async () => {
    const { says } = started();
    expect(await says('write', 'notes=a')).toBe('Saved.\n\n[omk] loop: phase `working`.');
    expect(await says('write', 'todos+=a step')).toContain('to-dos 0 of 1 done');
    expect(await says('write', 'notes=b')).not.toContain('to-dos');
  });

  test('is said in full after a mistake, and by `read`', async () => {
    const { says } = started();
    expect(await says('phase', 'complete')).toMatch(/phase checking --run loop-/);
    expect(await says('read')).toContain('`omk.cjs X` means');
  });

  test('is said in full after a compaction', async () => {
    const { says, send } = started();
    expect(send({ kind: 'compacted' }).context).toContain('`omk.cjs X` means');
    expect(await says('write', 'notes=a')).toMatch(/phase checking --run loop-/);
  });

  test("keeps short commands for a called run, when its caller's id is used", async () => {
    const chat = talk();
    chat.type('$outer a bug');
    const outer = chat.run().run_id;
    for (const report of ['one', 'two']) chat.review(report);
    expect((await chat.omk('phase', 'surveying')).text).toMatch(/now means .*--run survey-/);
    expect((await chat.omk('write', 'todos+=a step', '--run', outer)).text).toMatch(/^Saved(?!.*now means)/s);
  });

  test('is unknown to another conversation', async () => {
    const other = talk(started().root, 'B');
    expect(other.type('$loop continue').context).toContain('`omk.cjs X` means');
  });
});

describe('--onward', () => {
  const approved = (plan: string) => {
    const chat = talk();
    chat.type('$sketch a cache');
    chat.edit({ [chat.run().artifacts.plan]: plan });
    chat.type('approve');
    return chat;
  };

  test('leaves the choice between two handoffs to the model', async () => {
    const chat = approved('# Plan');
    const { text } = await chat.omk('phase', 'approved', '--onward');
    expect(text).toMatch(/handoff loop[\s\S]*handoff memo/);
    expect(chat.run()).toMatchObject({ skill: 'sketch', status: 'complete' });
  });

  test('takes no move that the workflow leaves to the model', async () => {
    const chat = talk();
    chat.type('$loop fix it');
    await chat.omk('phase', 'checking', '--onward');
    expect(chat.run().phase).toBe('checking');
  });

  test("is part of a task, or of a blocker's reason", async () => {
    const chat = talk();
    await chat.omk('start', 'loop', 'document', '--onward');
    expect(chat.run().task).toBe('document --onward');
  });
});

describe('a start whose answer the harness discards', () => {
  const started = () => {
    const chat = talk(project(), 'A', kimi);
    chat.send({ kind: 'prompt', text: '$loop fix it', loaded: [], mute: true });
    return chat;
  };

  test('gives the model the skill with `read`, once', async () => {
    const chat = started();
    expect((await chat.omk('read')).text).toContain('LOOP BODY');
    expect((await chat.omk('read')).text).not.toContain('LOOP BODY');
  });

  test('gives it to a model that never reads, at its first stop', () => {
    expect(started().stop().hold).toContain('LOOP BODY');
  });
});
