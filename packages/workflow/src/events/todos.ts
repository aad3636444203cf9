import { posix } from 'node:path';
import type { Todo } from '@omk-skills/schema';
import { violations } from '@omk-skills/schema/interpret';
import { $defs } from '@omk-skills/schema/schemas/state.schema.json';
import { refuse } from './problem.ts';

const STATUS_WORDS: Record<string, Todo['status']> = { in_progress: 'doing', completed: 'done' };

const MOST_TODOS = 2000;
const CLOSED_SCHEMA = { ...$defs.todo, additionalProperties: false };

/** Adds or updates by id. None can be removed, so that the scope cannot quietly shrink. */
export function mergeTodos(current: Todo[], updates: unknown): Todo[] {
  if (!Array.isArray(updates)) refuse({ kind: 'todos-not-a-list' });
  const byId = new Map(current.map((todo) => [todo.id, todo]));
  const idByText = new Map(current.toReversed().map(({ id, text }) => [text, id]));
  let lastNumber = current.filter(({ from }) => !from).length;
  const takeFreeId = (): string => {
    while (byId.has(String(lastNumber))) lastNumber++;
    return String(lastNumber);
  };
  for (const update of updates) {
    const patch = readUpdate(update);
    const existing = byId.get(patch.id ?? idByText.get(patch.text ?? '') ?? '');
    if (!existing) lastNumber++;
    const id = existing?.id ?? patch.id ?? takeFreeId();
    const base = existing ? { id, text: existing.text, status: existing.status } : { id, status: 'pending' };
    const todo = { ...base, ...patch } as Todo;
    const [violation] = violations(todo, CLOSED_SCHEMA);
    if (violation) refuse({ kind: 'todo-invalid', given: update, violation });
    if (existing?.from && todo.text !== existing.text) refuse({ kind: 'todo-is-criterion', id: todo.id });
    if (!existing && byId.size >= MOST_TODOS) refuse({ kind: 'too-many-todos', most: MOST_TODOS });
    if (existing && idByText.get(existing.text) === id) idByText.delete(existing.text);
    if (!idByText.has(todo.text)) idByText.set(todo.text, id);
    byId.set(id, { ...existing, ...todo });
  }
  assertOrder(byId, current);
  assertNoCircle(byId);
  assertOneWorkerPerFile([...byId.values()]);
  return [...byId.values()];
}

/** A plan often repeats its spec's criteria, and each is kept once. */
export function addCriteria(todos: Todo[], criteria: string[], from: string): Todo[] {
  const known = new Set(todos.filter((todo) => todo.from).map(({ text }) => text));
  const added = criteria
    .filter((text) => !known.has(text))
    .map((text, index): Todo => ({ id: `c${known.size + index + 1}`, status: 'pending', text, from }));
  return [...todos, ...added];
}

/** As a model may write it: a bare text, a number for an id, or another tool's word for a status. */
function readUpdate(update: unknown): Partial<Todo> {
  if (typeof update === 'string') return { text: update };
  const { from: _, ...patch } = Object(update);
  if (typeof patch.id === 'number') patch.id = String(patch.id);
  if (Array.isArray(patch.after)) patch.after = patch.after.map(String);
  if (Object.hasOwn(STATUS_WORDS, patch.status)) patch.status = STATUS_WORDS[patch.status];
  return patch;
}

function assertOrder(byId: Map<string, Todo>, before: Todo[]): void {
  const earlierStatus = new Map(before.map(({ id, status }) => [id, status]));
  for (const { id, status, after = [] } of byId.values()) {
    const unknown = after.filter((other) => !byId.has(other));
    if (unknown.length > 0) refuse({ kind: 'todo-after-unknown', id, others: unknown });
    const awaited = after.filter((other) => byId.get(other)?.status !== 'done');
    const hasAdvanced = status !== 'pending' && status !== earlierStatus.get(id);
    if (hasAdvanced && awaited.length > 0) refuse({ kind: 'todo-must-wait', id, others: awaited });
  }
}

function assertNoCircle(byId: Map<string, Todo>): void {
  const states = new Map<string, 'on-path' | 'clear'>();
  const visit = (id: string): void => {
    if (states.get(id) === 'on-path') refuse({ kind: 'todo-in-circle', id });
    if (states.has(id)) return;
    states.set(id, 'on-path');
    for (const other of byId.get(id)?.after ?? []) visit(other);
    states.set(id, 'clear');
  };
  for (const id of byId.keys()) visit(id);
}

function assertOneWorkerPerFile(todos: Todo[]): void {
  const claims = todos
    .filter(({ status }) => status === 'doing')
    .flatMap(({ id, files = [] }) => files.map((file) => ({ id, file, folder: asFolder(file) })));
  const workers = new Map<string, Set<string>>();
  for (const { id, folder } of claims) workers.set(folder, (workers.get(folder) ?? new Set()).add(id));
  for (const { id, file, folder } of claims)
    for (const { index } of folder.matchAll(/\//g)) {
      const [first, second] = workers.get(folder.slice(0, index + 1)) ?? [];
      const rival = first === id ? second : first;
      if (rival !== undefined) refuse({ kind: 'todos-share-file', ids: [id, rival], file });
    }
}

/** One spelling for a path, such that it begins with that of each folder above it. `src/**` is `src`. */
function asFolder(file: string): string {
  return posix.join('/', file.replaceAll('\\', '/').replace(/(?:(?:^|\/)\*+)+$/, ''), '/');
}
