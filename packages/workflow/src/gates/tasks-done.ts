import type { ListedTask, TaskList } from '@omk-skills/schema';
import { updateTaskList } from '../checklist/task-list.ts';
import type { Judge } from '../machine.ts';
import type { GateKind } from './kind.ts';

export interface TasksUnmet {
  kind: 'tasks-done';
  /** Their titles. */
  open: string[];
  /** The phase that works through them. */
  phase?: string;
}

export const tasksDone: GateKind<undefined, TasksUnmet> = {
  takes: [],
  needs: [],
  unmet(_, judge) {
    for (const list of judge.run.task_lists ?? []) {
      const open = listOpenTasks(judge, list).map(({ title }) => title);
      const [phase] = [...judge.machine.phases].find(([, { calls }]) => calls?.each === list.of) ?? [];
      if (open.length > 0) return { kind: 'tasks-done', open, phase };
    }
    return undefined;
  },
};

/** With those that were added since the list was last read. */
function listOpenTasks(judge: Judge, stored: TaskList): ListedTask[] {
  const list = structuredClone(stored);
  updateTaskList(judge, list, list.is_idle ? 'user' : 'model');
  return list.tasks.filter(({ status }) => !['done', 'skipped', 'left'].includes(status));
}
