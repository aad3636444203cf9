import type { BranchProblem, Stage } from '@omk-skills/checks/branch';
import { doubts } from './doubts.ts';

const FETCH_HISTORY = 'In CI, fetch the whole history: give actions/checkout `fetch-depth: 0`.';

/** The words of `omk-skills check`, beside those that it shares with `report`. */
export const check = {
  running: {
    branch: (command) => `Running ${command}`,
    base: (command) => `On the base: ${command}`,
    'new-tests': (command) => `On the base, with the branch's tests: ${command}`,
  } as Record<Stage, (command: string) => string>,
  comparedWith: (ref: string, commit: string): string =>
    `Compared with ${ref}, from the merge base ${commit}.`,
  isAtBase: 'The branch has no commit of its own, so the diff holds only what is not committed.',
  otherConfig: "omk.config.json differs from the base's, and the base's was used.",
  noChecks:
    'No checks were found, so nothing proves this branch. List them under "verify" in omk.config.json on the base.',
  statuses: {
    passed: 'passed',
    failed: 'failed',
    'timed-out': 'timed out',
    'could-not-run': 'could not run',
    waived: 'failed as on the base, and is waived',
  },
  ages: { new: 'new failure', old: 'fails on the base too', flaky: 'flaky', unknown: 'fails' },
  onBase: {
    passed: 'It passes on the base.',
    failed: 'It fails on the base too.',
    'failed-alike': 'It fails on the base in the same way.',
    unknown: 'It gave no results on the base, so old failures and lost tests cannot be told.',
  },
  passOnBase: (count: number): string =>
    `New tests that also pass on the old code, and so do not prove the change (${count})`,
  doubts: 'Doubts',
  doubtKinds: doubts,
  changedExpectations: 'Changed expectations, for a reviewer to read',
  waived: 'waived',
  unusedWaivers: (names: string): string => `--waive matched no doubt and no old failure: ${names}`,
  verdictPassed: 'Passed: no open failure and no open doubt.',
  verdictFailed: (checks: number, doubts: number): string =>
    `Not passed. Failing checks: ${checks}. Open doubts: ${doubts}.`,
  howToWaive: (option: string): string => `If these changes are meant, add ${option}`,
  tryReplay: 'To tell old failures from new ones, add --replay.',
  problems: {
    'no-repository': () => 'This folder is in no git repository, so there is no base to compare with.',
    'no-default-branch': () => `No default branch was found. Name the base with --base. ${FETCH_HISTORY}`,
    'no-such-base': (ref) =>
      `The base ${ref} is no commit here. Fetch it, or name another with --base. ${FETCH_HISTORY}`,
    'no-merge-base': (ref) =>
      `HEAD shares no commit with ${ref}. Name another base with --base. ${FETCH_HISTORY}`,
    'base-config-faulty': (problems) =>
      `${problems}\nThe config is read from the base. Fix it there, or name another base with --base.`,
    'replay-failed': (cause) =>
      `The base could not be set up for --replay: ${cause}\nSet "worktree.setup" in omk.config.json, or leave out --replay.`,
  } as Record<BranchProblem['kind'], (detail: string) => string>,
};
