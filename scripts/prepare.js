// Builds the CLI when npm installs this repository from git. pnpm runs this too, on every install, and
// builds only when asked. Plain JavaScript, because nothing is built yet.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

const installer = process.env.npm_execpath ?? '';
if (basename(installer).startsWith('npm')) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // These describe the install that npm is doing, and would send ours to the same place, or leave out the tools.
  const inherited = /^(npm_config_(global|location|prefix|local_prefix|omit|production|force)|NODE_ENV)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  for (const command of [['install', '--frozen-lockfile'], ['compile']]) {
    const args = [installer, 'exec', '--yes', '--', packageManager, ...command];
    const { status } = spawnSync(process.execPath, args, { env, stdio: ['ignore', 2, 2] });
    if (status !== 0) process.exit(status ?? 1);
  }
}
