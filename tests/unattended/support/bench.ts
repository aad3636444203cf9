import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { adapter } from '@omk-skills/adapter-claude-code';
import { findExecutable } from '@omk-skills/adapter-kit/driver';
import { expect, vi } from 'vitest';
import { skill } from '../../installing/support/user.ts';
import { omkSkills, tempDir, writeFiles } from '../../support/cli.ts';
import { startOmkSkills } from '../../support/started.ts';

/** What the stand-in harness does in one conversation: see claude.cjs. */
export type Script = [act: string, value?: unknown][];

const CHORE = `workflow:
  start: working
  phases:
    working: { next: [done, dropped] }
    done: { final: true }
    dropped: { final: true, outcome: failure }
`;
const PROPOSE = `workflow:
  start: asking
  artifacts:
    plan: { path: ".omk/plans/{slug}.md" }
  phases:
    asking:
      waits-for: user
      next: [{ to: agreed, requires: [{ user-chose: approve }] }]
    agreed: { final: true }
`;
const PACK = {
  'package.json': '{"name": "chores"}',
  'chore/SKILL.md': skill('chore', 'Do it.', CHORE),
  'propose/SKILL.md': skill('propose', 'Ask.', PROPOSE),
  'greet/SKILL.md': skill('greet'),
};

export const COMPLETES: Script = [
  ['shell', 'echo fixed > a.txt'],
  ['omk', 'phase done'],
  ['say', 'Done.'],
];

/** A user with a committed project, a small pack installed, and the stand-in for Claude Code on their PATH. */
export function bench({ install = true } = {}) {
  const standIn = join(import.meta.dirname, 'claude.cjs');
  const home = tempDir({ 'bin/claude': `#!/bin/sh\nexec '${process.execPath}' '${standIn}' "$@"\n` });
  chmodSync(join(home, 'bin/claude'), 0o755);
  const project = tempDir({ 'a.txt': 'broken\n' });
  const tools = ['git', 'sleep', 'ps'].flatMap((name) => findExecutable(name, process.env.PATH) ?? []);
  const env: Record<string, string> = {
    HOME: home,
    PATH: [join(home, 'bin'), ...[process.execPath, ...tools].map(dirname)].join(delimiter),
    LANG: 'C',
    TESTED_VERSION: adapter.testedVersion,
    OMK_BACKOFF_SECONDS: '0.05',
  };
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: project,
      env,
      encoding: 'utf8',
    });
  git('init', '--quiet', '--initial-branch=main');
  git('add', '-A');
  git('commit', '--quiet', '-m', 'First');
  const cli = (...args: string[]) => omkSkills(args, { cwd: project, env });
  if (install) {
    const { status, stderr } = cli('install', tempDir(PACK), '--harness', 'claude-code', '--yes');
    expect(status, stderr).toBe(0);
  }

  const read = (name: string) => (existsSync(join(home, name)) ? readFileSync(join(home, name), 'utf8') : '');
  const script = (...scripts: Script[]) =>
    writeFiles(home, { 'scripts.json': JSON.stringify(scripts), 'starts.jsonl': '', pids: '' });
  const start = (args: string[], scripts: Script[] = [[]], input?: string) => {
    script(...scripts);
    return startOmkSkills(['run', '--harness', 'claude-code', ...args], { cwd: project, env, input });
  };
  return {
    ...{ home, project, env, git, cli, read, script, start },
    run: (args: string[], ...scripts: Script[]) =>
      start(args, scripts.length > 0 ? scripts : undefined).ended,
    /** The harness's starts in the latest `run`. */
    starts: () =>
      read('starts.jsonl')
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    latest: () => JSON.parse(readFileSync(join(project, '.omk/state/skill-active.json'), 'utf8')),
    /** Waits for `hang`, and gives the ids of the harness and of its command. */
    async hanging() {
      await vi.waitUntil(() => read('pids'), { timeout: 60_000 });
      return read('pids').split(' ').map(Number);
    },
  };
}

/** One that has ended but was not yet reaped does not count. */
export function isAlive(pid: number) {
  try {
    if (process.platform === 'linux') return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
