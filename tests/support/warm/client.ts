// Talks to server.cjs through named pipes, which a test can wait on without `await`. It ends when they close.
import { execFileSync, spawn } from 'node:child_process';
import {
  appendFileSync,
  closeSync,
  openSync,
  readFileSync,
  readSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { lastingDir } from '../scratch.ts';

export interface Command {
  argv: string[];
  cwd: string;
  env: Record<string, string | undefined>;
  input?: string;
}

export interface Ended {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** No command lasts long enough to gain from the optimising compiler. */
const V8_FLAGS = ['--no-opt', '--always-sparkplug', '--min-semi-space-size=8'];

export class WarmProcess {
  isGone = false;
  readonly #dir = lastingDir('warm-');
  readonly #requests: number;
  readonly #replies: number;

  constructor() {
    execFileSync('mkfifo', ['requests', 'replies'], { cwd: this.#dir });
    writeFileSync(join(this.#dir, 'stdin'), '');
    const stdio = [this.#open('stdin', 'r'), this.#open('stdout', 'a'), this.#open('stderr', 'a')];
    const args = [...V8_FLAGS, join(import.meta.dirname, 'server.cjs'), this.#dir];
    spawn(process.execPath, args, { env: {}, stdio }).unref();
    for (const descriptor of stdio) closeSync(descriptor);
    this.#requests = this.#open('requests', 'w');
    this.#replies = this.#open('replies', 'r');
  }

  run({ argv, cwd, env, input = '' }: Command): Ended {
    appendFileSync(join(this.#dir, 'stdin'), input);
    writeFileSync(join(this.#dir, 'command.json'), JSON.stringify({ argv, cwd, env }));
    writeSync(this.#requests, '\n');
    // One that a signal has ended says nothing.
    const { status = null, isGone = true } = JSON.parse(this.#readReply() || '{}');
    this.isGone = isGone;
    if (isGone) {
      // Its handlers of `exit` may still be at work, until the pipe closes.
      this.#readReply();
      for (const descriptor of [this.#requests, this.#replies]) closeSync(descriptor);
    }
    return { status, stdout: this.#takeOutput('stdout'), stderr: this.#takeOutput('stderr') };
  }

  #open(name: string, flags: string): number {
    return openSync(join(this.#dir, name), flags);
  }

  #readReply(): string {
    const buffer = Buffer.alloc(100);
    return buffer.toString('utf8', 0, readSync(this.#replies, buffer));
  }

  #takeOutput(name: string): string {
    const text = readFileSync(join(this.#dir, name), 'utf8');
    truncateSync(join(this.#dir, name));
    return text;
  }
}
