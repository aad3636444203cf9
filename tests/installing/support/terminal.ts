import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { CLI, tempDir } from '../../support/cli.ts';

/** Runs the CLI as at a terminal, with its output sent elsewhere, and types the answer. */
export function answering(jo, answer, args, env = {}) {
  const tty = tempDir({ 'tty.cjs': 'process.stdin.isTTY = process.stderr.isTTY = true;' });
  return spawnSync(process.execPath, ['--require', join(tty, 'tty.cjs'), CLI, ...args], {
    cwd: jo.project,
    env: { HOME: jo.home, USERPROFILE: jo.home, NO_COLOR: '1', PATH: '', ...jo.env, ...env },
    input: `${answer}\n`,
    encoding: 'utf8',
  });
}
