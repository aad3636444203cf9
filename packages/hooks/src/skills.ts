import type { Skill } from '@omk-skills/bundle';
import type { Cancellation, Context, PlainSkill } from '@omk-skills/runs';
import { cancel, placeArtifacts, viewRun } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { isOpen } from '@omk-skills/workflow';

// The skills that start no run, whether the user or the model asks for them.

const MAX_LISTED = 5;

export function plainSkill(context: Context, skill: Skill, task: string, session: string): PlainSkill {
  const path =
    skill.handoff && placeArtifacts(context, task, { handoff: { path: skill.handoff } }).artifacts.handoff;
  if (path?.startsWith('.omk/')) context.store.records.claimFolder();
  return { kind: 'plain-skill', skill, task, session, path, withSkill: true };
}

export function cancelSkill(context: Context, run: Run | undefined): Cancellation {
  const { store } = context;
  if (run) cancel(context, run);
  if (run?.status === 'cancelled') return { kind: 'cancelled', view: viewRun(context, run) };
  const open = store.summaries().filter(isOpen).slice(0, MAX_LISTED);
  return {
    kind: 'nothing-cancelled',
    openRuns: open.flatMap(({ run_id }) => store.run(run_id)?.run_id ?? []),
  };
}
