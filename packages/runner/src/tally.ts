import type { Progress } from './driven-run.ts';

/** What a job has come to so far. */
export interface Tally {
  startedAt: number;
  conversations: number;
  tokens: number;
  /** Tool calls that the harness refused. */
  denied: Set<string>;
  run?: Progress;
}
