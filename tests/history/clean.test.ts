import { existsSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commit, project, runsIn, talk } from '../runtime/support/bed.ts';
import { tempDir } from '../support/cli.ts';
import { snapshot } from '../support/snapshot.ts';
import { CHINESE, cli, FILES, finish, finished, looping } from './support.ts';

const stored = (root: string) =>
  Object.keys(snapshot(join(root, '.omk'))).filter((path) => !path.endsWith('/'));
const idsIn = (root: string) => runsIn(root).map(({ run_id }) => run_id);
const NOTES = {
  '.omk/context/c.md': 'c',
  '.omk/notepad.md': 'n',
  '.omk/plans/p.md': 'p',
  '.omk/specs/s.md': 's',
};

function age(root: string, id: string, days: number) {
  const file = join(root, `.omk/state/runs/${id}.json`);
  const updated_at = new Date(Date.now() - days * 86_400_000).toISOString();
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), updated_at }));
}

test('removes a finished run with its logs, snapshots and undos, and no spec, plan or note', async () => {
  const chat = await finished(({ edit }) => edit({ 'src/a.js': 'changed\n', ...NOTES }));
  cli(chat.root, 'undo --yes');
  const before = stored(chat.root);
  expect(cli(chat.root, 'clean --days 0 --dry-run', CHINESE).stdout).toContain('将删除 1 次运行');
  expect(stored(chat.root)).toEqual(before);
  expect(cli(chat.root, 'clean --days 0').stdout).toContain('Removed 1 run,');
  expect(stored(chat.root).sort()).toEqual([
    '.gitignore',
    '.markdownlint-cli2.jsonc',
    '.prettierrc',
    'biome.json',
    ...Object.keys(NOTES).map((path) => path.slice(5)),
  ]);
  expect(chat.stop()).toEqual({});
  await finished(({ edit }) => edit({ 'src/a.js': 'again\n' }), chat.root);
  expect(cli(chat.root, 'diff').stdout).toContain('-one\n+again');
});

test('keeps a recent run and an open one, which can still be undone and finished', async () => {
  const old = await finished(({ edit }) => edit({ 'draft.txt': 'never committed\n' }));
  const { root } = old;
  const recent = await finished(({ edit }) => edit({ 'draft.txt': 'overwritten\n' }), root);
  const open = looping(root);
  open.type('pause here please');
  for (const [{ id }, days] of [
    [old, 31],
    [recent, 29],
    [open, 90],
  ] as const)
    age(root, id, days);
  expect(cli(root, 'clean').stdout).toMatch(new RegExp(`^ {2}${old.id}\nRemoved 1 run`));
  expect(idsIn(root).sort()).toEqual([recent.id, open.id].sort());
  expect(existsSync(join(root, '.omk/logs', old.id))).toBe(false);
  expect(cli(root, `undo ${recent.id} --yes`).status).toBe(0);
  expect(readFileSync(join(root, 'draft.txt'), 'utf8')).toBe('never committed\n');
  open.type('$loop continue');
  await finish(open);
});

test('keeps the approval of a plan until the plan is built', async () => {
  const chat = talk(commit(project(FILES)));
  chat.type('$sketch add a cache');
  chat.edit({ [chat.run().artifacts.plan]: '# Plan\n' });
  chat.type('approve');
  await chat.omk('phase', 'approved');
  expect(cli(chat.root, 'clean --days 0').stdout).toContain('holds the approval');
  await chat.omk('handoff', 'loop');
  cli(chat.root, 'clean --days 0');
  expect(idsIn(chat.root)).toHaveLength(2);
  await finish(chat);
  expect(cli(chat.root, 'clean --days 0').stdout).toContain('Removed 2 runs');
});

test("leaves a newer release's run, with its snapshots", async () => {
  const { root, id, run } = await finished(({ edit }) => edit({ 'src/a.js': 'changed\n' }));
  writeFileSync(join(root, `.omk/state/runs/${id}.json`), JSON.stringify({ ...run(), format: 99 }));
  cli(root, 'clean --days 0');
  expect(stored(root)).toEqual(
    expect.arrayContaining([`state/runs/${id}.json`, `snapshots/${run().start_tree}.json`]),
  );
});

test('removes nothing through a link', async () => {
  const { root, id } = await finished();
  const outside = join(tempDir(), 'logs');
  renameSync(join(root, '.omk/logs'), outside);
  symlinkSync(outside, join(root, '.omk/logs'));
  expect(cli(root, 'clean --days 0')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('symbolic link'),
  });
  expect(readdirSync(outside)).toEqual([id]);
});

test('makes nothing in a project with no runs, and refuses a bad age', () => {
  const root = project(FILES);
  expect(cli(root, 'clean')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('older than 30 days'),
  });
  expect(existsSync(join(root, '.omk'))).toBe(false);
  for (const days of ['-1', 'week', '']) expect(cli(root, `clean --days=${days}`).status).toBe(2);
});
