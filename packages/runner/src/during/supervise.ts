import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command, Failure, Round } from '@omk-skills/adapter-kit/headless';
import { discard } from '@omk-skills/project/file-changes';
import { launch } from './launch.ts';

export const TICK_MS = 500;
const KEPT_ERROR_LINES = 5;

export interface Supervisor<Cut> {
  /** Says whether the line meant something. */
  hear(line: string, stream: 'stdout' | 'stderr'): boolean;
  /** Why the program has to end now, if it has to. Asked at each tick, and after each line that meant something. */
  look(): Cut | undefined;
}

export type ProgramEnd<Cut> =
  | { cut: Cut }
  /** `exit` is its code, or else the signal or the error that ended it. `crash` says so, unless that is 0. */
  | { exit: number | string; crash?: Failure };

/** Runs a program until it exits or is cut short, and leaves no process of it. */
export async function supervise<Cut>(
  program: string,
  command: Command,
  where: Pick<Round, 'place' | 'scratch'>,
  supervisor: Supervisor<Cut>,
): Promise<ProgramEnd<Cut>> {
  let look = (): void => {};
  const cutShort = new Promise<{ cut: Cut }>((resolve, reject) => {
    look = () => {
      try {
        const cut = supervisor.look();
        if (cut) resolve({ cut });
      } catch (error) {
        reject(error);
      }
    };
  });
  let errorLines: string[] = [];
  const running = launch(program, command, where, (line, stream) => {
    if (supervisor.hear(line, stream)) look();
    else if (stream === 'stderr' && line.trim()) errorLines = [...errorLines, line].slice(-KEPT_ERROR_LINES);
  });
  const timer = setInterval(look, TICK_MS);
  const end = await Promise.race([running.exited, cutShort]).finally(() => {
    clearInterval(timer);
    return running.stop();
  });
  if (typeof end === 'object') return end;
  const how = `${program}: ${typeof end === 'number' ? `exit ${end}` : end}`;
  const crash: Failure = { kind: 'other', message: [how, ...errorLines].join('\n') };
  return { exit: end, crash: end === 0 ? undefined : crash };
}

export async function withScratch<Result>(use: (scratch: string) => Promise<Result>): Promise<Result> {
  const scratch = mkdtempSync(join(tmpdir(), 'omk-run-'));
  try {
    return await use(scratch);
  } finally {
    discard(scratch);
  }
}
