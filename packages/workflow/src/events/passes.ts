// A call with `each` gives every open task a run of its own, a pass, one after another.

import type { ListedTask, Run, TaskList } from '@omk-skills/schema';
import { keepStart } from '@omk-skills/text';
import { gatherPassData } from '../checklist/pass-data.ts';
import {
  digestArtifact,
  hasNewBoxes,
  listOwnTicks,
  readSource,
  updateTaskList,
} from '../checklist/task-list.ts';
import { readSharedText } from '../checklist/tasks.ts';
import { clearBoxes } from '../checklist/tick.ts';
import type { Draft } from '../draft.ts';
import { listLeftFailing } from '../evidence/failures.ts';
import type { Judge, MachineCall } from '../machine.ts';
import { defaultFlags, MAX_ITERATIONS } from '../options.ts';
import { own } from '../own.ts';
import { NAMED_PLAN, needs } from '../references.ts';
import { clipSpans, listTurns, toPoint } from '../turns.ts';
import { createCallee } from './calls.ts';
import { refuse } from './problem.ts';
import { addCriteria } from './todos.ts';

const MAX_NOTE = 1000;
const MAX_TITLE = 200;

/** On entering the phase. Gives back the first pass, which has not begun, unless no task is open. */
export function createFirstPass(
  draft: Draft,
  calling: Judge,
  call: MachineCall,
  of: string,
): Judge | undefined {
  const list = openTaskList(calling, of);
  for (const task of list.tasks)
    if (['doing', 'failed', 'left'].includes(task.status)) task.status = 'pending';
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
    takeBackTicks(draft, calling);
    return undefined;
  }
  if (ended.machine.phases.get(ended.run.phase)?.outcome === 'left-open') task.status = 'left';
  else markDone(draft, calling, list, task);
  recordEnd(ended, list, task);
  takeBackTicks(draft, calling);
  list.tree = ended.facts.snapshot();
  list.tree_at = ended.facts.now;
  list.worktree = ended.run.worktree?.path;
  updateTaskList(calling, list, 'model');
  return createPass(draft, calling, call, list);
}

function recordEnd({ run, facts }: Judge, list: TaskList, task: ListedTask): void {
  const { note } = run.fields;
  task.note = typeof note === 'string' ? keepStart(note, MAX_NOTE) : undefined;
  task.is_unchanged = (task.status === 'done' && run.result?.changed === 0) || undefined;
  task.end = toPoint(run, facts.now, facts.snapshot());
  const left = run.evidence.checks.flatMap((result) => listLeftFailing(run, result));
  list.left_failing = left.length > 0 ? left : undefined;
}

/** Empties the boxes that were ticked during the model's turn, so that the file never says more than the run has seen. */
export function takeBackTicks(draft: Draft, judge: Judge): void {
  const { run } = judge;
  for (const { path, tasks, is_idle } of run.task_lists ?? []) {
    if (path === undefined || is_idle) continue;
    const open = tasks.filter(({ status }) => status !== 'done' && status !== 'skipped');
    const byKey = new Map(open.map((task) => [task.key, task]));
    for (const source of readSource(judge, { path }) ?? []) {
      const task = byKey.get(source.key);
      const untick = task ? listOwnTicks(task, source) : [];
      if (untick.length > 0)
        draft.ticks.push({ path, worktree: run.worktree?.path, key: source.key, untick });
    }
  }
}

function findSourcePath({ artifacts, given, named_plan }: Run, of: string): string | undefined {
  if (of === 'todos') return undefined;
  return (of === NAMED_PLAN ? named_plan?.path : (own(artifacts, of) ?? own(given, of))) ?? of;
}

function openTaskList(calling: Judge, of: string): TaskList {
  const { run, facts } = calling;
  const path = findSourcePath(run, of);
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
    if (needs(calling.machine, 'todos'))
      run.todos = addCriteria(run.todos, facts.criteria(readSharedText(text)), path);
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
  const number = tasks.filter(({ status }) => status === 'done' || status === 'left').length + 1;
  const { path, left_failing } = list;
  const { read, digest } = calling.facts;
  const plan = path === undefined ? undefined : { path, unticked: digest(clearBoxes(read(path) ?? '')) };
  const called = createCallee(draft, calling, call, {
    task: task.text ?? task.title,
    pass: { number, total: tasks.length, title: keepStart(task.title, MAX_TITLE), plan, left_failing },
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
  run.data.unshift(...gatherPassData(calling, list));
  passOnCap(caller, run);
  return called;
}

/** The model's stops are counted in the passes, so the cap that the user gave holds for each. */
function passOnCap({ flags, definition }: Run, pass: Run): void {
  const cap = flags[MAX_ITERATIONS];
  if (typeof cap !== 'number' || cap === defaultFlags(definition.workflow)[MAX_ITERATIONS]) return;
  pass.flags[MAX_ITERATIONS] = cap;
  pass.max_iterations = cap;
}

function beginDiffAt(run: Run, snapshot: string, at: string): void {
  run.turns = clipSpans(listTurns(run), toPoint(run, at, snapshot));
  run.start_tree = snapshot;
  delete run.first_tree;
  if (run.worktree) run.worktree.start_tree = snapshot;
}
