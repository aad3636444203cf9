import type { Run } from '@omk-skills/schema';
import { own } from '@omk-skills/workflow';
import type { CheckList } from '../views.ts';
import { noticePhrases } from './phrases.ts';

/** Why a run is paused, in words that follow "because". */
export function pauseReason(
  { pause, reason }: Pick<Run, 'pause' | 'reason'>,
  language?: string,
): string | undefined {
  const describe = pause && own(noticePhrases(language).causes, pause.cause);
  return describe ? describe(String(pause.detail)) : reason;
}

export function checkListNotice({ skill }: Run, { checks, runsTests }: CheckList, language?: string): string {
  const phrases = noticePhrases(language);
  if (checks.length === 0) return phrases.noChecks(skill);
  const commands = checks.map(({ run, cwd }) => (cwd === '.' ? run : `${run} (${cwd})`)).join('; ');
  return [phrases.checks(skill, commands), ...(runsTests ? [] : [phrases.noTests])].join('\n');
}
