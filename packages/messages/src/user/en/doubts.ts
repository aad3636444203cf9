import type { ResultDoubtKind, Weakening } from '@omk-skills/checks';

/** Each way in which checks may prove less than they seem to. The model reads these too. */
export const doubts: Record<Weakening['kind'] | ResultDoubtKind, string> = {
  'test-deleted': 'a test is deleted',
  'test-skipped': 'a test is skipped',
  'test-focused': 'a test is focused, so the others do not run',
  'expected-failure': 'a test is expected to fail',
  'assertions-removed': 'assertions are removed',
  'check-changed': 'a check does less',
  unreadable: 'the change cannot be read, so a check may have been weakened unseen',
  suppression: 'an error is suppressed',
  'test-not-passed': 'a test that passed or failed earlier is not seen to pass now',
  'test-side-changed':
    'a test failed, and passes after a change to this file, which is on the side of the tests',
  'passed-unchanged':
    'it failed and then passed on the same files, so it is flaky or rests on a file that git ignores',
  'stopped-early': 'the runner stopped at a failure, so some tests have not run',
  'step-hidden': 'it failed, and this later part of it was not seen to run',
  'history-lost': 'what it showed earlier cannot be read',
};
