import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Options } from './group.ts';

export const CHECKOUT = fileURLToPath(new URL('../../', import.meta.url));
export const CLI = join(CHECKOUT, 'packages/cli/dist/omk-skills.js');
export const EMPTY_NODE = '`node -e 0`';

export interface Command {
  argv: string[];
  cwd: string;
  input?: string;
  /** Exit codes besides 0 that are an answer. */
  alsoFine?: number[];
  /** Not timed. */
  before?(): void;
  /** A command that fails quickly must not pass for a fast one. */
  didWork?(stdout: string, stderr: string): boolean;
}

export const node = (cwd: string, ...args: string[]): Command => ({ argv: [process.execPath, ...args], cwd });

/** The home of the commands that run in a folder. It is beside that, so that no snapshot takes it in. */
export const homeFor = (cwd: string): string => `${cwd}-home`;

/** Nothing of the user's own set-up, such as NODE_OPTIONS or a git config, bears on a figure. */
export function cleanEnv(cwd: string): NodeJS.ProcessEnv {
  mkdirSync(homeFor(cwd), { recursive: true });
  return {
    PATH: process.env.PATH,
    HOME: homeFor(cwd),
    NO_COLOR: '1',
    // Or the peers ask a registry for a newer version, and report their use.
    NO_UPDATE_NOTIFIER: '1',
    DO_NOT_TRACK: '1',
  };
}

/** Timed by bash, because Node cannot tell a child's CPU time, and forking Node itself costs milliseconds. */
export function run({
  argv,
  cwd,
  input,
  alsoFine = [],
  before,
  didWork,
}: Command): Record<Options['clock'], number> & { stdout: string } {
  before?.();
  const script = 'TIMEFORMAT="%3R %3U %3S"; time "$@"';
  const options = { cwd, input, env: cleanEnv(cwd), encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const { status, stdout, stderr, error } = spawnSync(
    'bash',
    ['--norc', '-c', script, 'bash', ...argv],
    options,
  );
  if (error) throw new Error(`bash could not be run: ${error.message}`);
  if (![0, ...alsoFine].includes(status ?? -1) || didWork?.(stdout, stderr) === false)
    throw new Error(`${argv.join(' ')} did not do its work:\n${(stdout + stderr).slice(-2000)}`);
  const [wall = NaN, user = NaN, system = NaN] = stderr
    .trim()
    .split(/\s/)
    .slice(-3)
    .map((seconds) => Number(seconds) * 1000);
  return { wall, cpu: user + system, stdout };
}

export const timer = (command: Command, clock: Options['clock']) => (): number => run(command)[clock];

/** The median of each timer. They take turns, so that a change in the machine's load falls on all alike. */
export async function interleave<Name extends string>(
  timers: Record<Name, () => number | Promise<number>>,
  runs: number,
): Promise<Record<Name, number>> {
  const names = Object.keys(timers) as Name[];
  const samples = new Map(names.map((name) => [name, [] as number[]]));
  // The first round only warms the file cache.
  for (let round = 0; round <= runs; round++) {
    for (const name of round % 2 ? names : names.toReversed()) {
      const time = await timers[name]();
      if (round > 0) samples.get(name)?.push(time);
    }
  }
  return Object.fromEntries([...samples].map(([name, times]) => [name, median(times)])) as Record<
    Name,
    number
  >;
}

function median(times: number[]): number {
  const sorted = times.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** In bytes, of a Node command, from a run of its own. */
export function peakMemory(command: Command): number {
  const [probe, result] = [join(command.cwd, 'peak.cjs'), join(command.cwd, 'peak.txt')];
  const record = `require('node:fs').writeFileSync(${JSON.stringify(result)}, String(process.resourceUsage().maxRSS))`;
  writeFileSync(probe, `process.on('exit', () => ${record});`);
  run({ ...command, argv: command.argv.toSpliced(1, 0, '--require', probe) });
  return Number(readFileSync(result, 'utf8')) * 1024;
}
