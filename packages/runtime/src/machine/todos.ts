import { posix } from 'node:path';
import type { Todo } from '@omk-skills/schema';
import { violations } from '@omk-skills/schema/interpret';
import runSchema from '@omk-skills/schema/schemas/state.schema.json';
import { Refusal } from '../refusal.ts';

const STATUS_WORDS: Record<string, Todo['status']> = { in_progress: 'doing', completed: 'done' };

/** Adds or updates by id. None can be removed, so that the scope cannot quietly shrink. */
export function mergeTodos(current: Todo[], updates: unknown): Todo[] {
  if (!Array.isArray(updates))
    throw new Refusal('`todos` must be a list, such as ["first step", {"id":"1","status":"done"}].');
  const todos = structuredClone(current);
  const freeId = (from: number): string =>
    todos.some(({ id }) => id === String(from)) ? freeId(from + 1) : String(from);
  for (const update of updates) {
    const patch = typeof update === 'string' ? { text: update } : { ...update };
    if (typeof patch.id === 'number') patch.id = String(patch.id);
    if (Array.isArray(patch.after)) patch.after = patch.after.map(String);
    if (Object.hasOwn(STATUS_WORDS, patch.status)) patch.status = STATUS_WORDS[patch.status];
    const existing = todos.find((todo) =>
      patch.id === undefined ? todo.text === patch.text : todo.id === patch.id,
    );
    const todo: Todo = Object.assign(existing ?? { id: freeId(todos.length + 1), status: 'pending' }, patch);
    const [violation] = violations(todo, runSchema.$defs.todo);
    if (violation) {
      const shape =
        'A to-do has id, text, status (pending, doing or done), and optionally owner, after (ids) and files.';
      throw new Refusal(
        `To-do ${JSON.stringify(update).slice(0, 120)}: ${violation.path.join('.')} ${violation.message} ${shape}`,
      );
    }
    if (!existing) todos.push(todo);
  }
  assertOrder(todos, current);
  assertOneWorkerPerFile(todos);
  return todos;
}

function assertOrder(todos: Todo[], before: Todo[]): void {
  const byId = new Map(todos.map((todo) => [todo.id, todo]));
  for (const { id, status, after = [] } of todos) {
    const unknown = after.find((other) => !byId.has(other));
    if (unknown) throw new Refusal(`To-do ${id} comes after ${unknown}, and there is no such to-do.`);
    const awaited = after.filter((other) => byId.get(other)?.status !== 'done');
    const advanced = status !== 'pending' && status !== before.find((old) => old.id === id)?.status;
    if (advanced && awaited.length > 0)
      throw new Refusal(`To-do ${id} has to wait until ${awaited.join(', ')} is done.`);

    const reached = new Set(after);
    for (const other of reached) for (const next of byId.get(other)?.after ?? []) reached.add(next);
    if (reached.has(id)) throw new Refusal(`To-do ${id} would wait for itself, through \`after\`.`);
  }
}

function assertOneWorkerPerFile(todos: Todo[]): void {
  const claims = todos
    .filter(({ status }) => status === 'doing')
    .flatMap(({ id, files = [] }) => files.map((file) => ({ id, file })));
  for (const claim of claims) {
    const rival = claims.find(
      ({ id, file }) => id !== claim.id && asFolder(claim.file).startsWith(asFolder(file)),
    );
    if (rival)
      throw new Refusal(
        `To-dos ${claim.id} and ${rival.id} would both work on ${claim.file}. Finish one before you start the other.`,
      );
  }
}

/** One spelling for a path, such that it begins with that of each folder above it. `src/**` is `src`. */
function asFolder(file: string): string {
  return posix.join('/', file.replaceAll('\\', '/').replace(/(?:(?:^|\/)\*+)+$/, ''), '/');
}
