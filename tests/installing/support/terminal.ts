import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { CLI, tempDir } from '../../support/cli.ts';

function atTerminal(jo, args, env = {}) {
  const tty = tempDir({ 'tty.cjs': 'process.stdin.isTTY = process.stderr.isTTY = true;' });
  return {
    args: ['--require', join(tty, 'tty.cjs'), CLI, ...args],
    cwd: jo.project,
    env: { HOME: jo.home, USERPROFILE: jo.home, NO_COLOR: '1', PATH: '', ...jo.env, ...env },
  };
}

/** Runs the CLI as at a terminal, with its output sent elsewhere, and types the answer. */
export function answering(jo, answer, cliArgs, env = {}) {
  const { args, ...options } = atTerminal(jo, cliArgs, env);
  return spawnSync(process.execPath, args, { ...options, input: `${answer}\n`, encoding: 'utf8' });
}

/** The same, for every question that it asks. Gives what the terminal showed. */
export async function answeringEach(jo, answer, cliArgs) {
  const { args, ...options } = atTerminal(jo, cliArgs);
  const child = spawn(process.execPath, args, { ...options, stdio: ['pipe', 'ignore', 'pipe'] });
  let shown = '';
  child.stderr.on('data', (chunk) => {
    shown += chunk;
    if (/\[y\/n\]/i.test(chunk)) child.stdin.write(`${answer}\n`);
  });
  await once(child, 'close');
  return shown;
}
