import type { Run } from '@omk-skills/schema';
import { asText, type Json } from '@omk-skills/text';
import { getMachine } from '@omk-skills/workflow';
import { type Context, judge } from './context.ts';
import { createRun, hasWorkflow } from './create.ts';
import { currentRun, isIdle, resume, send } from './lifecycle.ts';
import { isLegacy } from './store/migrations.ts';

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
  const skill = asText(context.store.latest()?.skill);
  const state = skill ? legacyState(context, skill) : undefined;
  return state && hasWorkflow(context.catalog.find(skill))
    ? { skill, session: asText(state.session_id) }
    : undefined;
}

/** Turns that state into a paused run. The files are kept beside the new ones. */
export function importLegacy(context: Context, name: string): Run | undefined {
  const state = legacyState(context, name);
  const skill = state && context.catalog.find(name);
  if (!state || !hasWorkflow(skill)) return undefined;

  const task = asText(state.task);
  const run = createRun(context, skill, { session_id: asText(state.session_id), prompt: task, task });
  const { phases, start } = getMachine(run.definition);
  const left = phases.get(asText(state.phase));
  const first = start.find(({ when }) => judge(context, run).areMet(when)) ?? start[0];
  run.phase = left && !left.final ? asText(state.phase) : (first?.phase ?? '');
  if (Number.isSafeInteger(state.iteration) && Number(state.iteration) > 0)
    run.iteration = Number(state.iteration);
  const began = new Date(asText(state.activated_at));
  if (!Number.isNaN(began.getTime())) run.activated_at = began.toISOString();
  run.imported = state;
  run.history.push({ at: context.now, phase: run.phase, tree: run.start_tree });
  send(context, run, { kind: 'pause', cause: 'left-by-predecessor' });

  if (context.store.latest()?.skill === name) context.store.retireLegacy();
  context.store.retireLegacy(name);
  return run;
}

/** A conversation that began under oh-my-kimi goes on where it was. */
export function adoptOwnLegacyRun(context: Context, session: string): void {
  const legacy = legacySkill(context);
  if (!session || legacy?.session !== session || currentRun(context, session)) return;
  const run = importLegacy(context, legacy.skill);
  if (!run) return;
  context.store.conversation(session).front = run.run_id;
  if (!isIdle(context, { updated_at: asText(run.imported?.updated_at) || run.activated_at }))
    resume(context, run, run);
}
