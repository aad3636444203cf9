import type { CheckList } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { own } from '@omk-skills/workflow';
import { en } from './en.ts';
import type { Phrases } from './phrases.ts';
import { zh } from './zh.ts';

export function phrasesFor(language: string | undefined): Phrases {
  return language === 'zh' ? zh : en;
}

/** Why a run is paused, in words that follow "because". */
export function pauseReason(
  { pause, reason }: Pick<Run, 'pause' | 'reason'>,
  language?: string,
): string | undefined {
  const describe = pause && own(phrasesFor(language).causes, pause.cause);
  return describe ? describe(String(pause.detail)) : reason;
}

export function checkListNotice({ skill }: Run, { checks, runsTests }: CheckList, language?: string): string {
  const phrases = phrasesFor(language);
  if (checks.length === 0) return phrases.noChecks(skill);
  const commands = checks.map(({ run, cwd }) => (cwd === '.' ? run : `${run} (${cwd})`)).join('; ');
  return [phrases.checks(skill, commands), ...(runsTests ? [] : [phrases.noTests])].join('\n');
}
