import { CANCEL_SKILL } from '@omk-skills/bundle';
import type { HookOutcome, HookResult } from '@omk-skills/messages/data';
import { findReserved, isOpenedByDriver } from '@omk-skills/runs/driving';
import { findChosenOption } from '@omk-skills/runs/replies';
import { findConfigProblem } from '@omk-skills/runs/verify';
import type { Run } from '@omk-skills/schema';
import { isOpen, listTurns, needs } from '@omk-skills/workflow';
import type { Context } from '../context.ts';
import { listChecks } from '../view.ts';
import { onCommand } from './command.ts';
import { markHaltDue } from './goal.ts';
import { describeOwner, introduceRun } from './introduce.ts';
import type { Prompt } from './read-event.ts';
import { onPlainPrompt } from './reply.ts';
import { stopByWord } from './stop-word.ts';
import { giveUpOnSubagents } from './subagent.ts';

export function onPrompt(context: Context, prompt: Prompt, found: Run | undefined): HookResult {
  const { runs } = context;
  if (prompt.queued) return { outcome: onQueued(context, prompt, found) };
  const conversation = runs.conversation(prompt.session);
  delete conversation.halt_due;
  delete conversation.stopped_in;
  const steering = prompt.steering ?? (prompt.turn !== undefined && prompt.turn === conversation.turn);
  const goesOn = (steering || !prompt.typed) && found && !listTurns(found).at(-1)?.to;
  const run = found && runs.send(found.run_id, { kind: goesOn ? 'turn-seen' : 'turn-began' }).run;
  // A harness's own notification, such as a subagent's report, is not the user speaking.
  const result: HookResult = prompt.typed
    ? answer(context, { ...prompt, steering }, run)
    : { outcome: { kind: 'nothing' } };
  conversation.turn = runs.find(conversation.front)?.status === 'active' ? prompt.turn : undefined;
  const current = runs.findCurrent(prompt.session);
  const checkList = current?.checks_corrected_at === runs.now && listChecks(context, current);
  if (checkList) return { ...result, corrected: { run: current, checkList } };
  const usesChecks =
    prompt.typed && current?.status === 'active' && needs(runs.judge(current).machine, 'checks');
  const problem = usesChecks && findConfigProblem(runs.project);
  return problem ? { ...result, faultyConfig: { run: current, problem } } : result;
}

function onQueued(context: Context, { stop, command }: Prompt, run: Run | undefined): HookOutcome {
  const wanted = command?.skill === CANCEL_SKILL && command.form !== 'phrase' ? 'cancel' : stop;
  if (!wanted || !run || !isOpen(run)) return { kind: 'nothing' };
  stopByWord(context, run, wanted);
  markHaltDue(context, run);
  return { kind: 'nothing' };
}

function answer(context: Context, prompt: Prompt, run: Run | undefined): HookResult {
  const { runs } = context;
  const reserved = findReserved(runs, process.env);
  if (reserved) return { outcome: attach(context, prompt, reserved) };
  // Somebody has taken the run meanwhile, and these words are not the user's wish to take it back.
  if (!run && isOpenedByDriver(process.env) && prompt.command?.wants === 'continue')
    return { outcome: { kind: 'nothing' } };

  const conversation = runs.conversation(prompt.session);
  const isActive = run?.status === 'active';
  const picksOption =
    isActive && prompt.command?.skill !== CANCEL_SKILL && findChosenOption(runs, run, prompt.typed);
  // In the middle of a run, a phrase is part of the user's answer. Only a name changes course.
  const isOff = prompt.command?.form === 'phrase' && (isActive || runs.project.config().phrases === false);
  const command = picksOption || isOff ? undefined : prompt.command;
  const ruledOut = picksOption ? [] : prompt.mentioned.filter((skill) => prompt.loaded.includes(skill));
  conversation.ruled_out = [...ruledOut];
  if (!prompt.steering) giveUpOnSubagents(conversation);

  const stop = picksOption && prompt.stop === 'pause' ? undefined : prompt.stop;
  const unclear = command || picksOption ? [] : prompt.unclear;
  if (stop && run && isOpen(run)) return { outcome: stopByWord(context, run, stop), ruledOut, unclear };
  const outcome = command ? onCommand(context, prompt, command, run) : onPlainPrompt(context, prompt, run);
  return { outcome, ruledOut, unclear };
}

/** The first prompt of a conversation that `omk-skills run` has opened. Its words do not matter. */
function attach(context: Context, prompt: Prompt, reserved: Run): HookOutcome {
  const { runs } = context;
  const run = runs.attach(reserved.run_id, describeOwner(context, prompt));
  const resumed = run.history.some(({ note }) => note === 'resumed');
  return introduceRun(context, prompt, run, { skill: runs.outermost(run).skill, resumed, typedNow: false });
}
