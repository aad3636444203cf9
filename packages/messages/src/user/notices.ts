import type { Run } from '@omk-skills/schema';
import { keepStart } from '@omk-skills/text';
import { own } from '@omk-skills/workflow';
import { shownPath } from '../lists.ts';
import type { Cautions, CheckList, PlanList } from '../views.ts';
import { noticePhrases } from './phrases.ts';

const MOST_TASKS_SHOWN = 20;
const MAX_TITLE = 100;

/** Why a run is paused, in words that follow "because". */
export function pauseReason(
  { pause, reason }: Pick<Run, 'pause' | 'reason'>,
  language?: string,
): string | undefined {
  const describe = pause && own(noticePhrases(language).causes, pause.cause);
  return describe ? describe(String(pause.detail)) : reason;
}

export function checkListNotice({ skill }: Run, list: CheckList, language?: string): string {
  const phrases = noticePhrases(language);
  const commands = list.checks.map(({ run, cwd }) => (cwd === '.' ? run : `${run} (${cwd})`)).join('; ');
  const opening = list.checks.length === 0 ? phrases.noChecks(skill) : phrases.checks(skill, commands);
  return [opening, ...warnOfGaps(list, language)].join('\n');
}

/** One line for each thing that the checks leave unproved. */
export function warnOfGaps(
  { checks, runsTests, manifests, missingTools }: Omit<CheckList, 'checks'> & { checks: unknown[] },
  language?: string,
): string[] {
  const phrases = noticePhrases(language);
  const warnings: string[] = [];
  if (checks.length > 0 && !runsTests) warnings.push(phrases.noTests);
  if (manifests.length > 0) warnings.push(phrases.nothingFoundFor(manifests.join(', ')));
  if (missingTools.length > 0) warnings.push(phrases.notInstalled(missingTools.join(', ')));
  return warnings;
}

function planNotice({ skill, path, titles, isBegun }: PlanList, language?: string): string {
  const { carriesOut, mayCarryOut, moreTasks } = noticePhrases(language);
  const [count, file] = [titles.length, shownPath(path)];
  return [
    isBegun ? carriesOut(skill, count, file) : mayCarryOut(count, file),
    ...titles.slice(0, MOST_TASKS_SHOWN).map((title) => `- ${shownPath(keepStart(title, MAX_TITLE))}`),
    ...(count > MOST_TASKS_SHOWN ? [`- ${moreTasks(count - MOST_TASKS_SHOWN)}`] : []),
  ].join('\n');
}

export function cautionNotices({ plan, otherRun, unstored }: Cautions, language?: string): string[] {
  const phrases = noticePhrases(language);
  const examples = unstored.slice(0, 3).map(shownPath).join(', ') + (unstored.length > 3 ? ', …' : '');
  return [
    ...(plan ? [planNotice(plan, language)] : []),
    ...(otherRun ? [phrases.sharesCheckout(otherRun.skill, otherRun.runId)] : []),
    ...(unstored.length > 0 ? [phrases.notCovered(unstored.length, examples)] : []),
  ];
}
