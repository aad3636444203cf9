import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempDir } from '../support/cli.ts';
import { installOnce, restoreRun, writeProject } from './support/restore.ts';
import { PROJECT, RUNS } from './support/runs.ts';
import { FIXTURES, filesOf, RELEASES } from './support/stored.ts';

const openChat = installOnce();

describe.each(RELEASES)('%s', (release) => {
  function restore(name: string, minutesAgo = 1) {
    const user = restoreRun(release, name, minutesAgo);
    const runs = Object.values(filesOf(join(user.project, '.omk/state/runs'))).map((text) =>
      JSON.parse(text),
    );
    return { chat: openChat(user), runs };
  }

  describe.each(Object.entries(RUNS))('the run %s', (name, { finish }) => {
    test('opens with every key, and keeps them when it is saved', () => {
      const { chat, runs } = restore(name);
      expect(runs).not.toEqual([]);
      for (const { format, updated_at, ...run } of runs) {
        expect(JSON.parse(chat.omk('read', '--json', '--run', run.run_id))).toMatchObject(run);
        if (run.status !== 'active' || run.callee) continue;
        chat.omk('write', { todos: ['one more'] }, '--run', run.run_id);
        const todos = [...run.todos, { text: 'one more' }];
        // Work ends the wait, and so drops the note of the files at which that began.
        const { idle_tree, ...kept } = run;
        expect(chat.state(`runs/${run.run_id}`)).toMatchObject({ ...kept, todos });
      }
    });

    test('is carried to its end', () => {
      const { chat, runs } = restore(name);
      finish(chat);
      expect(chat.state().status).toBe('complete');
      for (const { run_id, status } of runs)
        expect(chat.state(`runs/${run_id}`).status).toBe(status === 'cancelled' ? status : 'complete');
      expect(chat.isHeld()).toBe(false);
    });
  });

  test('a conversation is still held by its run', () => {
    const { chat } = restore('ralph-executing');
    expect(chat.isHeld()).toBe(true);
    expect(chat.state().iteration).toBe(3);
  });

  test('a run that was left for a month is taken up', () => {
    const { chat, runs } = restore('ralph-executing', 30 * 24 * 60);
    RUNS['ralph-paused'].finish(chat);
    expect(chat.state()).toMatchObject({ run_id: runs[0].run_id, status: 'complete' });
  });

  test('a cancelled run gives its to-dos to the run that continues it', () => {
    const { chat, runs } = restore('ralph-cancelled');
    chat.user('$ralph continue');
    expect(chat.state()).toMatchObject({ continues: runs[0].run_id, todos: runs[0].todos });
  });

  test.each([
    ['ralph-proved', 'sum.js', 'complete'],
    ['ralplan-chosen', '.omk/plans/prd-add-a-cache.md', 'approved'],
  ])('the evidence of %s goes stale when %s is edited', (name, path, phase) => {
    const { chat } = restore(name);
    chat.write(path, `${readFileSync(join(chat.project, path), 'utf8')}// More.\n`);
    chat.refused('phase', phase);
    expect(chat.state().status).toBe('active');
  });
});

test('every key of a released config is read', () => {
  const config = readFileSync(join(FIXTURES, 'config.jsonc'), 'utf8');
  const project = writeProject(tempDir(), { ...PROJECT, 'api/check.js': '', 'omk.config.json': config });
  const chat = openChat({ project, home: tempDir() });
  chat.user('$deep-dive Why is the sum wrong?');
  chat.user('$cancel');
  chat.user('write a prd for the cache');
  expect(chat.state()).toMatchObject({
    skill: 'deep-dive',
    settings: { ambiguityThreshold: 0.1, defaultTraceLanes: 2 },
    artifacts: { spec: 'notes/specs/deep-dive-why-is-the-sum-wrong.md' },
  });
  chat.user('$ralph fix the sum');
  expect(chat.state().checks).toMatchObject([
    { name: 'node check.js', run: 'node check.js' },
    { name: 'api', run: 'node check.js', cwd: 'api', paths: ['api/'], timeout_seconds: 60 },
  ]);
});
