import { randomUUID } from 'node:crypto';
import type { Decision } from '@omk-skills/adapter-kit';
import { keepStart } from '@omk-skills/adapter-kit/basics';
import type { Message } from './harness-api.ts';

const MAX_SUMMARY = 120;

/** A decision as the harness takes it: one message, or none. */
export function buildMessages({ context, hold, notice }: Decision): Message[] {
  const text = hold || context || notice;
  if (!text) return [];
  // A notice's summary is the row that the user sees.
  const shown = notice ? { form: 'notice' as const, summary: keepStart(notice, MAX_SUMMARY) } : {};
  // The log refuses the bare kind `plugin`.
  const source = { kind: 'plugin:omk', ...shown };
  return [{ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }];
}
