import assert from 'node:assert/strict';
import { closeSync, existsSync, openSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { SNAPSHOT_PATIENCE_MS } from '@omk-skills/project/in-use';
import { startRalph } from './support/conversation.ts';
import { readTree, SUM_PROJECT, User } from './support/user.ts';

/** How Node opens a file, and how a program does that shares it with nobody (libuv's UV_FS_O_EXLOCK). */
const WAYS_TO_OPEN = { shared: 0, exclusive: 0x10000000 };
/** Long enough for the work to reach the file. */
const HELD_MS = 3000;

async function whileHeld<Result>(file: string, flags: number, work: () => Promise<Result>, heldMs = HELD_MS) {
  const descriptor = openSync(file, flags);
  const result = work();
  await Promise.race([result, sleep(heldMs)]).finally(() => closeSync(descriptor));
  return result;
}

const listDrafts = (dir: string) =>
  Object.keys(readTree(dir)).filter((path) => /\.(?:tmp|omk-draft)$/.test(path));

test('this system refuses to replace a file that is open, or the tests of locks would show nothing', () => {
  const { project } = new User({ old: '', new: '' });
  const descriptor = openSync(join(project, 'old'), 'r');
  assert.throws(() => renameSync(join(project, 'new'), join(project, 'old')), { code: 'EPERM' });
  closeSync(descriptor);
});

for (const [way, flags] of Object.entries(WAYS_TO_OPEN)) {
  test(`a stop is held while the run's file has a passing ${way} lock`, async () => {
    const conversation = await startRalph(SUM_PROJECT);
    const { isHeld, notice } = await whileHeld(conversation.runFile, flags, () => conversation.stop());
    assert.equal(isHeld, true, notice);
    assert.deepEqual(listDrafts(conversation.user.project), []);
  });

  test(`an uninstall is exact while one of its files has a passing ${way} lock`, async () => {
    const user = new User();
    const before = readTree(user.home);
    await user.cli('install', '--yes', '--harness', 'claude-code');
    const file = join(user.home, '.claude/skills/omk/skills/ralph/SKILL.md');
    await whileHeld(file, flags, () => user.cli('uninstall', '--yes', '--harness', 'claude-code'));
    assert.deepEqual(readTree(user.home), before);
  });

  test(`\`undo\` removes a new file that has a passing ${way} lock, and can itself be undone`, async () => {
    const { user } = await startRalph(SUM_PROJECT);
    const file = join(user.project, '新 folder/notes.txt');
    user.write({ '新 folder/notes.txt': 'by the run' });
    await user.cli('cancel');
    // An exclusive lock also keeps the file from a snapshot, which waits less.
    const heldMs = way === 'exclusive' ? SNAPSHOT_PATIENCE_MS : HELD_MS;
    const output = await whileHeld(file, flags, () => user.cli('undo', '--yes', '--all'), heldMs);
    assert.equal(existsSync(join(user.project, '新 folder')), false, output);
    await user.cli('undo', /undo-[0-9a-f]+/.exec(output)[0], '--yes');
    assert.equal(user.read('新 folder/notes.txt'), 'by the run');
  });
}

test("an install waits for the lock on the user's config", async () => {
  const user = new User({ '../.codex/hooks.json': '{ "hooks": {} }\r\n' });
  const file = join(user.home, '.codex/hooks.json');
  await whileHeld(file, WAYS_TO_OPEN.shared, () => user.cli('install', '--yes', '--harness', 'codex'));
  assert.match(user.read('../.codex/hooks.json'), /omk\.cjs/);
  assert.deepEqual(listDrafts(user.home), []);
});

test('a lock that stays is named, no sandbox is blamed, and no draft is left', async () => {
  const conversation = await startRalph(SUM_PROJECT);
  const { runFile } = conversation;
  const descriptor = openSync(runFile, 'r');
  const { status, output } = await conversation.tryOmk('write', 'todos+=one');
  closeSync(descriptor);
  assert.notEqual(status, 0);
  assert.ok(output.includes(`${runFile} is held open by another program`), output);
  assert.doesNotMatch(output, /sandbox|writable/);
  assert.deepEqual(listDrafts(conversation.user.project), []);
});

test('a stop is held though a program keeps skill-active.json open', async () => {
  const conversation = await startRalph(SUM_PROJECT);
  const descriptor = openSync(join(conversation.user.project, '.omk/state/skill-active.json'), 'r');
  const { isHeld, notice } = await conversation.stop();
  closeSync(descriptor);
  assert.equal(isHeld, true, notice);
  assert.deepEqual(listDrafts(conversation.user.project), []);
});

test('four writers lose none of their writes', async () => {
  const conversation = await startRalph(SUM_PROJECT);
  const writers = ['a', 'b', 'c', 'd'].map((writer) =>
    Array.from({ length: 8 }, (_, index) => `${writer}${index}`),
  );
  await Promise.all(
    writers.map(async (texts) => {
      for (const text of texts) await conversation.omk('write', `todos+=${text}`);
    }),
  );
  assert.deepEqual(
    conversation
      .readRun()
      .todos.map(({ text }) => text)
      .sort(),
    writers.flat(),
  );
  assert.deepEqual(listDrafts(conversation.user.project), []);
});
