import type { Dialect, Host } from '@omk-skills/adapter-kit';
import { listLayers, openCatalog, readLayer } from '@omk-skills/bundle';
import {
  describeDamage,
  describeError,
  failedCommand,
  formatReply,
  killedVerify,
  MISUSE,
  runningCheck,
  skillList,
  USAGE,
} from '@omk-skills/messages';
import type { CommandOutcome, RunView } from '@omk-skills/messages/data';
import { findRoot } from '@omk-skills/project';
import { conversationFile, runFile } from '@omk-skills/project/paths';
import { concludeVerify, planVerify, runChecks } from '@omk-skills/runs/verify';
import { keepStart } from '@omk-skills/text';
import { Refusal } from '@omk-skills/workflow';
import {
  block,
  cancelRun,
  pauseIfAbandoned,
  pauseIfDue,
  phase,
  read,
  viewAfterRefusal,
  wait,
  write,
} from './commands/bookkeeping.ts';
import { moveBy } from './commands/move.ts';
import { handoff, start } from './commands/start.ts';
import { getOwnedRun, openActiveRun, refuse } from './commands/target.ts';
import { type Context, inProject } from './context.ts';
import { type Caller, type Invocation, parseInvocation, UsageError } from './invocation.ts';
import { readPatchArgument } from './patch.ts';

export interface CommandResult {
  /** 0 done, 1 refused or a check failed, 2 wrong usage. */
  exitCode: number;
  text: string;
  /** The text is a complaint, not a result. */
  isError?: boolean;
}

type Step = (context: Context, onward: boolean) => CommandOutcome;
type Transact = <Result>(work: (context: Context) => Result) => Result;

const MAX_BLOCKER_CHARACTERS = 1000;

/** The model's command line. Never rejects. */
export async function runCommand(host: Host, argv: string[], caller: Caller): Promise<CommandResult> {
  if (['--help', '-h', 'help'].includes(argv[0] ?? '')) return { exitCode: 0, text: USAGE };
  try {
    const invocation = parseInvocation(argv, caller, host.dialect.sessionVariable);
    if (invocation.command === 'skills')
      return { exitCode: 0, text: skillList(openCatalog(listLayers(host, invocation)).packs()) };
    return await execute(host, invocation);
  } catch (error) {
    const isMisuse = error instanceof UsageError || error instanceof Refusal;
    return isMisuse
      ? { exitCode: 2, isError: true, text: `${describeError(error)}\n\n${USAGE}` }
      : { exitCode: 1, isError: true, text: `[omk] ${describeError(error)}` };
  }
}

async function execute(host: Host, invocation: Invocation): Promise<CommandResult> {
  const { dialect, bundleDir } = host;
  const { command, cwd, runId, session } = invocation;
  const step = command === 'verify' ? undefined : prepareStep(invocation);
  const root = findRoot(cwd, (dir) =>
    runId === undefined ? conversationFile(dir, session) : runFile(dir, runId),
  );
  const catalog = openCatalog(listLayers(host, invocation, readLayer(bundleDir).plugin));
  const voice = { harness: dialect, bundleDir, root, findLayer: catalog.findLayer };
  const transact: Transact = (work) => {
    const { result, damage } = inProject(root, { catalog, harness: dialect }, work);
    for (const warning of describeDamage(damage)) invocation.progress(warning);
    return result;
  };
  try {
    const outcome = step
      ? asFarAsItGoes(transact, invocation, step)
      : await verify(transact, invocation, dialect);
    const hasFailed =
      outcome.kind === 'out-of-time' ||
      (outcome.kind === 'verified' && outcome.executed.some(({ exitCode }) => exitCode !== 0));
    return { exitCode: hasFailed ? 1 : 0, text: formatReply(voice, outcome) };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    if (error instanceof Refusal && error.problem.kind === 'no-such-check') throw error;
    const view = error instanceof Refusal ? viewIfAny(transact, invocation) : undefined;
    return { exitCode: 1, isError: true, text: failedCommand(voice, error, view) };
  }
}

