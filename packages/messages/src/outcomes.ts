import type { Skill } from '@omk-skills/bundle';
import type { ProjectProblem } from '@omk-skills/project';
import type { Brief } from '@omk-skills/runs/review';
import type { Executed } from '@omk-skills/runs/verify';
import type { ResultDetails, Run } from '@omk-skills/schema';
import type { Cautions, CheckList, RunSummary, RunView } from './views.ts';

// What a step did, as data. The rest of this package finds the words.

/** A skill without a workflow has no run: it is delivered, with what it declares, and that is all. */
export interface PlainSkill {
  kind: 'plain-skill';
  skill: Skill;
  task: string;
  session: string;
  /** Where it is to write its result. */
  path?: string;
  withSkill: boolean;
  /** The task is in the prompt being answered, so it need not be treated as stored data. */
  typedNow?: boolean;
}

export type Cancellation =
  { kind: 'cancelled'; view: RunView } | { kind: 'nothing-cancelled'; openRuns: string[] };

export type HookOutcome =
  | { kind: 'nothing' }
  | PlainSkill
  | Cancellation
  | {
      kind: 'started';
      skill: string;
      view: RunView;
      resumed: boolean;
      withSkill: boolean;
      typedNow: boolean;
      checkList?: CheckList;
      cautions: Cautions;
    }
  | { kind: 'skill-status'; skill: string; view?: RunView }
  | { kind: 'skill-help'; skill: Skill }
  | {
      kind: 'replied';
      view: RunView;
      byPrompt: boolean;
      /** The words were kept as a part of the task. */
      addsToTask?: boolean;
      whatToType?: string[];
      waived: string[] /** Present for a waiver that matched nothing. */;
      waivable?: string[];
    }
  | { kind: 'where-it-was'; view: RunView }
  | { kind: 'paused-by-user'; view: RunView }
  | { kind: 'reminder' | 'active-elsewhere' | 'paused-at-stop' | 'end-goal'; summary: RunSummary }
  | { kind: 'legacy-offer'; skill: string }
  | { kind: 'held'; view: RunView; hasBackgroundWork: boolean }
  | { kind: 'goal-vetoed'; view: RunView }
  /** A call is refused, so that the model learns that it has to stop. */
  | { kind: 'halted'; summary: RunSummary }
  /** `settled` is the verdict that stands, where none is asked for anew. */
  | { kind: 'reviewed-outside'; role: string; settled?: 'approve' | 'reject' }
  | { kind: 'brief'; brief: Brief };

/** A prompt may also name skills that it does not start. */
export interface HookResult {
  outcome: HookOutcome;
  /** The harness loaded their text all the same. */
  ruledOut?: string[];
  unclear?: string[];
  /** The user has corrected the run's checks since the last turn. */
  corrected?: { run: Run; checkList: CheckList };
  /** The config cannot be used, so the run keeps the checks that it has. */
  faultyConfig?: { run: Run; problem: ProjectProblem };
}

export interface Moved {
  /** The run that was moved, and the one that is now current, if that is another. */
  view: RunView;
  current?: RunView;
  hasEntered: boolean;
  /** The skill that had called the run that was moved. */
  callerSkill?: string;
  /** Present when the current run has only just begun, with the run that called it or handed off to it. */
  begun?: { caller?: RunView; after?: RunView; checkList?: CheckList };
}

export type CommandOutcome =
  | PlainSkill
  | Cancellation
  | { kind: 'json'; run?: Run }
  | { kind: 'read'; view?: RunView }
  | { kind: 'saved'; view: RunView; newTodos: string[] }
  | { kind: 'waiting' | 'blocked' | 'out-of-time'; view: RunView }
  | ({ kind: 'moved' } & Moved)
  | { kind: 'already-running' | 'already-handed-off'; skill: string; view: RunView }
  | { kind: 'started'; skill: string; view: RunView; checkList?: CheckList; cautions: Cautions }
  | { kind: 'handed-off'; from: string; skill: string; args: string; view: RunView; checkList?: CheckList }
  | ({
      kind: 'verified';
      executed: (Executed & { details?: ResultDetails })[];
      only: string[];
      edited: string[];
      joined: string[];
    } & Moved);

/** Why a command of omk.cjs was refused before it reached a run. */
export type CommandProblem =
  | { kind: 'caller-unknown' | 'nothing-running' | 'verify-outside-shell' | 'handed-back' }
  | { kind: 'not-owner' | 'not-active' | 'not-finished'; run: Run }
  | { kind: 'prompt-too-long' }
  | { kind: 'no-such-skill'; name: string; installed: string[] }
  | { kind: 'ruled-out' | 'start-by-prompt' | 'not-installed'; skill: string };
