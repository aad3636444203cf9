import { fold } from '@omk-skills/text';
import { dropInjected, type Markup } from '../own-text/markup.ts';
import { START } from '../words/lists.ts';
import { splitWords } from '../words/split.ts';
import { onlyAsksToRun } from './orders.ts';
import type { Candidate } from './types.ts';

const LONGEST_REQUEST = 100;

/** What may stand between a name and its task, in this order. */
const SEPARATORS = [
  /^(?:\*\*|】)/, // the end of bold type or of brackets
  /^(?:[:：,，、]|[-—–]\s|[.。!！]+(?=\s|$))/,
  /^(?:で(?![きす])|を使って|으?로\s)/, // "with", in Japanese and Korean
];
const DOUBLE_QUOTED = /^["“「『＂]([^"”」』＂]*)["”」』＂]$/;
const SINGLE_QUOTED = /^['‘](.*)['’]$/;

/** What the user typed for the skill, in their own characters. */
export function extractTask(prompt: string, { start, end, form }: Candidate, markup: Markup): string {
  const before = dropInjected(prompt.slice(0, start), markup);
  const after = dropInjected(prompt.slice(end), markup);
  const saysMore = before.length > LONGEST_REQUEST || !onlyAsksToRun(splitWords(fold(before)));
  // A phrase is part of its sentence, unless a colon sets the task apart.
  if (saysMore || (form === 'phrase' && !/^[:：]/.test(after))) return dropInjected(prompt, markup);
  const task = SEPARATORS.reduce((text, separator) => text.replace(separator, '').trimStart(), after);
  return unquote(before ? dropLinkWord(task) : task);
}

/** The "to" of "use $ralph to fix it". */
function dropLinkWord(task: string): string {
  const [first = ''] = /^[a-z]+\s+|^\S/i.exec(task) ?? [];
  return START.droppedLinks.equals([first.trim().toLowerCase()]) ? task.slice(first.length) : task;
}

function unquote(task: string): string {
  // In `'a' and 'b'` the outer marks are not a pair.
  if (/['’] /.test(task)) return task;
  return (DOUBLE_QUOTED.exec(task)?.[1] ?? SINGLE_QUOTED.exec(task)?.[1] ?? task).trim();
}
