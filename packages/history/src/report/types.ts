import type { TaskSummary } from '@omk-skills/runs';
import type { CheckValues, Doubt, Pause, Remark, ResultDetails, Run, SetAside } from '@omk-skills/schema';
import type { Moment } from '../work/moments.ts';

/** What `omk-skills report --json` prints. A new key needs no new format. */
export interface Report {
  format: 1;
  /** The last run of the chain, whose outcome this is. */
  run_id: string;
  skill: string;
  status: Run['status'];
  phase: string;
  pause?: Pause;
  /** The same, in English. */
  reason?: string;
  waits_for_user: boolean;
  task: string;
  /** What the user said during the work, which is part of the task. */
  remarks: Remark[];
  runs: (Pick<Run, 'run_id' | 'skill' | 'status' | 'phase' | 'iteration' | 'caller'> & {
    started_at: string;
  })[];
  started_at: string;
  /** Absent while it is active. */
  ended_at?: string;
  /** The time of its turns, without pauses and waits for the user. */
  seconds: number;
  worktree?: { path: string; is_gone: boolean; is_older: boolean };
  /** Whether one is done is the model's word. */
  criteria: { text: string; done: boolean; from: string }[];
  todos: { text: string; done: boolean }[];
  /** Those of a plan. Code marks them done. */
  tasks: TaskSummary[];
  artifacts: string[];
  /** Absent when there are no snapshots to compare. */
  files?: { path: string; change: 'added' | 'changed' | 'deleted'; is_output: boolean }[];
  /** Changed while it cannot be told by whom. `other_run` was at work in the same folder. */
  unknown_files?: { path: string; other_run?: string }[];
  /** Changed between the turns, or by commits that git brought in. */
  changed_by_others?: string[];
  /** The repositories, by folder, in which git brought in commits or switched to another. */
  heads_moved?: { path: string; from?: string; to: string }[];
  /** False where git could not be used, so that weakened checks would have gone unseen. */
  has_diff: boolean;
  /** The first snapshot is later than the start. */
  is_partial: boolean;
  /** Files that are no longer as the work left them. Absent when that cannot be told. */
  changed_since?: string[];
  /** Those of them that `undo` has put back. */
  undone?: string[];
  checks: ReportedCheck[];
  reviews: Review[];
  choices: { option: string; at: string }[];
  flags: (Doubt & { cleared?: { role?: string; at: string } })[];
  waivers: Waiver[];
  timeline: Moment[];
}

export interface ReportedCheck {
  name: string;
  run: string;
  /** `stale`: it passed, and files changed before the work ended. */
  result: 'passed' | 'stale' | 'failed' | 'timed-out' | 'could-not-run' | 'not-run';
  /** Why it could not run, such as `not-started` or `sandbox-network`. */
  cause?: string;
  exit_code?: number | null;
  at?: string;
  log?: string;
  /** Absent when it was not run before the work began. */
  passed_before?: boolean;
  is_waived: boolean;
  /** What it wrote to OMK_OUTPUT, in its latest result and before the work. */
  values?: CheckValues;
  baseline?: CheckValues;
  /** Test by test, where the tool's results can be read. The report's `flags` has the doubts. */
  details?: Omit<ResultDetails, 'doubts'>;
  /** Failures that a reviewer called unrelated, or that the user waived by name. Without `failures`, all the old ones. */
  set_aside?: Omit<SetAside, 'check'>[];
}

export interface Review {
  /** The harness that gave it, under `omk-skills run --reviewer`. */
  by?: string;
  role: string;
  verdict: 'approve' | 'reject';
  at: string;
  findings?: string;
}

export type Waiver = { at: string; words?: string } & (
  | { kind: 'check'; check: string }
  | { kind: 'rejection'; role: string }
  | { kind: 'criterion'; text: string }
  | { kind: 'files'; paths: string[] }
);
