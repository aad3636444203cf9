// A plan's tasks, for the reviewer and for the closing evidence.
import type { ListedTask } from '@omk-skills/schema';
import { quoteText } from './results.ts';

const STATUSES: Record<ListedTask['status'], string> = {
  done: 'done',
  left: 'LEFT OPEN by the author',
  skipped: 'SKIPPED, as the user ticked or removed it',
  failed: 'FAILED',
  doing: 'NOT done',
  pending: 'NOT done',
};

/** Only the author's word says that it needed no work, or could not be done. */
export function hasReason({ status, is_unchanged }: ListedTask): boolean {
  return status === 'left' || is_unchanged === true;
}

export function describeTask({ title, status, is_unchanged, note }: ListedTask): string {
  const outcome = is_unchanged ? 'ticked, though it CHANGED NO FILE' : STATUSES[status];
  return `${quoteText(title)}: ${outcome}${note ? `, with the note ${quoteText(note, note.length)}` : ''}`;
}