function prepareStep(invocation: Invocation): Step {
  const { command, args } = invocation;
  const [first, ...rest] = args;
  const misuse = (text: string): never => {
    throw new UsageError(text);
  };
  switch (command) {
    case 'start': {
      const name = first || misuse(MISUSE.skill);
      return (context) => start(context, invocation, name, rest.join(' '));
    }
    case 'read':
      return (context) => read(context, invocation, args.includes('--json'));
    case 'write': {
      const patch = readPatchArgument(invocation, args);
      return (context) =>
        pauseIfDue(context, invocation) ??
        write(context, invocation, patch(getOwnedRun(context.runs, invocation)));
    }
    case 'phase': {
      const to = first || misuse(MISUSE.phase);
      const patch = rest.length > 0 ? readPatchArgument(invocation, rest) : undefined;
      return (context, onward) =>
        pauseIfAbandoned(context, invocation) ??
        phase(context, { ...invocation, onward }, to, patch?.(getOwnedRun(context.runs, invocation)));
    }
    case 'wait':
      return (context) => wait(context, invocation);
    case 'block': {
      const why = args.join(' ').replace(/\s+/g, ' ').trim() || misuse(MISUSE.blocker);
      return (context) => block(context, invocation, keepStart(why, MAX_BLOCKER_CHARACTERS));
    }
    case 'handoff':
      return (context) => handoff(context, invocation, first);
    case 'cancel':
      return (context) => cancelRun(context, invocation);
    default:
      return misuse(MISUSE.command(command));
  }
}

async function verify(transact: Transact, invocation: Invocation, harness: Dialect): Promise<CommandOutcome> {
  if (invocation.outsideSandbox) refuse({ kind: 'verify-outside-shell' });
  const words = invocation.args.flatMap((word) =>
    word.startsWith('--only=') ? ['--only', word.slice('--only='.length)] : word,
  );
  const names = words.includes('--only') ? words.slice(0, words.indexOf('--only')) : words;
  const only = words.slice(names.length).filter((word) => word !== '--only' && word.trim() !== '');
  if (words.includes('--only') && only.length === 0) throw new UsageError(MISUSE.only);
  const plan = transact((context) => {
    const paused = pauseIfDue(context, invocation);
    if (paused) return paused;
    const run = openActiveRun(context.runs, invocation, { runsChecks: true });
    return planVerify(context.runs, run.run_id, names, only);
  });
  if ('kind' in plan) return plan;
  const began = Date.now();
  // A signal ends the process in the middle of a check.
  const sayWhy = (): void => invocation.progress(killedVerify(Date.now() - began, harness));
  process.once('exit', sayWhy);
  const executed = await runChecks(plan, invocation.env, ({ run }) =>
    invocation.progress(runningCheck(run)),
  ).finally(() => process.off('exit', sayWhy));
  return asFarAsItGoes(transact, invocation, (context, onward) => {
    const event = concludeVerify(context.runs, plan, executed);
    const moved = moveBy(context, plan.run.run_id, event, onward && only.length === 0);
    const detailed = executed.map((one, index) => ({ ...one, details: event.results[index]?.details }));
    return {
      kind: 'verified',
      executed: detailed,
      only,
      edited: event.edited,
      joined: plan.joined,
      ...moved,
    };
  });
}

/** A refusal undoes the whole step, so one that came of going onward must not cost what was asked for first. */
function asFarAsItGoes(transact: Transact, { onward }: Invocation, step: Step): CommandOutcome {
  try {
    return transact((context) => step(context, onward));
  } catch (error) {
    if (!onward || !(error instanceof Refusal)) throw error;
    return transact((context) => step(context, false));
  }
}

function viewIfAny(transact: Transact, invocation: Invocation): RunView | undefined {
  try {
    return transact((context) => viewAfterRefusal(context, invocation));
  } catch {
    // The refusal itself says what is wrong with the run.
    return undefined;
  }
}
