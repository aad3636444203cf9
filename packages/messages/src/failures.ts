import type { Decision } from '@omk-skills/adapter-kit';
import { isUnwritable } from '@omk-skills/project';
import type { Damage, RunView } from '@omk-skills/runs';
import { Refusal } from '@omk-skills/workflow';
import { update } from './briefing.ts';
import { describeProblem } from './problems.ts';
import { phrasesFor } from './user/index.ts';
import type { Phrases } from './user/phrases.ts';
import { about, type Voice } from './voice.ts';

export function describeError(error: unknown): string {
  return error instanceof Refusal ? describeProblem(error.problem) : (error as Error).message;
}

export function describeDamage(damage: Damage[], language?: string): string[] {
  return damage.map(({ file, keptAs }) => phrasesFor(language).damaged(file, keptAs));
}

export function failedHook({ root }: Voice, error: unknown, isPrompt: boolean, language?: string): Decision {
  const causeIn = ({ cannotWrite, failed }: Phrases): string =>
    isUnwritable(error) ? cannotWrite(root, String(error.code)) : failed(describeError(error));
  const context = `[omk] Nothing was started or changed. Tell the user why: ${causeIn(phrasesFor('en'))}`;
  return { notice: `omk: ${causeIn(phrasesFor(language))}`, ...(isPrompt ? { context } : {}) };
}

/** `view` is of the run that the command was aimed at, if that is the caller's own. */
export function failedCommand(voice: Voice, error: unknown, view: RunView | undefined): string {
  if (error instanceof Refusal) {
    const refusal = `[omk] Refused, and nothing was changed. ${describeProblem(error.problem, view && about(voice, view.run))}`;
    return view ? `${refusal}\n\n${update(voice, view, [])}` : refusal;
  }
  if (!isUnwritable(error)) return `[omk] ${describeError(error)}`;
  const remedy = voice.harness.remedies?.writes?.(voice.root) ?? 'Make that folder writable.';
  return `[omk] ${voice.root}/.omk cannot be written from here (${error.code}). Stop, and tell the user: ${remedy}`;
}
