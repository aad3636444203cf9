import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, type Command, node } from './measure.ts';

export const PEER = 'rulesync';
export const LINT_PEER = 'claude-code-lint';
export const INSTALL_PEER = 'skills';
/** The same four harnesses, each with the folder that the peer writes its skills to. */
const TARGETS = { claudecode: '.claude', codexcli: '.agents', dsh: '.dsh', 'kimi-code': '.kimi-code' };

let areInstalled = false;

/** Installs the peers at their locked versions, and returns their node_modules. */
export function installPeers(): string {
  const cwd = join(CHECKOUT, 'bench/peer');
  if (areInstalled) return join(cwd, 'node_modules');
  const args = ['install', '--frozen-lockfile', '--config.confirm-modules-purge=false'];
  const { status, stdout, stderr } = spawnSync('pnpm', args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`The peers could not be installed in bench/peer:\n${stdout}${stderr}`);
  areInstalled = true;
  return join(cwd, 'node_modules');
}

/** A cold build of the `count` skills in `cwd/.rulesync/skills`. */
export function peerBuild(modules: string, cwd: string, count: number): Command {
  const outputs = Object.values(TARGETS).map((folder) => join(cwd, folder));
  const args = ['generate', '--targets', Object.keys(TARGETS).join(','), '--features', 'skills'];
  return {
    ...node(cwd, join(modules, 'rulesync/dist/cli/index.js'), ...args),
    before: () => {
      for (const dir of outputs) rmSync(dir, { recursive: true, force: true });
    },
    didWork: () =>
      outputs.every((dir) => existsSync(dir) && readdirSync(join(dir, 'skills')).length === count),
  };
}
