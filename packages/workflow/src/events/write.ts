import { violations } from '@omk-skills/schema/interpret';
import { calledSkills } from '../graph.ts';
import type { Judge } from '../machine.ts';
import { refuse } from './problem.ts';
import { mergeTodos } from './todos.ts';

type Fields = Record<string, unknown>;

// A model that writes one of these means to change the run itself. The list is closed: any other name is a field.
const RESERVED =
  'format run_id skill active status phase session_id activated_at updated_at completed_at cancelled_at cancelled_in reason waiting prompt task slug iteration max_iterations stalls progress_mark start_tree unproven flags settings fields computed counters artifacts given data returned pipeline caller callee handed_to continues imported checks evidence history definition';

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Objects merge, null removes, `"name+"` appends one item to a list, and `todos` merge by id. */
export function write({ run, machine }: Judge, { todos, ...patch }: Fields): void {
  const { state = {} } = run.definition.workflow;
  for (const name of Object.keys(patch).map((key) => key.replace(/\+$/, ''))) {
    if (machine.computed.has(name)) refuse({ kind: 'field-computed', name });
    const isReserved = RESERVED.split(' ').includes(name) && !Object.hasOwn(Object(state.properties), name);
    if (name === 'run' || isReserved || calledSkills(machine).includes(name))
      refuse({ kind: 'field-reserved', name });
  }
  const fields = merge(run.fields, patch);
  // Fields fill up as the run goes; a gate is what makes one required.
  const found = violations(fields, { ...state, required: undefined });
  if (found.length > 0) refuse({ kind: 'fields-invalid', violations: found, schema: state });
  run.fields = fields;
  if (todos !== undefined) run.todos = mergeTodos(run.todos, todos);
}

function merge(target: Fields, patch: Fields): Fields {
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

export function setData({ run }: Judge, blocks: Record<string, string | undefined>): void {
  run.data = run.data.filter(({ label }) => !Object.hasOwn(blocks, label));
  for (const [label, text] of Object.entries(blocks)) if (text !== undefined) run.data.push({ label, text });
}
