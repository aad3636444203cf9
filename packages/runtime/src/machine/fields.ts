import type { Run } from '@omk-skills/schema';
import { violations } from '@omk-skills/schema/interpret';
import runSchema from '@omk-skills/schema/schemas/state.schema.json';
import { Refusal } from '../refusal.ts';
import type { Json } from '../store/records.ts';
import { mergeTodos } from './todos.ts';
import { own } from './values.ts';

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `write`: objects merge, null removes, `"name+"` appends one item to a list, and `todos` merge by id. */
export function writeFields(run: Run, { todos, ...patch }: Json): void {
  const { state = {}, computed, phases } = run.definition.workflow;
  const called = Object.values(phases).map(({ calls }) => calls?.skill);
  const declared = Object(state.properties);
  for (const key of Object.keys(patch).map((one) => one.replace(/\+$/, ''))) {
    if (own(computed, key))
      throw new Refusal(`\`${key}\` is computed by the runtime. Save the fields that it is computed from.`);
    if (
      key === 'run' ||
      called.includes(key) ||
      (Object.hasOwn(runSchema.properties, key) && !Object.hasOwn(declared, key))
    ) {
      throw new Refusal(
        `\`${key}\` is kept by the runtime, and cannot be written. Use \`phase\` to move on and \`verify\` to run the checks.`,
      );
    }
  }
  const fields = merge(run.fields, patch);
  // Fields fill up as the run goes; a gate is what makes one required.
  const problems = violations(fields, { ...state, required: undefined }).map(
    ({ path, message }) => `${path.join('.')}: ${message}`,
  );
  if (problems.length > 0)
    throw new Refusal(`${problems.slice(0, 10).join('\n')}\nThe fields must fit ${JSON.stringify(state)}`);
  run.fields = fields;
  if (todos !== undefined) run.todos = mergeTodos(run.todos, todos);
}

function merge(target: Json, patch: Json): Json {
  const merged = new Map(Object.entries(target));
  for (const [key, value] of Object.entries(patch)) {
    const name = key.replace(/\+$/, '');
    const old = merged.get(name);
    if (name !== key)
      merged.set(name, [...(Array.isArray(old) ? old : old === undefined ? [] : [old]), value]);
    else if (value === null) merged.delete(name);
    else merged.set(name, isObject(value) ? merge(isObject(old) ? old : {}, value) : value);
  }
  return Object.fromEntries(merged);
}
