import { formatDuration, type ReportPhrases } from '@omk-skills/messages';
import { findTaskOutcome, type TaskSummary } from '@omk-skills/runs';
import { keepStart } from '@omk-skills/text';
import { code, inline } from './escape.ts';
import type { Report } from './types.ts';

const MOST_ROWS = 50;
const MAX_TITLE = 100;
const MAX_NOTE = 300;

export function formatTasks(say: ReportPhrases, { tasks, run_id }: Report): string[] {
  if (tasks.length === 0) return [];
  // Of a long plan, those that need the reader's attention come first.
  const shown = tasks
    .toSorted((a, b) => Number(isPlainlyDone(a)) - Number(isPlainlyDone(b)))
    .slice(0, MOST_ROWS)
    .sort((a, b) => a.number - b.number);
  const { columns } = say.tasks;
  const rows = [columns, columns.map(() => '---'), ...shown.map((task) => listCells(say, task))];
  return [
    rows.map((cells) => `| ${cells.map(escapeBars).join(' | ')} |`).join('\n'),
    ...(tasks.length > shown.length ? [say.more(tasks.length - shown.length)] : []),
    ...(tasks.some(({ snapshot }) => snapshot)
      ? [say.tasks.howToUndo(code(`omk-skills undo ${run_id} --to task-N`))]
      : []),
  ];
}

/** In a table, a bar ends the cell even inside a code span. */
function escapeBars(cell: string): string {
  return cell.replace(/(?<!\\)\|/g, '\\|');
}

function isPlainlyDone({ status, is_unchanged }: TaskSummary): boolean {
  return status === 'done' && !is_unchanged;
}

function listCells(say: ReportPhrases, task: TaskSummary): string[] {
  const { number, title, note, checks, seconds, tokens } = task;
  const outcome = say.tasks.statuses[findTaskOutcome(task)];
  const reason = note && !isPlainlyDone(task) ? say.colon + inline(keepStart(note, MAX_NOTE)) : '';
  return [
    String(number),
    inline(keepStart(title, MAX_TITLE)),
    outcome + reason,
    checks
      .map(({ name, passed }) => `${inline(name)} ${say.results[passed ? 'passed' : 'failed']}`)
      .join(say.comma),
    seconds === undefined ? '' : formatDuration(say, seconds),
    tokens?.toLocaleString('en') ?? '',
  ];
}
