// A run keeps its own list of the tasks that it works through, and brings it up to date from their source: a plan or
// the to-dos. New and reworded tasks are always taken over. Only the user can tick or remove one.
import type { ListedTask, Run, TaskList, Todo } from '@omk-skills/schema';
import type { Judge } from '../machine.ts';
import type { Box } from './outline.ts';
import { dropNumber, readTasks } from './tasks.ts';
import { clearBoxes } from './tick.ts';

/** A task as its source has it now. */
export type SourceTask = Pick<ListedTask, 'key' | 'title' | 'text' | 'boxes'> & {
  isDone: boolean;
  /** A digest of each box that is ticked. */
  ticked: string[];
};

/**
 * Who may have changed the source since it was last read. After a turn whose end was not seen it may be `either`: a
 * model often ticks a box, and rarely removes a task. On `re-entry` into the phase, the plan may have been made anew.
 */
type Editor = 'model' | 'user' | 'either' | 're-entry';

/** Undefined when the file cannot be read. */
export function readSource(
  { run, facts }: Judge,
  { path }: Pick<TaskList, 'path'>,
): SourceTask[] | undefined {
  if (path === undefined)
    return orderTodos(run).map(({ id, text, status }) => {
      const isDone = status === 'done';
      return { key: id, title: text, text, boxes: isDone ? [] : [facts.digest(text)], isDone, ticked: [] };
    });
  const markdown = facts.read(path);
  if (markdown === undefined) return undefined;
  const digest = ({ text }: Box): string => facts.digest(dropNumber(text));
  return readTasks(markdown).map(({ boxes, openBoxes, ...task }) => ({
    ...task,
    boxes: openBoxes.map(digest),
    ticked: boxes.filter(({ isTicked }) => isTicked).map(digest),
  }));
}

/** Each after those that it waits for. A plan's success criteria are no tasks. */
function orderTodos({ todos }: Run): Todo[] {
  const byId = new Map(todos.map((todo) => [todo.id, todo]));
  const ordered = new Set<Todo>();
  const add = (todo: Todo | undefined): void => {
    if (!todo || ordered.has(todo)) return;
    for (const id of todo.after ?? []) add(byId.get(id));
    ordered.add(todo);
  };
  todos.forEach(add);
  return [...ordered].filter(({ from }) => !from);
}

export function hasNewBoxes(task: ListedTask, source: SourceTask): boolean {
  return source.boxes.some((box) => !task.boxes.includes(box));
}

/** The boxes of a task that were open, and that somebody other than code has ticked. */
export function listOwnTicks(task: ListedTask, source: SourceTask): string[] {
  return source.ticked.filter((box) => task.boxes.includes(box) && !source.boxes.includes(box));
}

export function updateTaskList(judge: Judge, list: TaskList, editor: Editor): void {
  const sources = readSource(judge, list);
  // A file that is gone, as on another branch, says nothing of its tasks.
  if (!sources) return;
  followRewordings(list.tasks, sources);
  const known = new Map(list.tasks.map((task) => [task.key, task]));
  const missing = groupMissingTasks(list.tasks, sources);
  const listMissing = (after: string | undefined): ListedTask[] =>
    (missing.get(after) ?? []).map((task) => updateTask(task, undefined, editor));
  const canReopen = editor === 'user' || (editor === 're-entry' && list.path === undefined);

  list.tasks = listMissing(undefined);
  for (const source of sources) {
    const task = known.get(source.key);
    const isReopened =
      task?.status === 'done' && (canReopen ? source.boxes.length > 0 : hasNewBoxes(task, source));
    if (!source.isDone && (!task || task.status === 'skipped' || isReopened))
      list.tasks.push(createTask(source));
    else if (task) list.tasks.push(updateTask(task, source, editor));
    list.tasks.push(...listMissing(source.key));
  }
}

function createTask({ key, title, text, boxes }: SourceTask): ListedTask {
  return { key, title, status: 'pending', text, boxes };
}

function isWaiting({ status }: ListedTask): boolean {
  return status === 'pending' || status === 'failed';
}

function updateTask(task: ListedTask, source: SourceTask | undefined, editor: Editor): ListedTask {
  if (task.status === 'left' && editor === 'user' && source?.isDone !== false)
    return { ...task, status: 'skipped' };
  if (!isWaiting(task)) return task;
  if (source && !source.isDone) {
    const stillOwed = editor === 'model' ? listOwnTicks(task, source) : [];
    const boxes = [...source.boxes, ...stillOwed];
    return { ...createTask(source), boxes, status: task.status, run_id: task.run_id };
  }
  const isUsersEdit = !task.is_disputed && (editor === 'user' || (editor === 'either' && !source));
  const isDropped = isUsersEdit || (editor === 're-entry' && !source);
  return isDropped ? { ...task, status: 'skipped', text: undefined } : { ...task, is_disputed: true };
}

/** A waiting task that is gone, where a new one now stands, is that task in other words. */
function followRewordings(tasks: ListedTask[], sources: SourceTask[]): void {
  const known = new Set(tasks.map(({ key }) => key));
  const present = new Set(sources.map(({ key }) => key));
  const following = new Map<string | undefined, SourceTask>();
  let previous: string | undefined;
  for (const source of sources.filter(({ key, isDone }) => known.has(key) || !isDone)) {
    following.set(previous, source);
    previous = source.key;
  }
  previous = undefined;
  for (const task of tasks) {
    const candidate = following.get(previous);
    if (!present.has(task.key) && isWaiting(task) && candidate && !known.has(candidate.key))
      task.key = candidate.key;
    if (present.has(task.key)) previous = task.key;
  }
}

/** The tasks that the source no longer has, by the key of the last one before them that it has. */
function groupMissingTasks(
  tasks: ListedTask[],
  sources: SourceTask[],
): Map<string | undefined, ListedTask[]> {
  const present = new Set(sources.map(({ key }) => key));
  const groups = new Map<string | undefined, ListedTask[]>();
  let previous: string | undefined;
  for (const task of tasks) {
    if (present.has(task.key)) previous = task.key;
    else groups.set(previous, [...(groups.get(previous) ?? []), task]);
  }
  return groups;
}

/** At the end of a turn: what differs from here on is the user's. */
export function markTaskListsIdle(judge: Judge): void {
  for (const list of judge.run.task_lists ?? []) {
    if (list.is_idle || list.path === undefined) continue;
    updateTaskList(judge, list, 'model');
    list.is_idle = true;
  }
}

/** At the start of a turn. */
export function takeUsersListEdits(judge: Judge): void {
  for (const list of judge.run.task_lists ?? []) {
    if (list.path !== undefined) updateTaskList(judge, list, list.is_idle ? 'user' : 'either');
    delete list.is_idle;
  }
}

/** An artifact's digest. Once its tasks are under way, ticks do not change it, so that an approval of it stands. */
export function digestArtifact({ run, facts }: Judge, path: string, text: string): string {
  const { digests } = run.task_lists?.find((list) => list.path === path) ?? {};
  return digests && facts.digest(clearBoxes(text)) === digests.unticked ? digests.whole : facts.digest(text);
}
