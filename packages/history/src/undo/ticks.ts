// A plan's boxes go back with the work, also where git ignores the plan or the user has edited it since.
import { readFileSync } from 'node:fs';
import { joinRaw, toRaw } from '@omk-skills/project/raw-paths';
import { applyTick } from '@omk-skills/runs';
import type { ListedTask, Run } from '@omk-skills/schema';
import { hashBytes } from './file-state.ts';
import type { Goal } from './steps.ts';

/** `isUndone` says which of the finished tasks lose their work. */
export function withTickGoals(
  dir: string,
  goals: Goal[],
  runs: Run[],
  isUndone: (task: ListedTask, caller: Run) => boolean,
): Goal[] {
  const byPath = new Map(goals.map((goal) => [goal.rawPath, goal]));
  for (const run of runs)
    for (const { path, tasks } of run.task_lists ?? []) {
      const done = tasks.filter(({ status }) => status === 'done');
      if (path === undefined || done.length === 0) continue;
      const ticks = done.map((task) => ({
        key: task.key,
        untick: isUndone(task, run) ? task.boxes : undefined,
      }));
      const rawPath = toRaw(path);
      byPath.set(rawPath, createTickGoal(dir, rawPath, byPath.get(rawPath), ticks));
    }
  return [...byPath.values()];
}

function createTickGoal(
  dir: string,
  rawPath: string,
  whole: Goal | undefined,
  ticks: Parameters<typeof applyTick>[1][],
): Goal {
  return {
    rawPath,
    objection: () => undefined,
    wanted(found) {
      const restored = whole && !whole.objection(found) ? whole.wanted(found) : undefined;
      if (restored === 'not-stored') return restored;
      const state = restored ? restored.wanted : found;
      if (!state) return {};
      const file = joinRaw(dir, rawPath);
      // A link has no boxes.
      if (state.permissions === undefined) return restored ?? { wanted: { ...state, file } };
      const content = restored?.wanted ?? { file };
      const before = 'bytes' in content ? content.bytes : readFileSync(content.file);
      // A task's snapshot was taken before its tick. A box that is in the user's hands is only ever emptied.
      const wanted = restored ? ticks : ticks.filter(({ untick }) => untick);
      const bytes = Buffer.from(wanted.reduce<Uint8Array>(applyTick, before));
      return { wanted: { hash: hashBytes(bytes), permissions: state.permissions, bytes } };
    },
  };
}
