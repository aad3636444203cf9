import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { signalProcessTree } from '@omk-skills/project/processes';
import spawn from 'cross-spawn';
import { findProgram } from '../install/programs.ts';
import type { Json } from './json.ts';

const POLL_MS = 20;
const GRACE_MS = 3000;
const KEPT_STDERR_CHARACTERS = 4000;

export function findExecutable(name: string, path: string): string | undefined {
  return findProgram(name, { env: { PATH: path } });
}

/** A harness's process, spoken to in lines. Whoever waits on it is told when it dies. */
export class Program {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly exited: Promise<void>;
  private failure?: Error;
  private stderr = '';

  constructor(name: string, args: string[], options: { cwd: string; env: Record<string, string> }) {
    const file = findExecutable(name, options.env.PATH ?? '');
    if (!file)
      throw new Error(`Cannot find "${name}" on the PATH. Install it, or add its folder to the PATH.`);
    this.child = spawn(file, args, options) as ChildProcessWithoutNullStreams;
    this.child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      this.stderr = (this.stderr + chunk).slice(-KEPT_STDERR_CHARACTERS);
    });
    // A write fails only when the process is gone, which is reported below with its reason.
    this.child.stdin.on('error', () => {});
    this.exited = new Promise((resolve) => {
      const end = (how: string): void => {
        this.failure ??= new Error(`${name} ${how}.\n${this.stderr}`.trim());
        resolve();
      };
      this.child.on('error', (error) => end(`could not run: ${error.message}`));
      this.child.on('exit', (code, signal) => end(`exited with ${code ?? signal}`));
    });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  onLine(listener: (line: string) => void): void {
    createInterface({ input: this.child.stdout }).on('line', (line) => {
      try {
        listener(line);
      } catch (error) {
        this.fail(error);
      }
    });
  }

  onMessage(listener: (message: Json) => void): void {
    this.onLine((line) => {
      if (line.startsWith('{')) listener(JSON.parse(line));
    });
  }

  send(message: Json): void {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Makes every wait on this process throw. */
  fail(error: unknown): void {
    this.failure ??= error instanceof Error ? error : new Error(String(error));
  }

  /** Waits until `read` gives something truthy, and returns that. */
  async until<T>(read: () => T | Promise<T>): Promise<NonNullable<T>> {
    for (;;) {
      const value = await read();
      if (value) return value;
      if (this.failure) throw this.failure;
      await sleep(POLL_MS);
    }
  }

  /** Lets the process save its conversation, and kills it only if it will not go. */
  async stop(signal?: NodeJS.Signals): Promise<void> {
    this.child.stdin.end();
    if (signal) this.child.kill(signal);
    const timers = [
      setTimeout(() => {
        // The command may be a wrapper script, which passes no signal on.
        signalProcessTree(this.pid, 'SIGKILL', { sparesLeader: true });
        this.child.kill('SIGTERM');
      }, GRACE_MS),
      setTimeout(() => this.child.kill('SIGKILL'), 2 * GRACE_MS),
    ];
    await this.exited;
    timers.forEach(clearTimeout);
    this.child.stdout.destroy();
    this.child.stderr.destroy();
  }
}
