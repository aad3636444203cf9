import type { Skill } from '@omk-skills/bundle';
import type { Cancellation, PlainSkill } from '@omk-skills/messages/data';
import { placeArtifacts } from '@omk-skills/runs/start';
import type { Run } from '@omk-skills/schema';
import { isOpen } from '@omk-skills/workflow';
import type { Context } from './context.ts';
import { viewRun } from './view.ts';

// The skills that start no run, whether the user or the model asks for them.

const MAX_LISTED = 5;

export function plainSkill(context: Context, skill: Skill, task: string, session: string): PlainSkill {
  const path =
    skill.handoff &&
    placeArtifacts(context.runs, { task }, { handoff: { path: skill.handoff } }).artifacts.handoff;
  if (path?.startsWith('.omk/')) context.runs.claimFolder();
  return { kind: 'plain-skill', skill, task, session, path, withSkill: true };
}

export function cancelSkill(context: Context, target: Run | undefined): Cancellation {
  const { runs } = context;
  const run = target && runs.send(target.run_id, { kind: 'cancel' }).run;
  if (run?.status === 'cancelled') return { kind: 'cancelled', view: viewRun(context, run) };
  const open = runs.list().filter(isOpen).slice(0, MAX_LISTED);
  return {
    kind: 'nothing-cancelled',
    openRuns: open.flatMap(({ run_id }) => runs.find(run_id)?.run_id ?? []),
  };
}
