import type { Run } from '@omk-skills/schema';
import { diffStart } from '@omk-skills/workflow';
import { getStartTime } from './chain.ts';

export type MomentKind =
  'start' | 'phase' | 'checks-passed' | 'checks-failed' | 'paused' | 'resumed' | 'cancelled';

/** Something that happened in a run. It has a snapshot if one was taken of the place where the run ended up. */
export interface Moment {
  at: string;
  kind: MomentKind;
  skill: string;
  phase?: string;
  snapshot?: string;
}

const NOTES = ['paused', 'resumed', 'cancelled'] as const;

/** A called run shares its caller's `start_tree`. */
export function getStartSnapshot(run: Run): string {
  return (run.caller && !run.worktree?.step && run.history[0]?.tree) || diffStart(run);
}

export function listMoments(runs: Run[]): Moment[] {
  // A caller and the run that it calls each have a copy of these.
  const verifications = new Map(runs.flatMap(listVerifications).map((moment) => [moment.at, moment]));
  const starts = runs
    .filter(({ caller }) => !caller)
    .map(
      (run): Moment => ({
        at: getStartTime(run),
        kind: 'start',
        skill: run.skill,
        snapshot: getStartSnapshot(run),
      }),
    );
  const own = (run: Run): Moment[] => [
    ...starts.filter(({ at, skill }) => at === getStartTime(run) && skill === run.skill),
    ...listSteps(run).filter(({ kind }) => kind === 'phase' || !run.caller),
  ];
  return [...verifications.values(), ...runs.flatMap(own)].sort(
    (a, b) => Date.parse(a.at) - Date.parse(b.at),
  );
}

export function listSteps({ history, skill, worktree }: Run): Moment[] {
  return history.flatMap(({ at, phase, note, tree }, step): Moment[] => {
    const kind = note === undefined ? 'phase' : NOTES.find((one) => note.startsWith(one));
    const snapshot = step >= (worktree?.step ?? 0) ? tree : undefined;
    return kind ? [{ at, kind, skill, phase, snapshot }] : [];
  });
}

function listVerifications(run: Run): Moment[] {
  const { evidence, history, skill, worktree } = run;
  const movedAfter = (worktree && history[worktree.step - 1]?.at) ?? '';
  return (evidence.verifications ?? [])
    .filter(({ at }) => at >= getStartTime(run) && at <= (run.completed_at ?? at))
    .map(({ at, tree, passed }) => ({
      at,
      kind: passed ? 'checks-passed' : 'checks-failed',
      skill,
      snapshot: !worktree || (at > movedAfter && tree !== run.start_tree) ? tree : undefined,
    }));
}
