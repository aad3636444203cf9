import type { Decision } from '@omk-skills/adapter-kit';
import { isInUse } from '@omk-skills/project/in-use';
import { isDiskFull, isUnwritable } from '@omk-skills/project/storage';
import type { Damage } from '@omk-skills/runs';
import { Refusal } from '@omk-skills/workflow';
import { noticePhrases } from '../user/phrases.ts';
import type { RunView } from '../views.ts';
import { update } from './briefing.ts';
import { focusOnRun, type MessageContext } from './context.ts';
import { describeProblem, listReasons } from './problems.ts';

export function describeError(error: unknown): string {
  return error instanceof Refusal ? describeProblem(error.problem) : (error as Error).message;
}

export function describeDamage(damage: Damage[], language?: string): string[] {
  return damage.map(({ file, keptAs }) => noticePhrases(language).damaged(file, keptAs));
}

export function failedHook(
  { root }: MessageContext,
  error: unknown,
  isPrompt: boolean,
  language?: string,
): Decision {
  const describeCause = (wanted?: string): string => {
    const { cannotWrite, diskFull, failed, homeAsProject, inUse } = noticePhrases(wanted);
    if (isDiskFull(error)) return diskFull(root);
    if (isInUse(error)) return inUse(error.path);
    if (error instanceof Refusal && error.problem.kind === 'home-as-project') return homeAsProject(root);
    return isUnwritable(error) ? cannotWrite(root, String(error.code)) : failed(describeError(error));
  };
  const context = `[omk] Nothing was started or changed. Tell the user why: ${describeCause('en')}`;
  return { notice: `omk: ${describeCause(language)}`, ...(isPrompt ? { context } : {}) };
}

/** `view` is of the run that the command was aimed at, if that is the caller's own. */
export function failedCommand(context: MessageContext, error: unknown, view: RunView | undefined): string {
  if (error instanceof Refusal) {
    const refusal = `[omk] Refused, and nothing was changed. ${describeProblem(error.problem, view && focusOnRun(context, view.run))}`;
    if (!view) return refusal;
    const reasonsGiven = listReasons(error.problem, focusOnRun(context, view.run)).flat();
    return `${refusal}\n\n${update(context, { ...view, reasonsGiven }, [])}`;
  }
  if (isDiskFull(error))
    return `[omk] Stop, and tell the user: ${noticePhrases('en').diskFull(context.root)}`;
  if (isInUse(error)) return `[omk] ${noticePhrases('en').inUse(error.path)} If it stays so, tell the user.`;
  if (!isUnwritable(error)) return `[omk] ${describeError(error)}`;
  const remedy = context.harness.remedies?.writes?.(context.root) ?? 'Make that folder writable.';
  return `[omk] ${context.root}/.omk cannot be written from here (${error.code}). Stop, and tell the user: ${remedy}`;
}
