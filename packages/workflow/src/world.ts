import type { Run, Workflow } from '@omk-skills/schema';
import type { Facts } from './machine.ts';

/** An installed skill, as far as a call or a handoff has to know it. */
export interface InstalledSkill {
  name: string;
  workflow?: Workflow;
}

type Inherited =
  | 'artifacts'
  | 'data'
  | 'fields'
  | 'flags'
  | 'follows'
  | 'given'
  | 'language'
  | 'pass'
  | 'pipeline'
  | 'settings'
  | 'unproven';

/** What a new run starts with, from the user or from the run before it. */
export type Seed = Pick<Run, 'session_id' | 'prompt' | 'task'> &
  Partial<Pick<Run, Inherited>> & {
    /** A path in the task may be meant from this folder. */
    cwd?: string;
  };

/** All that `transition` may ask of what lies outside it. */
export interface World {
  findRun(id: string | undefined): Run | undefined;
  /** By name or alias. */
  findSkill(name: string): InstalledSkill | undefined;
  /** The name that an alias stands for. */
  canonicalName(name: string): string;
  gatherFacts(run: Run): Facts;
  /** A run that has its id, paths, checks and first snapshot, and has not begun. */
  prepareRun(skill: Required<InstalledSkill>, seed: Seed, caller?: Run): Run;
  newRunId(skill: string): string;
}
