import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { onWindows, skill } from '../installing/support/user.ts';
import { tempDir } from '../support/cli.ts';
import { bench, COMPLETES } from './support/bench.ts';

function runsByTask({ project }) {
  const dir = join(project, '.omk/state/runs');
  const runs = readdirSync(dir).map((name) => JSON.parse(readFileSync(join(dir, name), 'utf8')));
  return Object.fromEntries(runs.map((run) => [run.task, run]));
}

describe.skipIf(onWindows)('`run` drives only its own run', () => {
  test('though another conversation saves one of the same skill as a fresh conversation starts', async () => {
    const jo = bench();
    const { status, stdout } = await jo.run(
      ['$chore mine', '--json'],
      [['say', 'My context is full.']],
      [['meanwhile', '$chore theirs'], ...COMPLETES],
    );
    expect(status).toBe(0);
    const { mine, theirs } = runsByTask(jo);
    expect(JSON.parse(stdout).run_id).toBe(mine.run_id);
    expect(mine.status).toBe('complete');
    expect(theirs).toMatchObject({ status: 'active', session_id: 'other' });
  });

  test('and gives it up when the user resumes it first', async () => {
    const jo = bench();
    const { status, stdout } = await jo.run(['$chore mine'], [['meanwhile', '$chore continue'], ['hang']]);
    expect(status).toBe(1);
    expect(stdout).toContain('Another conversation has taken the run over');
    expect(runsByTask(jo).mine).toMatchObject({ status: 'active', session_id: 'other' });
  });

  test('and keeps it from a harness that its model starts', async () => {
    const jo = bench();
    const { status } = await jo.run(['$chore mine'], [['nested', '$chore a side job'], ...COMPLETES]);
    expect(status).toBe(0);
    expect(runsByTask(jo)).toMatchObject({
      mine: { status: 'complete' },
      'a side job': { status: 'active', session_id: 'nested' },
    });
  });
});

test.skipIf(onWindows)('`run` asks for --worktree only to start beside a run that is at work', async () => {
  const jo = bench();
  await jo.run(['$chore mine'], [['meanwhile', '$chore theirs'], ['no-hooks']]);
  const { theirs } = runsByTask(jo);
  const refused = await jo.run(['$chore more'], COMPLETES);
  expect(refused.status).toBe(1);
  expect(refused.stderr).toMatch(new RegExp(`${theirs.run_id} is at work.*Add --worktree`));
  expect(Object.keys(runsByTask(jo)).sort()).toEqual(['mine', 'theirs']);

  expect((await jo.run(['$chore continue'], COMPLETES)).status).toBe(0);
  expect(runsByTask(jo)).toMatchObject({ mine: { status: 'complete' }, theirs: { status: 'active' } });

  const anHourEarlier = (time: string) => new Date(Date.parse(time) - 3_600_000).toISOString();
  const leftOpen = JSON.stringify(theirs).replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, anHourEarlier);
  writeFileSync(join(jo.project, `.omk/state/runs/${theirs.run_id}.json`), leftOpen);
  expect((await jo.run(['$chore more'], COMPLETES)).status).toBe(0);
});

describe.skipIf(onWindows)('`run` starts', () => {
  test("a project's skill by the harness's own command", async () => {
    const jo = bench();
    const workflow =
      'workflow:\n  start: working\n  phases:\n    working: { next: [done] }\n    done: { final: true }\n';
    const pack = tempDir({
      'package.json': '{"name": "team"}',
      'tidy/SKILL.md': skill('tidy', 'Tidy.', workflow),
    });
    expect(jo.cli('install', pack, '--harness', 'claude-code', '--scope', 'project', '--yes').status).toBe(0);
    jo.env.LAUNCHER = join(jo.project, '.claude/skills/omk/omk.cjs');
    const { status, stderr } = await jo.run(['/omk-project:tidy the docs'], COMPLETES);
    expect(status, stderr).toBe(0);
    expect(jo.latest()).toMatchObject({ skill: 'tidy', task: 'the docs', status: 'complete' });
  });

  test('a long task, which the model is given whole', async () => {
    const jo = bench();
    const task = `${'Mend one more thing. '.repeat(7000)}That is all.`;
    expect((await jo.start(['-'], [COMPLETES], `$chore ${task}`).ended).status).toBe(0);
    const [{ prompt }] = jo.starts();
    expect(readFileSync(join(jo.project, prompt.split(' ').at(-1)), 'utf8')).toBe(`${task}\n`);
  });
});
