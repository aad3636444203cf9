// A call with `each` gives every open task a run of its own, a pass, one after another.

import type { ListedTask, Run, TaskList } from '@omk-skills/schema';
import { keepStart } from '@omk-skills/text';
import { digestArtifact, hasNewBoxes, readSource, updateTaskList } from '../checklist/task-list.ts';
import { clearBoxes } from '../checklist/tick.ts';
import type { Draft } from '../draft.ts';
import type { Judge, MachineCall } from '../machine.ts';
import { own } from '../own.ts';
import { clipSpans, listTurns, toPoint } from '../turns.ts';
import { createCallee } from './calls.ts';
import { refuse } from './problem.ts';

const MAX_WHOLE_TASK = 2000;

/** On entering the phase. Gives back the first pass, which has not begun, unless no task is open. */
export function createFirstPass(
  draft: Draft,
  calling: Judge,
  call: MachineCall,
  of: string,
): Judge | undefined {
  const list = openTaskList(calling, of);
  for (const task of list.tasks)
    if (task.status === 'doing' || task.status === 'failed') task.status = 'pending';
  updateTaskList(calling, list, 're-entry');
  const pass = createPass(draft, calling, call, list);
  if (!pass) calling.run.returned[draft.world.canonicalName(call.skill)] = { status: 'complete' };
  return pass;
}

/** After a pass has returned. Gives back the next, unless that one failed or was the last. */
export function createNextPass(draft: Draft, calling: Judge, ended: Judge): Judge | undefined {
  const { run, machine } = calling;
  const call = machine.phases.get(run.phase)?.calls;
  const list = run.task_lists?.find(({ of }) => of === call?.each);
  const task = list?.tasks.find(({ status }) => status === 'doing');
  if (!call || !list || !task) return undefined;
  task.run_id = ended.run.run_id;
  if (ended.run.status !== 'complete') {
    task.status = 'failed';
    return undefined;
  }
  markDone(draft, calling, list, task);
  list.tree = ended.facts.snapshot();
  list.tree_at = ended.facts.now;
  list.worktree = ended.run.worktree?.path;
  updateTaskList(calling, list, 'model');
  return createPass(draft, calling, call, list);
}

function openTaskList(calling: Judge, of: string): TaskList {
  const { run, facts } = calling;
  const path = of === 'todos' ? undefined : (own(run.artifacts, of) ?? own(run.given, of) ?? of);
  // With no tasks at all, "every task is done" would be true of any text.
  if (!readSource(calling, { path })?.length) refuse({ kind: 'no-tasks', skill: run.skill, path });
  let list = run.task_lists?.find((one) => one.of === of);
  if (!list) {
    list = { of, path, tasks: [], tree: facts.snapshot(), tree_at: facts.now, worktree: run.worktree?.path };
    run.task_lists = [...(run.task_lists ?? []), list];
  }
  if (path !== undefined) {
    const text = facts.read(path) ?? '';
    list.digests = { whole: digestArtifact(calling, path, text), unticked: facts.digest(clearBoxes(text)) };
    run.checklists = [...new Set([...(run.checklists ?? []), path])];
  }
  return list;
}

/** A task that gained a box meanwhile is not ticked. It is found open again, and gets another pass. */
function markDone(draft: Draft, calling: Judge, list: TaskList, task: ListedTask): void {
  const { run } = calling;
  Object.assign(task, { status: 'done', text: undefined, is_disputed: undefined });
  const source = readSource(calling, list)?.find(({ key }) => key === task.key);
  if (!source || source.boxes.length === 0 || hasNewBoxes(task, source)) return;
  if (list.path !== undefined)
    draft.ticks.push({ path: list.path, worktree: run.worktree?.path, key: task.key });
  else for (const todo of run.todos) if (todo.id === task.key) todo.status = 'done';
}

function createPass(draft: Draft, calling: Judge, call: MachineCall, list: TaskList): Judge | undefined {
  const caller = calling.run;
  delete list.is_idle;
  const tasks = list.tasks.filter(({ status }) => status !== 'skipped');
  const task = tasks.find(({ status }) => status === 'pending');
  if (!task) return undefined;
  task.status = 'doing';
  const number = tasks.filter(({ status }) => status === 'done').length + 1;
  const called = createCallee(draft, calling, call, {
    task: task.text ?? task.title,
    pass: { number, total: tasks.length },
  });
  const { run } = called;
  // Until the last pass has returned, no gate may take an earlier one's success for the whole.
  delete caller.returned[run.skill];
  const { now, snapshot } = called.facts;
  if (list.worktree === caller.worktree?.path) beginDiffAt(run, list.tree, list.tree_at ?? now);
  else beginDiffAt(run, snapshot(), now);
  // What a pass holds, and so what its model and its reviewer read, must not grow with the number of tasks.
  run.plans = run.plans?.filter(({ path }) => path !== list.path);
  run.evidence.verifications = run.evidence.verifications?.slice(-1);
  delete run.evidence.baseline_values;
  if (caller.task) run.data.unshift({ label: 'part-of', text: keepStart(caller.task, MAX_WHOLE_TASK) });
  return called;
}

function beginDiffAt(run: Run, snapshot: string, at: string): void {
  run.turns = clipSpans(listTurns(run), toPoint(run, at, snapshot));
  run.start_tree = snapshot;
  delete run.first_tree;
  if (run.worktree) run.worktree.start_tree = snapshot;
}
