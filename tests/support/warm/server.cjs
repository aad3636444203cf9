// Runs our built programs again and again in one process, which saves starting Node and compiling each time. Every file is
// evaluated anew for each command, so no state passes from one to the next. client.ts is the other end.
const { openSync, readFileSync, readSync, writeSync } = require('node:fs');
const Module = require('node:module');
const { dirname, join } = require('node:path');
const vm = require('node:vm');

const [, , dir] = process.argv;
const requests = openSync(join(dir, 'requests'), 'r');
const replies = openSync(join(dir, 'replies'), 'w');

/** By the source, since each install has its own copy of the runtime. */
function compileOnce(compile) {
  const compiled = new Map();
  return function find(source, { filename }) {
    if (!compiled.has(source)) compiled.set(source, compile(source, { filename }));
    return compiled.get(source);
  };
}

// The launchers compile some files themselves.
const { Script } = vm;
vm.Script = compileOnce((source, options) => new Script(source, options));

const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname'];
const compileModule = compileOnce((source, options) => vm.compileFunction(source, PARAMETERS, options));
Module._extensions['.js'] = (module, filename) => {
  const evaluate = compileModule(readFileSync(filename, 'utf8').replace(/^#!.*/, ''), { filename });
  evaluate(module.exports, Module.createRequire(filename), module, filename, dirname(filename));
};

function startCommand() {
  if (readSync(requests, Buffer.alloc(1)) === 0) process.exit(0);
  const { argv, cwd, env } = JSON.parse(readFileSync(join(dir, 'command.json'), 'utf8'));
  for (const name of Object.keys(process.env)) delete process.env[name];
  // The code is in memory already.
  Object.assign(process.env, env, { NODE_DISABLE_COMPILE_CACHE: '1' });
  process.chdir(cwd);
  process.argv = [process.execPath, ...argv];
  process.exitCode = undefined;
  for (const file of Object.keys(require.cache)) delete require.cache[file];
  process.once('exit', sayGone);
  setImmediate(() => Module._load(argv[0], null, true));
}

/** The command has called `process.exit`, or has crashed. */
function sayGone(status) {
  writeSync(replies, JSON.stringify({ status, isGone: true }));
}

function endCommand(status) {
  process.off('exit', sayGone);
  process.emit('exit', status);
  for (const event of process.eventNames())
    if (event === 'exit' || String(event).startsWith('SIG')) process.removeAllListeners(event);
  process.stdout.removeAllListeners('error');
  process.chdir(dir);
  // Input that it left unread is not for the next command.
  readFileSync(0);
  writeSync(replies, JSON.stringify({ status: process.exitCode ?? status, isGone: false }));
}

// A command has ended when it has nothing left to wait for.
process.on('beforeExit', (status) => {
  endCommand(status);
  startCommand();
});
startCommand();
