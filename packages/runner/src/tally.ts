import type { Progress } from './progress.ts';

/** What a job has come to so far. */
export interface Tally {
  startedAt: number;
  conversations: number;
  tokens: number;
  /** Tool calls that the harness refused. */
  denied: Set<string>;
  /** Absent once its file is gone. */
  run?: Progress;
  /** Whether any conversation has got as far as to take the run. */
  hasBegun?: boolean;
}
