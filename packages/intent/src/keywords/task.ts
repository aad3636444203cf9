import { fold } from '@omk-skills/text';
import { withoutCourtesy } from './context.ts';
import { ONLY_USE } from './intent.ts';
import type { Candidate } from './types.ts';
import { extractUserText } from './user-text.ts';

const SEPARATOR =
  /^(?:\*\*|】)?\s*(?:[:：,，、]|[-—–]\s|[.。!！]+(?=\s|$)|で(?![きす])|を使って|으?로\s)?\s*/;
const QUOTED = /^(?:["“「『＂]([^"”」』＂]*)["”」』＂]|['‘](.*)['’])$/;

/** What the user typed for the skill, in their own characters. */
export function taskOf(prompt: string, { start, end, form }: Candidate): string {
  const before = extractUserText(prompt.slice(0, start));
  const after = extractUserText(prompt.slice(end));
  const onlyAsks = !before || (before.length < 100 && ONLY_USE().test(withoutCourtesy(fold(before))));
  // A phrase is part of its sentence, unless a colon sets the task apart.
  if (!onlyAsks || (form === 'phrase' && !/^[:：]/.test(after))) return extractUserText(prompt);
  const task = after.replace(SEPARATOR, '').replace(before ? /^(?:(?:to|on|for)\s+|来|去)/i : /^/, '');
  // In `'a' and 'b'` the outer marks are not a pair.
  return /['’] /.test(task) ? task : task.replace(QUOTED, '$1$2').trim();
}
