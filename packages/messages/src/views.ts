// What messages say about a run, as data.

import type { Skill } from '@omk-skills/bundle';
import type { CheckAssessment } from '@omk-skills/checks';
import type { Check, Run } from '@omk-skills/schema';
import type { Route } from '@omk-skills/workflow';

/** Enough to name a run, and to say how to go on with it. */
export interface RunSummary {
  run: Run;
  /** The skill whose name takes it up again. */
  outermost: string;
  /** What the model has to do about the harness's goal, which only it can start or end. */
  goal?: 'start' | 'ask' | 'suspend' | 'finish';
}

/** What need be said only once. A route is known by its target, for as long as it stays as it is. */
export type Topic =
  | 'commands'
  | 'run'
  | 'given'
  | 'todos'
  | 'fields'
  | 'checks'
  | 'state'
  | 'task'
  | 'plan'
  | 'figures'
  | 'choices'
  | `route ${string}`;

/** All that a message says about a run. */
export interface RunView extends RunSummary {
  skill?: Skill;
  /** The text of the current phase, split where the task goes. */
  section: string[];
  figures: { name: string; value: number; max?: number }[];
  notices: string[];
  /** What the user is to choose from now. */
  options: string[];
  routes: Route[];
  /** The phases from which the runtime would go on by itself, if it were told to. */
  onwardFrom: string[];
  successors: string[];
  uses: { checks: boolean; todos: boolean };
  /** Git could not be used, so nothing looks for weakened checks. */
  lacksDiff: boolean;
  workElsewhere: string[];
  /** The model has lost its context since it was last told all of this. */
  isBriefingDue?: boolean;
  isSkillDue?: boolean;
  /** What the user has added from a terminal since the model was last told anything. */
  newRemarks?: string[];
  /** What the same message has already said to be lacking, in a refusal. */
  reasonsGiven?: string[];
  /** Present while all goes well: what the model knows already. Without it, a message says everything. */
  known?: Topic[];
}

/** What the user is shown of the checks when a run starts. */
export interface CheckList extends CheckAssessment {
  checks: Check[];
}

/** The tasks that a run has begun to work through, or that the model has yet to decide about. */
export interface PlanList {
  skill: string;
  path: string;
  titles: string[];
  isBegun: boolean;
}

export interface Cautions {
  plan?: PlanList;
  /** It is at work in the same checkout. */
  otherRun?: { skill: string; runId: string };
  /** The files that the snapshots do not cover. */
  unstored: string[];
}
