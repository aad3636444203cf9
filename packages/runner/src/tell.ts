// `omk-skills tell`: the user adds to a run's task from another terminal.
import { type Language, runPhrases } from '@omk-skills/messages';
import { findRootOfRun, type RunWriter } from '@omk-skills/runs';
import { pauseIfDriverIsGone } from '@omk-skills/runs/driving';
import type { Run } from '@omk-skills/schema';
import { isOpen } from '@omk-skills/workflow';
import { change } from './driven-run.ts';
import { ROUND_VARIABLE } from './during/launch.ts';
import { CannotRun } from './request.ts';

export interface Telling {
  text: string;
  runId?: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Each of these is set in the shell of some harness. */
  sessionVariables: string[];
  language: Language;
}

/** Words from there would be the model's. */
export function isHarnessShell(env: NodeJS.ProcessEnv, sessionVariables: string[]): boolean {
  return [ROUND_VARIABLE, ...sessionVariables].some((name) => env[name]);
}

/** Gives back what to say to the user, or throws `CannotRun`. */
export function tell({ text, runId, cwd, env, sessionVariables, language }: Telling): string {
  const phrases = runPhrases(language).tell;
  if (!text.trim()) throw new CannotRun(phrases.empty, 2);
  if (isHarnessShell(env, sessionVariables)) throw new CannotRun(phrases.onlyTheUser);
  return change(findRootOfRun(cwd, runId, isOpen), (runs) => {
    const named = runId === undefined ? findOnlyWork(runs, language) : runs.get(runId);
    const run = runs.findWork(named.run_id) ?? named;
    if (!isOpen(run)) throw new CannotRun(phrases.ended(named.run_id));
    pauseIfDriverIsGone(runs, run);
    const told = runs.send(run.run_id, { kind: 'remarked', text: text.trim(), isUnheard: true }).run;
    const { run_id, skill, status } = runs.outermost(told);
    return status === 'active' ? phrases.added(run_id) : phrases.addedToPaused(run_id, skill);
  });
}

/** The one at work, or else the latest that is open. */
function findOnlyWork(runs: RunWriter, language: Language): Run {
  const phrases = runPhrases(language).tell;
  const open = runs
    .list()
    .filter((listing) => isOpen(listing) && runs.canRead(listing))
    .flatMap(({ run_id }) => runs.find(run_id) ?? [])
    .filter(({ caller }) => !caller);
  const atWork = open.filter((run) => run.status === 'active' && !runs.isIdle(run));
  if (atWork.length > 1) throw new CannotRun(phrases.several(atWork.map(({ run_id }) => run_id)), 2);
  const run = atWork[0] ?? open[0];
  if (!run) throw new CannotRun(phrases.nothingOpen);
  return run;
}
