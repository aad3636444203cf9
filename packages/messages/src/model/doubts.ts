import type { Doubt } from '@omk-skills/schema';
import { own } from '@omk-skills/workflow';
import { shownPath } from '../lists.ts';
import { doubts } from '../user/en/doubts.ts';

export function describeFlag({ path, line, kind, text }: Doubt): string {
  const quoted = text && ` (${JSON.stringify(text).replaceAll('<', '\\u003c')})`;
  return `${shownPath(path)}${line ? `:${line}` : ''}: ${own(doubts, kind) ?? kind}${quoted}`;
}
