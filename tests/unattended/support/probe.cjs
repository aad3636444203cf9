// Preloaded into `run`, the stand-in harness and omk.cjs. It counts their work, and can kill them in the middle of it.
const childProcess = require('node:child_process');
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { join } = require('node:path');

const { HOME, KILL_AT_STEP } = process.env;
const { openSync, writeSync } = fs;
const log = openSync(join(HOME, 'work.jsonl'), 'a');
let work = { files: 0, bytes: 0, processes: 0 };
let steps = 0;
/** Each counts once, since `run` looks at the same ones twice a second. */
let filesRead = new Set();

function flush() {
  writeSync(log, `${JSON.stringify({ ...work, files: filesRead.size })}\n`);
  work = { files: 0, bytes: 0, processes: 0 };
  filesRead = new Set();
}

/** Each step changes something on disk, so a kill before each covers every state that a kill can leave. */
function takeStep() {
  if (++steps !== Number(KILL_AT_STEP)) return;
  flush();
  process.kill(process.ppid, 'SIGKILL');
  process.kill(process.pid, 'SIGKILL');
}

function before(owner, name, note) {
  const original = owner[name];
  owner[name] = (...args) => {
    note(...args);
    return original(...args);
  };
}

before(fs, 'readFileSync', (file) => String(file).includes('.omk') && filesRead.add(String(file)));
before(fs, 'writeFileSync', (file, contents) => {
  if (String(file).includes('.omk')) work.bytes += contents.length;
  takeStep();
});
before(fs, 'renameSync', takeStep);
before(childProcess, 'spawnSync', () => work.processes++);
before(childProcess, 'spawn', flush);
process.on('exit', flush);
syncBuiltinESMExports();
