import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { textOf } from '../json-hooks.ts';
import { phaseOf } from '../machine/routes.ts';
import type { Json } from '../store/records.ts';
import { isLegacy } from '../store/store.ts';
import { createRun, hasWorkflow } from './create.ts';
import { pause } from './lifecycle.ts';

const NO_TASK =
  'Not on record, because oh-my-kimi kept none. The conversation or the files on hand may tell; otherwise only the user knows it.';

/** What oh-my-kimi left of a skill's unfinished run, from both of its files. */
function legacyState({ store }: Context, skill: string): Json | undefined {
  const [active, own] = [store.latest(), store.latest(skill)].map((copy) =>
    copy && isLegacy(copy) ? copy : undefined,
  );
  // Its Stop hook wrote `completing` to the first file alone, so the skill's own file is the truer.
  const state = { ...(active?.skill === skill ? active : undefined), ...own };
  return state.active === true ? state : undefined;
}

/** The skill that oh-my-kimi was last running, if it did not finish and can be taken up. */
export function legacySkill(context: Context): { skill: string; session: string } | undefined {
  const skill = textOf(context.store.latest()?.skill);
  const state = skill ? legacyState(context, skill) : undefined;
  return state && hasWorkflow(context.catalog.find(skill))
    ? { skill, session: textOf(state.session_id) }
    : undefined;
}

/** Turns that state into a paused run. The files are kept beside the new ones. */
export function importLegacy(context: Context, name: string): Run | undefined {
  const state = legacyState(context, name);
  const skill = state && context.catalog.find(name);
  if (!state || !hasWorkflow(skill)) return undefined;

  const task = textOf(state.task);
  const data = task ? [] : [{ label: 'task', text: NO_TASK }];
  const run = createRun(context, skill, { session_id: textOf(state.session_id), prompt: task, task, data });
  const left = phaseOf(run, textOf(state.phase));
  if (left && !left.final) run.phase = textOf(state.phase);
  if (Number.isSafeInteger(state.iteration) && Number(state.iteration) > 0)
    run.iteration = Number(state.iteration);
  const began = new Date(textOf(state.activated_at));
  if (!Number.isNaN(began.getTime())) run.activated_at = began.toISOString();
  run.imported = state;
  run.history.push({ at: context.now, phase: run.phase });
  pause(context, run, 'it was left by oh-my-kimi');

  if (context.store.latest()?.skill === name) context.store.retireLegacy();
  context.store.retireLegacy(name);
  return run;
}
