// What `omk-skills check` finds. `--format json` prints it as it is, so its keys are public.
import type { FailureAge } from '@omk-skills/schema';
import type { ResultDoubtKind } from '../tracking/doubts.ts';
import type { ChangedExpectation, Weakening } from '../weakening/types.ts';

/** Paths are from the project's root. */
export interface BranchReport {
  format: 1;
  ok: boolean;
  base: { ref: string; merge_base: string; is_head: boolean };
  /** The project's folder in its repository: empty, or ending in `/`. */
  prefix: string;
  checks: CheckReport[];
  doubts: BranchDoubt[];
  changed_expectations: ChangedExpectation[];
  runs_tests: boolean;
  unchecked_manifests: string[];
  missing_tools: string[];
  /** The branch's omk.config.json is not the base's, which was used. */
  has_other_config: boolean;
  unused_waivers: string[];
}

export interface CheckReport {
  name: string;
  run: string;
  cwd: string;
  /** `waived`: it fails, and only where it failed on the base and `--waive` says so. */
  status: 'passed' | 'failed' | 'timed-out' | 'could-not-run' | 'waived';
  exit_code: number | null;
  counts: Record<'passed' | 'failed' | 'skipped' | 'findings', number>;
  failures: BranchFailure[];
  /** Of a check that did not pass: its first failure and the end of its output. */
  excerpt?: string;
  /** With `--replay`. `unknown`: the base failed and named no test or finding, or has no such check. */
  on_base?: 'passed' | 'failed' | 'failed-alike' | 'unknown';
  /** With `--replay`: the new tests that also pass on the base's code. */
  pass_on_base?: string[];
}

export interface BranchFailure {
  id: string;
  file?: string;
  line?: number;
  age: Exclude<FailureAge, 'others'>;
  is_waived: boolean;
}

export interface BranchDoubt {
  /** A file, or `check:` and a check's name. */
  path: string;
  kind: Weakening['kind'] | ResultDoubtKind;
  line?: number;
  text: string;
  is_waived: boolean;
}

export type BranchProblem =
  | { kind: 'no-repository' | 'no-default-branch' }
  | { kind: 'no-such-base' | 'no-merge-base' | 'base-config-faulty' | 'replay-failed'; detail: string };
