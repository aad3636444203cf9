import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from './measure.ts';

export const RELEASED = '2e14665';

/** Builds the last release from this repository's history, once, and returns its CLI. */
export function buildReleased(): string {
  const cwd = join(CHECKOUT, '.cache', `released-${RELEASED}`);
  const cli = join(cwd, 'packages/cli/dist/omk-skills.js');
  if (existsSync(cli)) return cli;
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  const steps = [
    ['git', 'init', '--quiet'],
    ['git', '-C', CHECKOUT, 'archive', '--output', join(cwd, 'source.tar'), RELEASED],
    ['tar', '-xf', 'source.tar'],
    ['pnpm', 'install', '--frozen-lockfile', '--ignore-scripts'],
    ['pnpm', 'compile'],
  ];
  for (const [program = '', ...args] of steps) {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8' });
    if (status !== 0) throw new Error(`Commit ${RELEASED} could not be built:\n${stdout}${stderr}`);
  }
  return cli;
}
