// Has the first release write tests/fixtures/released/4cba88e/.
// Usage: pnpm exec tsx tests/released/write/4cba88e.ts BUILT_CHECKOUT
import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { conversation } from '../support/conversation.ts';
import { PROJECT, RUNS } from '../support/runs.ts';
import { git } from '../support/scenes.ts';
import * as stored from '../support/stored.ts';

const { FIXTURES, filesOf } = stored;
const HARNESSES = stored.HARNESSES[stored.FIRST];
const OUT = join(FIXTURES, stored.FIRST);
assert(process.argv[2], 'Give the path of a built checkout of the released commit.');
const checkout = resolve(process.argv[2]);
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'omk-released-')));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const sourcePack = join(FIXTURES, 'source-pack');

function put(dir: string, files: Record<string, string | Uint8Array>) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), contents);
  }
  return dir;
}

function save(path: string, value: unknown) {
  const text = JSON.stringify(value, null, 2).replaceAll(scratch, '').replaceAll(FIXTURES, '/');
  put(OUT, { [path]: `${text}\n` });
}

const home = put(join(scratch, 'home'), stored.OWN_FILES);
function cli(args: string[], cwd = scratch) {
  const env = { PATH: process.env.PATH, HOME: home, npm_config_offline: 'true' };
  const program = join(checkout, 'packages/cli/dist/omk-skills.js');
  return spawnSync(process.execPath, [program, ...args], { cwd, env, encoding: 'utf8' });
}

function succeed(...args: string[]) {
  const { status, stdout, stderr } = cli(args);
  assert.equal(status, 0, stdout + stderr);
}

succeed('lint', sourcePack, '--max-warnings', '0');
succeed('test', sourcePack);
succeed('pack', sourcePack, '--out', OUT);
// git ignores *.tgz.
const tarball = join(OUT, 'compiled-pack.tar.gz');
renameSync(join(OUT, 'shipyard-1.2.0.tgz'), tarball);

succeed('install', tarball, '--harness', HARNESSES, '--yes');
succeed('doctor', '--harness', HARNESSES);
// node.sh names the Node that ran the install. The fixture names one that is gone, as after an upgrade of Node.
// Its hash is in bundle.json, whose hash is in the receipt.
const installed = filesOf(home);
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
let homeText = JSON.stringify(installed).replaceAll(process.execPath, '/opt/old-node/bin/node');
for (const name of ['node.sh', 'bundle.json']) {
  const edited = JSON.parse(homeText);
  for (const path of Object.keys(installed).filter((one) => one.endsWith(name)))
    homeText = homeText.replaceAll(sha256(installed[path]), sha256(edited[path]));
}
put(OUT, { 'home.json.br': brotliCompressSync(homeText.replaceAll(home, stored.HOME_MARK)) });

for (const [name, { begin, finish }] of Object.entries(RUNS)) {
  const project = put(join(scratch, name), PROJECT);
  git(project, 'init', '-q');
  git(project, 'add', '-A');
  const chat = conversation(join(checkout, 'dist/claude-code/omk.cjs'), project, home);
  begin(chat);
  save(`runs/${name}.json`, filesOf(project));
  if (name === 'ralph-executing') {
    save('outputs/read.json', { status: 0, json: JSON.parse(chat.omk('read', '--json')) });
    put(project, stored.FAULTY_SKILL);
    for (const [output, args] of Object.entries(stored.JSON_COMMANDS)) {
      const { status, stdout } = cli(args, project);
      save(`outputs/${output}.json`, { status, json: JSON.parse(stdout) });
    }
  }
  // What the tests ask of today's runtime, the released one could do.
  finish(chat);
  assert.equal(chat.state().status, 'complete', name);
}
