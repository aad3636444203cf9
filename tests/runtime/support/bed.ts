import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { dialect as claudeCode } from '@omk-skills/adapter-claude-code';
import type { Dialect, EventBody } from '@omk-skills/adapter-kit';
import * as engine from '@omk-skills/hooks/engine';
import { decide } from '@omk-skills/hooks/launcher';
import { buildPack, tempDir, writeFiles } from '../../support/cli.ts';
import { lastingDir } from '../../support/scratch.ts';

/** The fixture pack, built once for each process. Its path holds a space, as a user's home may. */
export const bundles = lastingDir('omk bundles-');
buildPack(join(import.meta.dirname, '../fixtures/pack'), bundles);

/** Passes while ok.txt exists. */
export const ONE_CHECK = { 'omk.config.json': '{"verify":[{"name":"test","run":"cat ok.txt"}]}' };

export function git(cwd: string, ...args: string[]) {
  return execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

export function project(files: Record<string, string> = ONE_CHECK, { withGit = true } = {}) {
  const root = tempDir(files);
  if (withGit) git(root, 'init', '-q');
  return root;
}

export function commit(root: string) {
  git(root, 'add', '-A');
  git(root, 'commit', '-q', '-m', 'x');
  return root;
}

export function stateFile(root: string, name = 'skill-active.json') {
  return JSON.parse(readFileSync(join(root, '.omk/state', name), 'utf8'));
}

export function runsIn(root: string) {
  const dir = join(root, '.omk/state/runs');
  return (existsSync(dir) ? readdirSync(dir) : [])
    .filter((name) => name.endsWith('.json'))
    .map((name) => stateFile(root, `runs/${name}`));
}

/** One conversation with the runtime, in this process. */
export function talk(root = project(), session = 'A', dialect: Dialect = claudeCode, built = bundles) {
  const host = { dialect, bundleDir: join(built, dialect.id) };
  const send = (body: EventBody & { mute?: boolean }, cwd = root) =>
    decide(host, { session, cwd, ...body }, () => engine);
  const env = { PATH: process.env.PATH };
  return {
    root,
    send,
    type: (text: string, cwd = root) => send({ kind: 'prompt', text, loaded: [] }, cwd),
    stop: (lastMessage = 'Done.') => send({ kind: 'stop', lastMessage }),
    omk: (...args: string[]) =>
      engine.runCommand(host, [...args, ...(session ? ['--session', session] : [])], {
        cwd: root,
        env,
        progress: () => {},
        stdin: () => '',
      }),
    review(report: string, meanwhile = () => {}) {
      send({ kind: 'subagent-start', id: 's', role: 'judge' });
      meanwhile();
      send({ kind: 'subagent-stop', id: 's', role: 'judge', report });
    },
    brief() {
      const { context } = send({ kind: 'subagent-start', id: 'b', role: 'judge' });
      send({ kind: 'subagent-stop', id: 'b', role: 'judge', report: '' });
      return context;
    },
    edit: (files: Record<string, string>) => writeFiles(root, files),
    run: () => stateFile(root),
  };
}

/** A loop in its last phase. */
export async function checking(root: string) {
  const chat = talk(root);
  chat.type('$loop fix it');
  await chat.omk('phase', 'checking');
  /** What still keeps the run from completing. */
  const missing = async () =>
    /phase complete[^\n]*\n((?: {2}Not yet.*\n)*)/.exec((await chat.omk('read')).text)[1];
  return { ...chat, missing };
}

/** The built omk.cjs, as a harness or a model's shell would start it. */
export function launch(
  harness: string,
  args: string[],
  { cwd = tmpdir(), input = '' as string | object, env = {} } = {},
) {
  return spawnSync(process.execPath, [resolve(bundles, harness, 'omk.cjs'), ...args], {
    cwd,
    input: typeof input === 'string' ? input : JSON.stringify(input),
    env: { PATH: process.env.PATH, XDG_STATE_HOME: process.env.XDG_STATE_HOME, ...env },
    encoding: 'utf8',
  });
}
