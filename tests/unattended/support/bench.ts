import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { adapter } from '@omk-skills/adapter-claude-code';
import { adapter as kimi } from '@omk-skills/adapter-kimi';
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
const PLAN = `workflow:
  start: building
  artifacts:
    plan: { path: "plans/{slug}.md", from: task }
  phases:
    building: { calls: { skill: chore, each: plan }, next: [built] }
    built: { final: true }
`;
const JUDGED = `workflow:
  start: working
  phases:
    working: { next: [done] }
    done: { final: true, requires: [{ role-approved: judge }] }
`;
const PACK = {
  'carry-out/SKILL.md': skill('carry-out', 'Carry it out.', PLAN),
  'judged/SKILL.md': skill('judged', 'Do it well.', JUDGED),
  'roles/judge.md':
    '---\nname: judge\ndescription: Judges.\n---\nBe fair. End with VERDICT: APPROVE or VERDICT: REJECT.\n',
  'package.json': '{"name": "chores"}',
  'chore/SKILL.md': skill('chore', 'Do it.', CHORE),
  'propose/SKILL.md': skill('propose', 'Ask.', PROPOSE),
  'greet/SKILL.md': skill('greet'),
};

export const apiError = (status: number, result: string): Script => [
  ['result', { is_error: true, api_error_status: status, result }],
];
export const spends = (tokens: number): Script[number] => [
  'result',
  { model_usage_since_last_result: { any: { inputTokens: tokens } } },
];
/** One conversation that runs a command, and finishes its task. */
export const does = (command: string): Script => [
  ['shell', command],
  ['omk', 'phase done'],
];
/** The conversation that follows a plan's last task. */
export const WRAPS_UP: Script = [['omk', 'phase built']];

export const COMPLETES: Script = [
  ['shell', 'echo fixed > a.txt'],
  ['omk', 'phase done'],
  ['say', 'Done.'],
];

/** A user with a committed project, a small pack installed, and the stand-in for Claude Code on their PATH. */
export function bench({ install = true, withKimi = false, files = {} as Record<string, string> } = {}) {
  const standIn = join(import.meta.dirname, 'claude.cjs');
  const home = tempDir();
  const programs = { claude: adapter, ...(withKimi && { kimi }) };
  for (const [name, { testedVersion }] of Object.entries(programs)) {
    writeFiles(home, {
      [`bin/${name}`]: `#!/bin/sh\nPROGRAM=${name} TESTED_VERSION=${testedVersion} exec '${process.execPath}' '${standIn}' "$@"\n`,
    });
    chmodSync(join(home, 'bin', name), 0o755);
  }
  const project = tempDir({ 'a.txt': 'broken\n', ...files });
  const tools = ['git', 'sleep', 'ps'].flatMap((name) => findExecutable(name, process.env.PATH) ?? []);
  const env: Record<string, string> = {
    HOME: home,
    PATH: [join(home, 'bin'), ...[process.execPath, ...tools].map(dirname)].join(delimiter),
    LANG: 'C',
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
    const ids = Object.values(programs)
      .map(({ id }) => id)
      .join(',');
    const { status, stderr } = cli('install', tempDir(PACK), '--harness', ids, '--yes');
    expect(status, stderr).toBe(0);
  }

  const read = (name: string) => (existsSync(join(home, name)) ? readFileSync(join(home, name), 'utf8') : '');
  const script = (...scripts: Script[]) =>
    writeFiles(home, {
      'scripts.json': JSON.stringify(scripts),
      'starts.jsonl': '',
      'heard.jsonl': '',
      pids: '',
    });
  /** For the starts that may only read: the checks of the logins, and then the reviews. */
  const scriptConsults = (...scripts: Script[]) =>
    writeFiles(home, { 'consults.json': JSON.stringify(scripts), 'consults.jsonl': '' });
  scriptConsults([['say', 'OK']]);
  const readLines = (name: string) =>
    read(`${name}.jsonl`)
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  const start = (args: string[], scripts: Script[] = [[]], input?: string) => {
    script(...scripts);
    return startOmkSkills(['run', '--harness', 'claude-code', ...args], { cwd: project, env, input });
  };
  return {
    ...{ home, project, env, git, cli, read, script, scriptConsults, start },
    run: (args: string[], ...scripts: Script[]) =>
      start(args, scripts.length > 0 ? scripts : undefined).ended,
    /** The harness's starts in the latest `run`. */
    starts: () => readLines('starts'),
    consults: () => readLines('consults'),
    /** What its commands and hooks answered. */
    heard: (): string[] => readLines('heard'),
    file: (path: string) => readFileSync(join(project, path), 'utf8'),
    /** Waits for `await`. */
    waiting: (name: string) => vi.waitUntil(() => read('waiting').endsWith(name), { timeout: 60_000 }),
    release: (name: string) => writeFiles(home, { [name]: '' }),
    latest: () => JSON.parse(readFileSync(join(project, '.omk/state/skill-active.json'), 'utf8')),
    /** Waits for `hang`, and gives the ids of the harness and of its command. */
    async hanging() {
      await vi.waitUntil(() => read('pids'), { timeout: 60_000 });
      return read('pids').trim().split(' ').map(Number);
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
