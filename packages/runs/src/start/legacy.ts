// oh-my-kimi, this project's predecessor, kept its state under the same names. Its unfinished runs become ours.
import type { Run } from '@omk-skills/schema';
import { asText, type Json } from '@omk-skills/text';
import { isLegacy } from '../store/migrations.ts';
import type { RunWriter } from '../writer.ts';

/** What it left of a skill's unfinished run, from both of its files. */
function readLegacyState({ legacyFiles }: RunWriter, skill: string): Json | undefined {
  const [active, own] = [legacyFiles.latest(), legacyFiles.latest(skill)].map((copy) =>
    copy && isLegacy(copy) ? copy : undefined,
  );
  // Its Stop hook wrote `completing` to the first file alone, so the skill's own file is the truer.
  const state = { ...(active?.skill === skill ? active : undefined), ...own };
  return state.active === true ? state : undefined;
}

/** The skill that it was last running, if that did not finish and can be resumed. */
export function findLegacyRun(runs: RunWriter): { skill: string; session: string } | undefined {
  const skill = asText(runs.legacyFiles.latest()?.skill);
  const state = skill ? readLegacyState(runs, skill) : undefined;
  return state && runs.catalog.find(skill)?.workflow
    ? { skill, session: asText(state.session_id) }
    : undefined;
}

/** Turns that state into a paused run. The files are kept beside the new ones. */
export function importLegacyRun(runs: RunWriter, skillName: string): Run | undefined {
  const state = readLegacyState(runs, skillName);
  const skill = state && runs.catalog.find(skillName);
  if (!state || !skill?.workflow) return undefined;

  const task = asText(state.task);
  const seed = { session_id: asText(state.session_id), prompt: task, task };
  const { run } = runs.create({ name: skill.name, workflow: skill.workflow }, seed, {
    kind: 'imported',
    state,
  });
  const { legacyFiles } = runs;
  if (legacyFiles.latest()?.skill === skillName) legacyFiles.retireLegacy();
  legacyFiles.retireLegacy(skillName);
  return run;
}

/** A conversation that began under oh-my-kimi goes on where it was. */
export function adoptLegacyRun(runs: RunWriter, session: string): void {
  const legacy = findLegacyRun(runs);
  if (!session || legacy?.session !== session || runs.findCurrent(session)) return;
  const run = importLegacyRun(runs, legacy.skill);
  if (!run) return;
  runs.conversation(session).front = run.run_id;
  if (!runs.isIdle({ updated_at: asText(run.imported?.updated_at) || run.activated_at }))
    runs.send(run.run_id, { kind: 'resume', session_id: session, unproven: [] });
}
