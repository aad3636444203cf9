// How each task of a plan has fared, for `status` and the report.
import type { ListedTask, Run, TaskList } from '@omk-skills/schema';
import { clipSpans, listLeftFailing, listTurns, readTasks } from '@omk-skills/workflow';
import type { RunReader } from './reader.ts';

export interface TaskSummary extends Pick<ListedTask, 'title' | 'status' | 'note' | 'is_unchanged'> {
  /** From 1, in the order of the plan. */
  number: number;
  run_id?: string;
  /** It was done, and its boxes are empty in the file now, as after `undo`. */
  is_reopened?: boolean;
  /** It left new tests failing for a later task. */
  has_left_tests?: boolean;
  /** The latest results in its pass. */
  checks: { name: string; passed: boolean }[];
  seconds?: number;
  /** Only `omk-skills run` can count them. */
  tokens?: number;
  /** The files at its end. */
  snapshot?: string;
}

export function summarizeTasks(runs: RunReader, run: Run): TaskSummary[] {
  const tasks = (run.task_lists ?? []).flatMap((list) => {
    const open = readOpenKeys(runs, list);
    return list.tasks.map((task) => ({ ...task, isOpen: open.has(task.key) }));
  });
  return tasks.map(({ title, status, note, is_unchanged, run_id, end, isOpen }, index) => {
    const pass = runs.find(status === 'doing' ? run.callee : run_id);
    // A pass begins with the results of the task before.
    const results = pass?.evidence.checks.filter(({ at }) => end || at > pass.activated_at) ?? [];
    return {
      number: index + 1,
      title,
      status,
      note,
      is_unchanged,
      is_reopened: (status === 'done' && isOpen) || undefined,
      has_left_tests:
        (end && pass && results.some((one) => listLeftFailing(pass, one).length > 0)) || undefined,
      run_id: pass?.run_id,
      checks: results.map(({ name, exit_code }) => ({ name, passed: exit_code === 0 })),
      seconds: pass && Math.round(pass.usage?.seconds ?? countSeconds(pass)),
      tokens: pass?.usage?.tokens,
      snapshot: end?.tree,
    };
  });
}

/** What the user is told of it: its status, or what there is to know of one that was done. */
export function findTaskOutcome(
  task: TaskSummary,
): ListedTask['status'] | 'reopened' | 'unchanged' | 'leftTests' {
  if (task.status !== 'done') return task.status;
  if (task.is_reopened) return 'reopened';
  if (task.is_unchanged) return 'unchanged';
  return task.has_left_tests ? 'leftTests' : 'done';
}

function readOpenKeys({ project }: RunReader, { path, worktree }: TaskList): Set<string> {
  const tasks = readTasks((path && project.folderAt(worktree).read(path)) ?? '');
  return new Set(tasks.filter(({ openBoxes }) => openBoxes.length > 0).map(({ key }) => key));
}

/** Only its turns count. */
function countSeconds(pass: Run): number {
  const turns = clipSpans(listTurns(pass), { at: pass.history[0]?.at ?? pass.activated_at });
  const lengths = turns.map(({ from, to }) => Date.parse(to?.at ?? pass.updated_at) - Date.parse(from.at));
  return lengths.reduce((sum, one) => sum + Math.max(0, one), 0) / 1000;
}
