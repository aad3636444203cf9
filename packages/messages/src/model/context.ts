import type { Wording } from '@omk-skills/adapter-kit';
import type { Catalog } from '@omk-skills/bundle';
import type { Run } from '@omk-skills/schema';
import { runtimeCommand } from './shell.ts';

/** To whom a message is written. */
export interface MessageContext {
  harness: Wording;
  bundleDir: string;
  root: string;
  /** The bundle of a skill, which has its roles and the launcher for its commands. */
  findLayer?: Catalog['findLayer'];
}

/** The same, about one run. */
export interface RunMessageContext {
  run: Run;
  /** A command of this run, in full. */
  command(words: string): string;
  harness: Pick<Wording, 'role' | 'remedies' | 'moreTime'>;
}

export function focusOnRun({ harness, bundleDir, findLayer }: MessageContext, run: Run): RunMessageContext {
  const { plugin, dir = bundleDir } = findLayer?.(run.skill) ?? {};
  return {
    run,
    harness: { ...harness, role: (name) => harness.role(name, plugin) },
    command: (words) => `${runtimeCommand(dir)} ${words} --run ${run.run_id}`,
  };
}

/** The same with short commands, for a model that has been told what they stand for. */
export function shortenCommands(context: RunMessageContext): RunMessageContext {
  return { ...context, command: (words) => `omk.cjs ${words}` };
}
