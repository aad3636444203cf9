import type { Weakening } from '@omk-skills/checks';
import type { Doubt } from '@omk-skills/schema';
import { own } from '@omk-skills/workflow';
import { shownPath } from './lists.ts';

export const FLAG_KINDS: Record<Weakening['kind'], string> = {
  'test-deleted': 'a test is deleted',
  'test-skipped': 'a test is skipped',
  'test-focused': 'a test is focused, so the others do not run',
  'expected-failure': 'a test is expected to fail',
  'assertions-removed': 'assertions are removed',
  'check-changed': 'a check does less',
  suppression: 'an error is suppressed',
};

export function describeFlag({ path, line, kind, text }: Doubt): string {
  const quoted = text && ` (${JSON.stringify(text).replaceAll('<', '\\u003c')})`;
  return `${shownPath(path)}${line ? `:${line}` : ''}: ${own(FLAG_KINDS, kind) ?? kind}${quoted}`;
}
