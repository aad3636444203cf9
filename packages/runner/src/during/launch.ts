import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command, Round } from '@omk-skills/adapter-kit/headless';
import { signalProcessTree } from '@omk-skills/project/processes';
import spawn from 'cross-spawn';
import split from 'split2';

/** Set for the harness, to a value of that round's own, and so inherited by all that it starts. */
export const ROUND_VARIABLE = 'OMK_ROUND';
const GRACE_MS = 3000;
const POLL_MS = 50;

export interface Launched {
  /** Its exit code, or else the signal or the error that ended it. */
  exited: Promise<number | string>;
  /** Ends it and all that it started, and returns when its last line has been heard. */
  stop(): Promise<void>;
}

export function launch(
  program: string,
  { args, input = '', env, files = [] }: Command,
  { place, scratch }: Pick<Round, 'place' | 'scratch'>,
  hear: (line: string, stream: 'stdout' | 'stderr') => void,
): Launched {
  for (const { path, contents } of files) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), contents);
  }
  const round = randomUUID();
  const child = spawn(program, args, {
    cwd: place.project,
    // Some programs trust PWD over their real folder.
    env: { ...place.env, PWD: place.project, ...env, [ROUND_VARIABLE]: round },
    // Its own group, so that Ctrl-C reaches us alone.
    detached: place.platform !== 'win32',
    windowsHide: true,
  });
  const exited = new Promise<number | string>((resolve) => {
    child
      .on('error', ({ message }) => resolve(message))
      .on('exit', (code, by) => resolve(code ?? String(by)));
  });
  // A write fails only when the process is gone, which `exited` reports.
  child.stdin?.on('error', () => {}).end(input);
  const drained = (['stdout', 'stderr'] as const).map((name) => {
    // Not readline, which in Node 24 also breaks a line at U+2028, where JSON may hold one.
    const lines = child[name]?.pipe(split()).on('data', (line: string) => hear(line, name));
    return lines && once(lines, 'end');
  });

  const signal = (name: NodeJS.Signals | 0): boolean =>
    signalProcessTree(child.pid, name, {
      mark: `${ROUND_VARIABLE}=${round}`,
      hasEnded: (child.exitCode ?? child.signalCode) !== null,
    });
  const kill = (): boolean => signal('SIGKILL');
  process.once('exit', kill);

  async function stop(): Promise<void> {
    const deadline = Date.now() + GRACE_MS;
    for (let isLeft = signal('SIGTERM'); isLeft && Date.now() < deadline; isLeft = signal(0))
      await sleep(POLL_MS);
    kill();
    process.off('exit', kill);
    await Promise.race([Promise.all(drained), sleep(GRACE_MS, undefined, { ref: false })]);
    child.stdout?.destroy();
    child.stderr?.destroy();
  }
  return { exited, stop };
}
