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
  /** The harnesses in which a conversation has taken the run, by id. */
  harnesses: Set<string>;
  /** The ids of the commits that were made. */
  commits: string[];
  /** Changed files that `--commit` could not take. */
  leftOut: Set<string>;
}
