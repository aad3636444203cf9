import type { HookOutcome, HookResult } from '@omk-skills/messages/data';
import { catchUp } from '@omk-skills/runs';
import { pauseIfDriverIsGone } from '@omk-skills/runs/driving';
import { adoptLegacyRun } from '@omk-skills/runs/start';
import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { onAction, onGoal, onGoalGoesOn } from './goal.ts';
import { onPrompt } from './prompt.ts';
import type { OtherEvent, ReadEvent } from './read-event.ts';
import { onAnswer } from './reply.ts';
import { onCompacted, onSessionStart } from './session.ts';
import { onStop } from './stop.ts';
import { onDelegation, onSubagentError, onSubagentStart, onSubagentStop } from './subagent.ts';

export function dispatch(context: Context, event: ReadEvent): HookResult {
  if (event.kind === 'compacted' || event.kind === 'session-start')
    delete context.runs.conversation(event.session).told;
  const run = openRun(context, event);
  const result =
    event.kind === 'prompt' ? onPrompt(context, event, run) : { outcome: onOther(context, event, run) };
  noteTranscript(context, event);
  return result;
}

/** A terminal, or another conversation, may have to know when this one was last at work. */
function noteTranscript({ runs, harness }: Context, event: ReadEvent): void {
  const conversation = runs.conversation(event.session);
  if (event.kind === 'prompt' && conversation.front)
    conversation.transcript = harness.findTranscript?.(event, process.env);
}

/** The conversation's run, brought up to date. */
function openRun({ runs }: Context, { session, workDir, cwd }: ReadEvent): Run | undefined {
  adoptLegacyRun(runs, session);
  const current = runs.openCurrent(session);
  const found = current && pauseIfDriverIsGone(runs, current);
  const run = found?.unproven.includes('hooks') ? runs.send(found.run_id, { kind: 'hook-ran' }).run : found;
  return run?.status === 'active' ? catchUp(runs, run.run_id, workDir ?? cwd) : run;
}

function onOther(context: Context, event: OtherEvent, run: Run | undefined): HookOutcome {
  switch (event.kind) {
    case 'session-start':
      return onSessionStart(context, event, run);
    case 'compacted':
      return onCompacted(context, event, run);
    case 'stop':
      return onStop(context, event, run);
    case 'interrupted':
      if (run) context.runs.send(run.run_id, { kind: 'turn-ended' });
      return { kind: 'nothing' };
    case 'answer':
      // The user may have edited files while the question was open.
      return onAnswer(context, event, run && context.runs.send(run.run_id, { kind: 'turn-began' }).run);
    case 'action':
      return onAction(context, event, run);
    case 'delegation':
      return onDelegation(context, event, run);
    case 'subagent-start':
      return onSubagentStart(context, event, run);
    case 'subagent-stop':
      return onSubagentStop(context, event, run);
    case 'subagent-error':
      return onSubagentError(context, event);
    case 'goal':
      return onGoal(context, event, run);
    case 'goal-goes-on':
      return onGoalGoesOn(context, event, run);
  }
}
