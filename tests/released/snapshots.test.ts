// The second release's snapshots, undo records, marks of activity and worktrees.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { REPO } from '../support/cli.ts';
import { treeOf } from '../support/tree.ts';
import { install, installOnce, restoreScene } from './support/restore.ts';
import { RUNS } from './support/runs.ts';
import { COMMITTED, git, standInForClaude, UNCOMMITTED } from './support/scenes.ts';
import { filesOf, findLostFields, readFixture, SECOND } from './support/stored.ts';

const openChat = installOnce();
const BEFORE_THE_RUN = { ...COMMITTED, ...UNCOMMITTED };

const dropOurs = (files: object) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !/^\.(git|omk)\b/.test(path)));
const readTexts = (project: string) => dropOurs(filesOf(project));
const readTree = (project: string) => dropOurs(treeOf(project));

// The archives hold POSIX paths and modes.
describe.skipIf(process.platform === 'win32')(SECOND, () => {
  test('a finished run has the diff and the report that it had', () => {
    const { exits } = restoreScene('finished');
    expect(exits(0, ['diff'])).toBe(readFixture(SECOND, 'outputs/diff.json'));
    const released = readFixture(SECOND, 'outputs/report.json').json;
    const withoutTimes = JSON.parse(JSON.stringify(released), (key, value) =>
      key === 'at' || key.endsWith('_at') ? undefined : value,
    );
    const report = JSON.parse(exits(0, ['report', '--json']));
    expect(report).toMatchObject(withoutTimes);
    expect(findLostFields(released, report)).toEqual([]);
    expect(exits(0, ['report'])).toMatch(/fix the sum[\s\S]*lib\/new\.js/);
  });

  test('a finished run is undone, and that undo is taken back', () => {
    const { project, exits } = restoreScene('finished');
    const finished = readTree(project);
    const [undo] = exits(0, ['undo', '--yes']).match(/undo-\w+/);
    expect(readTexts(project)).toEqual(BEFORE_THE_RUN);
    expect(readTree(project)).toEqual(readTree(restoreScene('undone').project));
    exits(0, ['undo', undo, '--yes']);
    expect(readTree(project)).toEqual(finished);
  });

  test("the release's undo is taken back, and done again", () => {
    const { project, exits } = restoreScene('undone');
    const [undo] = readdirSync(join(project, '.omk/undos'));
    exits(0, ['undo', undo, '--yes']);
    expect(readTree(project)).toEqual(readTree(restoreScene('finished').project));
    exits(0, ['undo', '--yes']);
    expect(readTexts(project)).toEqual(BEFORE_THE_RUN);
  });

  test('an old run is cleaned away with its undo and its snapshots', () => {
    const { project, exits } = restoreScene('undone', 40 * 24 * 60);
    const stored = () =>
      Object.keys(filesOf(join(project, '.omk'))).filter((path) =>
        /^(undos|logs|state\/runs)\/|^snapshots\/\w+\.json$/.test(path),
      );
    expect(stored()).not.toEqual([]);
    exits(0, ['clean']);
    expect(stored()).toEqual([]);
  });

  test.each(['ralph-executing', 'ralph-proved', 'ralph-paused'])(
    '%s, once finished today, has a diff and an undo that reach back to its start',
    (name) => {
      const user = restoreScene(`runs/${name}`);
      const chat = openChat(user);
      RUNS[name].finish(chat);
      chat.isHeld();
      expect(user.exits(0, ['diff']).match(/^diff --git .*/gm)).toEqual(['diff --git a/sum.js b/sum.js']);
      user.exits(0, ['undo', '--yes']);
      expect(readTexts(user.project)).toEqual(BEFORE_THE_RUN);
    },
  );

  test('the mark of an active run tells the user that .omk/ was removed', () => {
    const user = restoreScene('runs/ralph-executing');
    rmSync(join(user.project, '.omk'), { recursive: true });
    expect(openChat(user).user('go on')).toContain('$ralph fix the sum');
  });

  test('a run in a worktree is found from the checkout, continued there, and undone', () => {
    const { root, home, project, env, exits } = restoreScene('worktree');
    const released = readFixture(SECOND, 'outputs/run.json').json;
    install(home, join(root, 'team'));
    const script = [['shell', 'echo Done. > more.txt'], ['omk', 'phase done'], ['stop']];
    Object.assign(env, standInForClaude(join(REPO, 'tests/unattended/support/claude.cjs'), home, script));
    expect(JSON.parse(exits(0, ['report', '--json']))).toMatchObject({
      run_id: released.run_id,
      status: 'paused',
    });

    const args = ['run', '$chore continue', '--harness', 'claude-code', '--worktree', '--json'];
    const worktree = join(project, '.omk/worktrees/tidy-the-notes');
    expect(JSON.parse(exits(0, args))).toMatchObject({
      run_id: released.run_id,
      status: 'complete',
      files: [{ path: 'more.txt' }, { path: 'notes.txt' }],
      unattended: { root: worktree, branch: 'omk/tidy-the-notes' },
    });
    expect(readTexts(project)).toEqual(COMMITTED);
    exits(0, ['undo', '--yes']);
    expect(git(worktree, 'status', '--porcelain')).toBe('');
  });
});
