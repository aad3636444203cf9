import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { shortHash } from '../hash.ts';
import { judgedNow } from '../machine/judged.ts';

const DEFAULT_IDLE_MINUTES = 240;

/** Notes where the run stands, and says whether that differs from the last note. */
export function markProgress({ project }: Context, run: Run): boolean {
  const mark = shortHash(JSON.stringify([judgedNow(run, project), run.phase, run.todos, run.fields]));
  const moved = mark !== run.progress_mark;
  run.progress_mark = mark;
  return moved;
}

export function isIdle(
  { project, now }: Pick<Context, 'project' | 'now'>,
  { updated_at }: Pick<Run, 'updated_at'>,
): boolean {
  return (
    Date.parse(now) - Date.parse(updated_at) > (project.config().idleMinutes ?? DEFAULT_IDLE_MINUTES) * 60_000
  );
}
