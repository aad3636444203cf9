import { type ChildProcess, spawn } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { signalProcessGroup, signalProcessTree } from '@omk-skills/project/processes';
import { joinCommandLines } from '@omk-skills/project/programs';
import type { Check } from '@omk-skills/schema';
import { type Cause, findCause } from './failures/cause.ts';
import { createExcerpt } from './failures/excerpt.ts';
import { createSignature } from './failures/signature.ts';
import { FLOOD_BYTES, Log } from './log.ts';
import { startReading } from './results/reading.ts';
import type { CheckResults } from './results/result-list.ts';
import { quoteArgument } from './script-command.ts';

export interface CheckOutcome extends CheckResults, Partial<Cause> {
  exitCode: number | null;
  timedOut: boolean;
  /** The first failure and the closing summary. */
  excerpt: string;
  /** Equal for two runs of the same failure. */
  signature: string;
}

type Environment = Record<string, string | undefined>;
type Ending = Pick<CheckOutcome, 'exitCode' | 'timedOut'>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const IS_WINDOWS = process.platform === 'win32';
const LOG_POLL_MS = 10;
const FLOODED = `\nomk ended this check, because it printed more than ${FLOOD_BYTES / 1e6} MB.`;
/** A longer delay overflows, and the timer fires at once. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/**
 * `dir` is the project's root, from which the check's `cwd` leads on. `only` narrows the check to these files and
 * tests, where its runner is one that can be told so.
 */
export async function runCheck(
  check: Check,
  dir: string,
  logFile: string,
  env: Environment,
  only: string[] = [],
): Promise<CheckOutcome> {
  const reading = startReading(check, dir, env, only);
  const run = [check.run, ...reading.args.map(quoteArgument)].join(' ');
  const log = new Log(logFile, reading.readLine);
  let notStarted: Cause | undefined;
  const { exitCode, timedOut } = await execute({ ...check, run }, dir, log, reading.env).catch(
    (error: Error): Ending => {
      log.add(error.message);
      notStarted = { cause: 'not-started', evidence: error.message };
      return { exitCode: null, timedOut: false };
    },
  );
  const text = log.close();
  return {
    exitCode,
    timedOut,
    ...reading.finish(),
    excerpt: reading.dropOurLines(createExcerpt(text, log.findings)),
    signature: createSignature(text, log.findings, timedOut),
    ...(exitCode === 0 ? {} : (notStarted ?? (await findCause(text, log.findings, exitCode, dir)))),
  };
}

async function execute(check: Check, dir: string, log: Log, env: Environment): Promise<Ending> {
  const cwd = join(dir, check.cwd);
  // This error names the missing folder, where spawn's would name the shell.
  statSync(cwd);
  const child = spawn(joinCommandLines(check.run), {
    shell: true,
    cwd,
    // CI keeps test runners out of watch mode.
    env: { CI: 'true', ...env },
    // Straight to the file, because some sandboxes give a child's pipes no data.
    stdio: ['ignore', log.output, log.output],
    // Its own process group, so that the time limit also ends what it started.
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  let timedOut = false;
  const timer = setTimeout(
    () => {
      timedOut = true;
      signalProcessTree(child.pid, 'SIGKILL');
    },
    Math.min(check.timeout_seconds * 1000, MAX_DELAY_MS),
  );
  const poll = setInterval(() => {
    if (!IS_WINDOWS && log.isFull()) whilePaused(child, () => log.cut());
    if (IS_WINDOWS && log.isFlooded()) {
      clearInterval(poll);
      signalProcessTree(child.pid, 'SIGKILL');
      log.add(FLOODED);
    }
  }, LOG_POLL_MS);
  const onSignal = (): never => {
    signalProcessTree(child.pid, 'SIGKILL');
    return process.exit(1);
  };
  for (const signal of SIGNALS) process.once(signal, onSignal);
  try {
    const exitCode = await new Promise<number | null>((resolve, reject) => {
      child.once('exit', resolve).once('error', reject);
    });
    return { exitCode: timedOut ? null : exitCode, timedOut };
  } finally {
    clearTimeout(timer);
    clearInterval(poll);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}

/** As a full pipe would, this holds the check back, so that no output is lost unread. */
function whilePaused(child: ChildProcess, action: () => void): void {
  signalProcessGroup(child.pid, 'SIGSTOP');
  try {
    action();
  } finally {
    signalProcessGroup(child.pid, 'SIGCONT');
  }
}
