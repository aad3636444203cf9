import { CANCEL_SKILL } from '@omk-skills/bundle';
import type { Context, HookResult } from '@omk-skills/runs';
import { chainOf, findChosenOption, send } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { isOpen } from '@omk-skills/workflow';
import { onCommand } from './command.ts';
import type { Prompt } from './read-event.ts';
import { onPlainPrompt } from './reply.ts';
import { stopByWord } from './stop-word.ts';

export function onPrompt(context: Context, prompt: Prompt, run: Run | undefined): HookResult {
  const conversation = context.store.conversation(prompt.session);
  const steering = prompt.steering ?? (prompt.turn !== undefined && prompt.turn === conversation.turn);
  for (const one of run?.idle_tree ? chainOf(context, run) : []) send(context, one, { kind: 'turn-began' });
  // A harness's own notification, such as a subagent's report, is not the user speaking.
  const result: HookResult = prompt.typed
    ? answer(context, { ...prompt, steering }, run)
    : { outcome: { kind: 'nothing' } };
  conversation.turn = context.store.run(conversation.front)?.status === 'active' ? prompt.turn : undefined;
  return result;
}

function answer(context: Context, prompt: Prompt, run: Run | undefined): HookResult {
  const conversation = context.store.conversation(prompt.session);
  const isActive = run?.status === 'active';
  const picksOption =
    isActive && prompt.command?.skill !== CANCEL_SKILL && findChosenOption(context, run, prompt.typed);
  // In the middle of a run, a phrase is part of the user's answer. Only a name changes course.
  const isOff = prompt.command?.form === 'phrase' && (isActive || context.project.config().phrases === false);
  const command = picksOption || isOff ? undefined : prompt.command;
  const ruledOut = picksOption ? [] : prompt.mentioned.filter((skill) => prompt.loaded.includes(skill));
  conversation.ruled_out = [...ruledOut];
  // A subagent that failed, or was interrupted with its turn, never reports its stop.
  if (!prompt.steering) conversation.subagents = [];

  const stop = picksOption && prompt.stop === 'pause' ? undefined : prompt.stop;
  const outcome =
    stop && run && isOpen(run)
      ? stopByWord(context, run, stop)
      : command
        ? onCommand(context, prompt, command, run)
        : onPlainPrompt(context, prompt, run);
  return { outcome, ruledOut, unclear: command || picksOption ? [] : prompt.unclear };
}
