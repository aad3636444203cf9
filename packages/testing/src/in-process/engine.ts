import { spawnSync } from 'node:child_process';
import type { Decision, EventBody, Host } from '@omk-skills/adapter-kit';
import type { Sandbox } from '@omk-skills/adapter-kit/driver';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import * as engine from '@omk-skills/hooks/engine';
import { decide } from '@omk-skills/hooks/launcher';
import { findBash } from '@omk-skills/project/programs';
import { exitReport, splitWords, withoutExitReport } from '../command-line.ts';

const SHELL_TIMEOUT_MS = 120_000;
const NEEDS_BASH = 'A `shell` step needs bash, and none was found. On Windows, Git for Windows has it.';

/** The runtime and the shell, as one conversation in a sandbox reaches them. */
export class Engine {
  constructor(
    private readonly host: Host,
    private readonly sandbox: Sandbox,
    private readonly session: string,
  ) {}

  report(body: EventBody, mute = false): Promise<Decision> {
    const event = { session: this.session, cwd: this.sandbox.project, mute, ...body };
    return this.inSandbox(() => decide(this.host, event, () => engine));
  }

  /** An omk command goes straight to the engine, which spares a start of Node. */
  async shell(line: string): Promise<string> {
    const { project: cwd, env } = this.sandbox;
    const [program, script, ...args] = splitWords(withoutExitReport(line));
    if (program !== 'node' || !script?.endsWith(`/${BUNDLE_PATHS.launcher}`)) {
      const bash = findBash(env);
      if (!bash) throw new Error(NEEDS_BASH);
      const { stdout, stderr, error } = spawnSync(bash, ['-c', line], {
        cwd,
        env,
        encoding: 'utf8',
        timeout: SHELL_TIMEOUT_MS,
        maxBuffer: Number.POSITIVE_INFINITY,
      });
      if ((error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT') throw new Error(NEEDS_BASH);
      return error ? error.message : stdout + stderr;
    }
    const lines: string[] = [];
    const caller = { cwd, env, progress: (text: string) => lines.push(text), stdin: () => '' };
    const { text, exitCode } = await this.inSandbox(() => engine.runCommand(this.host, args, caller));
    return [...lines, text, exitReport(exitCode)].join('\n');
  }

  /** The engine reads HOME and more from the process, and must see the sandbox's. */
  private async inSandbox<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const real = process.env;
    process.env = { ...this.sandbox.env };
    try {
      return await work();
    } finally {
      process.env = real;
    }
  }
}
