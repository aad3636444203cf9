import type { Context } from '../context.ts';
import type { Host } from '../dialect.ts';
import { logHookError } from '../error-log.ts';
import type { Decision, HookEvent } from '../events.ts';
import { inProject } from '../in-project.ts';
import { findRoot } from '../project/root.ts';
import { isUnwritable, Refusal } from '../refusal.ts';
import { chainOf, frontRun, isOpen } from '../runs/lifecycle.ts';
import { conversationFile } from '../store/paths.ts';
import { onAnswer } from './answer.ts';
import { onGoal } from './goal.ts';
import { isBookkeeping } from './permission.ts';
import { onPrompt } from './prompt.ts';
import { adoptOwnLegacyRun, onCompacted, onSessionStart } from './session.ts';
import { onStop } from './stop.ts';
import { onSubagentStart, onSubagentStop } from './subagent.ts';

export function handleEvent(host: Host, event: HookEvent): Decision {
  if (event.kind === 'shell') return { allow: isBookkeeping(event.command, host.bundleDir) };
  const root = findRoot(event.cwd, (dir) => conversationFile(dir, event.session));
  try {
    const { result, warnings } = inProject(host, root, (context) => dispatch(context, event));
    return warnings.length === 0
      ? result
      : {
          ...result,
          notice: [...warnings.map((warning) => `omk: ${warning}`), result.notice ?? []].flat().join('\n'),
        };
  } catch (error) {
    if (!(error instanceof Refusal)) logHookError(host.dialect.id, error);
    const cause = isUnwritable(error)
      ? `omk cannot write to ${root}/.omk (${(error as NodeJS.ErrnoException).code}). Make that folder writable.`
      : (error as Error).message;
    const context = `[omk] Nothing was started or changed. Tell the user why: ${cause}`;
    return { notice: `omk: ${cause}`, ...(event.kind === 'prompt' ? { context } : {}) };
  }
}

function dispatch(context: Context, event: Exclude<HookEvent, { kind: 'shell' }>): Decision {
  adoptOwnLegacyRun(context, event.session);
  const front = frontRun(context, event.session);
  for (const run of front && isOpen(front) ? chainOf(context, front) : [])
    run.unproven = run.unproven.filter((what) => what !== 'hooks');
  switch (event.kind) {
    case 'session-start':
      return onSessionStart(context, event, front);
    case 'compacted':
      return onCompacted(context, event, front);
    case 'prompt':
      return onPrompt(context, event, front);
    case 'stop':
      return onStop(context, event, front);
    case 'answer':
      return onAnswer(context, event, front);
    case 'subagent-start':
      return onSubagentStart(context, event, front);
    case 'subagent-stop':
      return onSubagentStop(context, event, front);
    case 'goal':
      return onGoal(context, event, front);
  }
}
