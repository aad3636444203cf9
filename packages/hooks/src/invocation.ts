import { MISUSE } from '@omk-skills/messages';
import type { Environment } from '@omk-skills/project';

/** A command line that makes no sense. */
export class UsageError extends Error {}

/** Where a command was called from. */
export interface Caller {
  cwd: string;
  env: Environment;
  progress(line: string): void;
  /** In place of the process's own standard input. */
  stdin?(): string;
  /** Called by the harness itself, where a project's commands must never run. */
  outsideSandbox?: boolean;
}

export interface Invocation extends Caller {
  command: string;
  args: string[];
  runId?: string;
  /** Empty when the harness does not say who is calling. */
  session: string;
  onward: boolean;
}

const MOVING_COMMANDS = ['phase', 'verify'];

/** Only `--run` and `--session` are ours everywhere: any other flag of `start` belongs to the skill. */
export function parseInvocation(
  argv: string[],
  caller: Caller,
  sessionVariable: string | undefined,
): Invocation {
  const words: string[] = [];
  const options: Record<string, string> = {};
  for (let index = 0; index < argv.length; index++) {
    const word = argv[index] ?? '';
    const [, name, inline] = /^--(run|session)(?:=(\S*))?$/.exec(word) ?? [];
    const value = name && (inline ?? argv[++index]);
    if (!name) words.push(word);
    else if (value) options[name] = value;
    else throw new UsageError(MISUSE.value(name));
  }
  const [command = '', ...rest] = words;
  const args = MOVING_COMMANDS.includes(command) ? rest.filter((word) => word !== '--onward') : rest;
  const session = options.session ?? (sessionVariable && caller.env[sessionVariable]) ?? '';
  return { ...caller, command, args, runId: options.run, session, onward: args.length < rest.length };
}
