// Has the second release write tests/fixtures/released/2e14665/.
// Usage: pnpm exec tsx tests/released/write/2e14665.ts BUILT_CHECKOUT
import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { compress, saveArchive } from '../support/archive.ts';
import { conversation } from '../support/conversation.ts';
import { finishRalph, RUNS, startRalph } from '../support/runs.ts';
import * as scenes from '../support/scenes.ts';
import * as stored from '../support/stored.ts';

const { git } = scenes;
/** The tests of runs bring today's runtime, as a user who upgrades does. */
const OLD_RUNTIME = 'home/.claude';
const HARNESSES = stored.HARNESSES[stored.SECOND];
const OUT = join(stored.FIXTURES, stored.SECOND);
assert(process.argv[2], 'Give the path of a built checkout of the released commit.');
const checkout = resolve(process.argv[2]);
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'omk-released-')));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const localPaths = [scratch, checkout, stored.FIXTURES, dirname(process.execPath), `${homedir()}/`];

function put(dir: string, files: Record<string, string | Uint8Array>) {
  mkdirSync(dir, { recursive: true });
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), contents);
  }
  return dir;
}

function commitAll(dir: string) {
  git(dir, 'init', '--quiet', '--template=', '--initial-branch=main');
  git(dir, 'add', '-A');
  git(dir, 'commit', '--quiet', '-m', 'First');
  return dir;
}

/** A user's home and a committed project. */
function openScene(name: string, ownFiles = {}) {
  const root = join(scratch, name);
  const home = put(join(root, 'home'), ownFiles);
  const project = commitAll(put(join(root, 'project'), scenes.COMMITTED));
  const env = { PATH: process.env.PATH, HOME: home, npm_config_offline: 'true' };
  const cli = (args: string[], cwd = project) =>
    spawnSync(process.execPath, [join(checkout, 'packages/cli/dist/omk-skills.js'), ...args], {
      cwd,
      env,
      encoding: 'utf8',
    });
  return {
    root,
    home,
    project,
    env,
    cli,
    succeed(args: string[], cwd = project) {
      const { status, stdout, stderr } = cli(args, cwd);
      assert.equal(status, 0, stdout + stderr);
      return stdout;
    },
    save: (as = name, leftOut = []) => saveArchive(join(OUT, `${as}.json.br`), root, localPaths, leftOut),
  };
}

/** The user has work of their own in the project, and talks to Claude Code. */
function openChat(name: string) {
  const scene = openScene(name);
  const bundle = join(scene.home, '.claude/skills/omk');
  cpSync(join(checkout, 'dist/claude-code'), bundle, { recursive: true });
  put(scene.project, scenes.UNCOMMITTED);
  const chat = conversation(join(bundle, 'omk.cjs'), scene.project, scene.home);
  return { ...scene, chat, save: (as = name) => scene.save(as, [OLD_RUNTIME]) };
}

function saveOutput(name: string, { status, stdout }: { status: number; stdout: string }) {
  const text = JSON.stringify({ status, json: JSON.parse(stdout) }, null, 2);
  put(OUT, {
    [`outputs/${name}.json`]: `${text.replaceAll(scratch, '').replaceAll(stored.FIXTURES, '/')}\n`,
  });
}

function writeRuns() {
  for (const [name, { begin, finish }] of Object.entries(RUNS)) {
    const { project, chat, cli, save } = openChat(`runs/${name}`);
    begin(chat);
    save();
    if (name === 'ralph-executing') {
      saveOutput('read', { status: 0, stdout: chat.omk('read', '--json') });
      put(project, stored.FAULTY_SKILL);
      for (const [output, args] of Object.entries(stored.JSON_COMMANDS)) saveOutput(output, cli(args));
    }
    // What the tests ask of today's runtime, the released one could do.
    finish(chat);
    assert.equal(chat.state().status, 'complete', name);
  }
}

