import type { Environment } from '../dialect.ts';
import { UsageError } from '../refusal.ts';
import { type Json, parseObject } from '../store/records.ts';

/** Where a command was called from. */
export interface Caller {
  cwd: string;
  env: Environment;
  progress(line: string): void;
  stdin(): string;
  /** Called by the harness itself, where a project's commands must never run. */
  outsideSandbox?: boolean;
}

export interface Invocation extends Caller {
  command: string;
  args: string[];
  runId?: string;
  /** Empty when the harness does not say who is calling. */
  session: string;
}

export const USAGE = `Usage: node omk.cjs COMMAND [--run ID] [--session ID]

  start SKILL [TASK]   start a skill, or take up its run
  read [--json]        show the run, with the instructions for its phase
  write JSON           save fields and to-dos (- reads standard input)
  phase NAME [JSON]    save, then move to another phase
  verify [CHECK...]    run the project's checks and record the results
  wait                 let the turn end, for the user's answer
  block REASON         pause the run at a blocker
  handoff [SKILL]      start the skill that follows a finished run
  cancel               end the run
  hook                 answer one event of the harness, from standard input

Example: node omk.cjs phase verifying --run ralph-1a2b3c4d`;

/** Only `--run` and `--session` are ours: every other flag belongs to the skill being started. */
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
    else throw new UsageError(`--${name} needs a value.`);
  }
  const [command = '', ...args] = words;
  const session = options.session ?? (sessionVariable && caller.env[sessionVariable]) ?? '';
  let input: string | undefined;
  // A step may run twice, and standard input can be read only once.
  return { ...caller, command, args, runId: options.run, session, stdin: () => (input ??= caller.stdin()) };
}

export function jsonArgument({ stdin }: Invocation, words: string[]): Json {
  const [word, ...extra] = words;
  const json =
    word === undefined || extra.length > 0 ? undefined : parseObject(word === '-' ? stdin() : word);
  if (json) return json;
  throw new UsageError(
    `Pass one JSON object in single quotes, such as '{"notes":"text"}', or - to read it from standard input. Got: ${words.join(' ').slice(0, 200)}`,
  );
}
