import type { Context } from '../context.ts';
import type { Host } from '../dialect.ts';
import { inProject } from '../in-project.ts';
import { findRoot } from '../project/root.ts';
import { isUnwritable, Refusal, UsageError } from '../refusal.ts';
import { conversationFile, runFile } from '../store/paths.ts';
import { block, cancelRun, phase, read, wait, write } from './bookkeeping.ts';
import { type Caller, type Invocation, parseInvocation, USAGE } from './invocation.ts';
import { reply } from './reply.ts';
import { handoff, start } from './start.ts';
import { findTarget } from './target.ts';
import { verify } from './verify.ts';

export interface CommandResult {
  /** 0 done, 1 refused or a check failed, 2 wrong usage. */
  exitCode: number;
  text: string;
  /** The text is a complaint, not a result. */
  isError?: boolean;
}

const STEPS = new Map<string, (context: Context, invocation: Invocation) => string>(
  Object.entries({ start, read, write, phase, wait, block, handoff, cancel: cancelRun }),
);

/** The model's command line. Never rejects. */
export async function runCommand(host: Host, argv: string[], caller: Caller): Promise<CommandResult> {
  if (['--help', '-h', 'help'].includes(argv[0] ?? '')) return { exitCode: 0, text: USAGE };
  try {
    return await execute(host, parseInvocation(argv, caller, host.dialect.sessionVariable));
  } catch (error) {
    if (error instanceof UsageError)
      return { exitCode: 2, isError: true, text: `${error.message}\n\n${USAGE}` };
    return { exitCode: 1, isError: true, text: `[omk] ${(error as Error).message}` };
  }
}

async function execute(host: Host, invocation: Invocation): Promise<CommandResult> {
  const { command, cwd, runId, session } = invocation;
  const step = STEPS.get(command);
  if (!step && command !== 'verify')
    throw new UsageError(command ? `There is no command "${command}".` : 'Name a command.');
  const root = findRoot(cwd, (dir) =>
    runId === undefined ? conversationFile(dir, session) : runFile(dir, runId),
  );
  try {
    if (!step) return await verify(host, root, invocation);
    const { result, warnings } = inProject(host, root, (context) => step(context, invocation));
    for (const warning of warnings) invocation.progress(`Warning: ${warning}`);
    return { exitCode: 0, text: result };
  } catch (error) {
    if (error instanceof Refusal)
      throw new Refusal(
        `Refused, and nothing was changed. ${error.message}${whereItStands(host, root, invocation)}`,
      );
    if (!isUnwritable(error)) throw error;
    const remedy = host.dialect.remedies?.writes?.(root) ?? 'Make that folder writable.';
    throw new Refusal(
      `${root}/.omk cannot be written from here (${(error as NodeJS.ErrnoException).code}). Stop, and tell the user: ${remedy}`,
    );
  }
}

function whereItStands(host: Host, root: string, invocation: Invocation): string {
  try {
    return inProject(host, root, (context) => {
      const run = findTarget(context, invocation);
      const isOwn = run && (!invocation.session || run.session_id === invocation.session);
      return isOwn ? `\n\n${reply(context, run)}` : '';
    }).result;
  } catch {
    // The refusal itself has already said what is wrong with the run.
    return '';
  }
}