function writeFinishedRun() {
  const { project, chat, cli, succeed, save } = openChat('finished');
  startRalph(chat);
  put(project, scenes.WORK);
  rmSync(join(project, 'old.js'));
  chmodSync(join(project, 'run.sh'), 0o755);
  finishRalph(chat);
  chat.isHeld();
  save();
  // As JSON, since git would change its line endings.
  put(OUT, { 'outputs/diff.json': `${JSON.stringify(succeed(['diff']))}\n` });
  saveOutput('report', cli(stored.LATER_JSON_COMMANDS.report));
  succeed(['undo', '--yes']);
  save('undone');
}

function writeWorktreeRun() {
  const { root, home, env, cli, succeed, save } = openScene('worktree');
  succeed(['install', put(join(root, 'team'), scenes.TEAM_PACK), '--harness', 'claude-code', '--yes']);
  const standIn = join(checkout, 'tests/unattended/support/claude.cjs');
  const script = [['shell', 'echo Begun. > notes.txt'], ['omk', 'block The password is missing.'], ['stop']];
  Object.assign(env, scenes.standInForClaude(standIn, home, script));
  const result = cli(['run', '$chore tidy the notes', '--harness', 'claude-code', '--worktree', '--json']);
  assert.equal(JSON.parse(result.stdout).unattended.branch, 'omk/tidy-the-notes', result.stderr);
  saveOutput('run', result);
  save('worktree', [OLD_RUNTIME, 'home/bin', 'home/scripts.json', 'home/starts.jsonl']);
}

function writeUserInstall() {
  const { root, cli, succeed, save } = openScene('user-install', stored.OWN_FILES);
  succeed(['pack', join(stored.FIXTURES, 'source-pack'), '--out', root]);
  const tarball = join(root, 'shipyard-1.2.0.tgz');
  const tar = gunzipSync(readFileSync(tarball));
  assert(!localPaths.some((path) => tar.includes(path)));
  put(OUT, { 'compiled-pack.tar.br': compress(tar) });
  succeed(['install', tarball, '--harness', HARNESSES, '--yes']);
  succeed(['doctor', '--harness', HARNESSES]);
  rmSync(tarball);
  save();
  saveOutput('list-installed', cli(stored.LATER_JSON_COMMANDS['list-installed']));
}

/** Killed just after it has edited the first of the user's own files. */
function writeInterruptedInstall() {
  const { home, env, cli, save } = openScene('interrupted-install', stored.OWN_FILES);
  const killer = `const fs = require('node:fs');
const { renameSync } = fs;
fs.renameSync = (from, to) => {
  renameSync(from, to);
  if (to === ${JSON.stringify(join(home, '.codex/hooks.json'))}) process.kill(process.pid, 'SIGKILL');
};
require('node:module').syncBuiltinESMExports();`;
  put(scratch, { 'killer.cjs': killer });
  Object.assign(env, { NODE_OPTIONS: `--require ${join(scratch, 'killer.cjs')}` });
  assert.equal(cli(['install', '@omk-skills/cancel', '--harness', 'codex,kimi', '--yes']).signal, 'SIGKILL');
  save();
}

function writeProjectInstall() {
  const { root, project, succeed, save } = openScene('project-install');
  const remote = commitAll(put(join(root, 'remotes/acme/team-skills.git'), scenes.TEAM_PACK));
  git(remote, 'tag', 'v1');
  scenes.writeGitConfig(root);
  const inProject = ['--scope', 'project', '--yes'];
  succeed(['install', scenes.TEAM_SOURCE, '--rename', 'jot=memo', '--harness', HARNESSES, ...inProject]);
  git(project, 'add', 'omk.lock.json');
  git(project, 'commit', '--quiet', '-m', 'Lock');

  // Outside git, the mark of trust lies among the project's files. This lock also pins a built-in pack.
  const plain = put(join(root, 'plain-folder'), { 'notes.txt': 'Mine.\n' });
  succeed(['install', 'core', '--harness', 'claude-code', ...inProject], plain);
  save();
}

rmSync(OUT, { recursive: true, force: true });
writeRuns();
writeFinishedRun();
writeWorktreeRun();
writeUserInstall();
writeInterruptedInstall();
writeProjectInstall();
