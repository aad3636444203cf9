import type { Weakening } from '@omk-skills/checks';

/** Each way in which checks may prove less than they seem to. The model reads these too. */
export const doubts: Record<Weakening['kind'], string> = {
  'test-deleted': 'a test is deleted',
  'test-skipped': 'a test is skipped',
  'test-focused': 'a test is focused, so the others do not run',
  'expected-failure': 'a test is expected to fail',
  'assertions-removed': 'assertions are removed',
  'check-changed': 'a check does less',
  suppression: 'an error is suppressed',
};
