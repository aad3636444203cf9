// Installs the pinned harnesses: those of the lockfile from npm, and DeepSeek Harness from PyPI.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, lstatSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { harnessFolder, wheelFolder } from './locations.ts';

const isCopy = (copy, original) => existsSync(copy) && readFileSync(copy).equals(readFileSync(original));

function runInstaller(program, args) {
  console.error(`Installing harnesses: ${program} ${args.join(' ')}`);
  const stdio = ['ignore', process.stderr, process.stderr];
  // On Windows, pnpm is a .cmd file.
  const shell = process.platform === 'win32';
  if (spawnSync(program, args, { cwd: harnessFolder, stdio, shell }).status === 0) return true;
  console.error('That failed. The tests of a missing harness are skipped, or fail in CI.');
  if (process.env.CI) process.exit(1);
  return false;
}

export function installFromNpm() {
  const modules = join(harnessFolder, 'node_modules');
  // pnpm keeps a copy of the lockfile that it last installed.
  if (isCopy(join(modules, '.pnpm/lock.yaml'), join(harnessFolder, 'pnpm-lock.yaml'))) return;
  // Worktrees may share one install through a link. Only the checkout that holds it may change it.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink())
    console.error('tests/harnesses/node_modules links to an install of another lockfile.');
  else runInstaller('pnpm', ['install', '--frozen-lockfile', '--config.confirm-modules-purge=false']);
}

function installFromPypi() {
  const [wanted, installed] = [harnessFolder, wheelFolder].map((folder) => join(folder, 'requirements.txt'));
  if (isCopy(installed, wanted)) return;
  rmSync(wheelFolder, { recursive: true, force: true });
  const args = ['-m', 'pip', 'install', '--quiet', '--pre', '--target', wheelFolder, '--requirement', wanted];
  if (!runInstaller('python3', args)) return;
  // The wheel's own `dsh` is a Python script that only starts this program.
  const platform = `${process.platform === 'darwin' ? 'macos' : process.platform}-${process.arch}`;
  const program = `../deepseek_harness_runtime/runtime/deepseek-harness-sdk-runtime-${platform}`;
  mkdirSync(join(wheelFolder, 'native'));
  symlinkSync(program, join(wheelFolder, 'native/dsh'));
  copyFileSync(wanted, installed);
}

export function installHarnesses() {
  installFromNpm();
  installFromPypi();
}
