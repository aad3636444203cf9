import type { Context, HookOutcome, HookResult } from '@omk-skills/runs';
import { adoptOwnLegacyRun, catchUp, chainOf, currentRun } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { isOpen } from '@omk-skills/workflow';
import { onGoal } from './goal.ts';
import { onPrompt } from './prompt.ts';
import type { OtherEvent, ReadEvent } from './read-event.ts';
import { onAnswer } from './reply.ts';
import { onCompacted, onSessionStart } from './session.ts';
import { onStop } from './stop.ts';
import { onSubagentError, onSubagentStart, onSubagentStop } from './subagent.ts';

export function dispatch(context: Context, event: ReadEvent): HookResult {
  adoptOwnLegacyRun(context, event.session);
  const run = currentRun(context, event.session);
  if (event.kind === 'compacted' || event.kind === 'session-start')
    delete context.store.conversation(event.session).told;
  for (const one of run && isOpen(run) ? chainOf(context, run) : [])
    one.unproven = one.unproven.filter((what) => what !== 'hooks');
  if (run?.status === 'active') catchUp(context, run, event.workDir ?? event.cwd);
  return event.kind === 'prompt' ? onPrompt(context, event, run) : { outcome: onOther(context, event, run) };
}

function onOther(context: Context, event: OtherEvent, run: Run | undefined): HookOutcome {
  switch (event.kind) {
    case 'session-start':
      return onSessionStart(context, event, run);
    case 'compacted':
      return onCompacted(context, event, run);
    case 'stop':
      return onStop(context, event, run);
    case 'answer':
      return onAnswer(context, event, run);
    case 'subagent-start':
      return onSubagentStart(context, event, run);
    case 'subagent-stop':
      return onSubagentStop(context, event, run);
    case 'subagent-error':
      return onSubagentError(context, event);
    case 'goal':
      return onGoal(context, event, run);
  }
}
