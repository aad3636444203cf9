import { existsSync } from 'node:fs';
import type { HookEvent } from '@omk-skills/adapter-kit';
import { staysInside } from '@omk-skills/project';
import { conversationFile } from '@omk-skills/project/paths';
import { type ActiveMark, readActiveMark, saveActiveMark } from '@omk-skills/project/user-state';
import type { RunReader } from '@omk-skills/runs';

// A mark outside the project is how we can tell that `.omk/` was removed under an active run.

const LONGEST_TASK = 300;

export function buildActiveMark(runs: RunReader, session: string): ActiveMark | undefined {
  const run = runs.findCurrent(session);
  if (run?.status !== 'active') return undefined;
  const { skill, task, language } = runs.outermost(run);
  return {
    root: runs.project.root,
    skill,
    task: task.length > LONGEST_TASK ? '<task>' : task,
    language,
  };
}

type Event = Exclude<HookEvent, { kind: 'shell' }>;
type Found = { mark: ActiveMark; isLost: boolean } | undefined;

/** The conversation's mark, if it is about this project. To be read before the event writes any state. */
export function markBefore({ session, cwd }: Event): Found {
  const mark = readActiveMark(session);
  if (!mark || !staysInside(mark.root, cwd)) return undefined;
  return { mark, isLost: !existsSync(conversationFile(mark.root, session)) };
}

/** Gives back the mark of a lost run, at the first event whose answer somebody hears. */
export function updateMark(before: Found, event: Event, now: ActiveMark | undefined): ActiveMark | undefined {
  const isHeard = (event.kind === 'prompt' || event.kind === 'stop') && !event.mute;
  if (now || (before && (isHeard || !before.isLost))) saveActiveMark(event.session, now);
  return before?.isLost && isHeard && !now ? before.mark : undefined;
}
