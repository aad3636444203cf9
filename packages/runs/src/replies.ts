import { isNonAnswer, readChoice, readWaiver, TAKES_ASSENT } from '@omk-skills/intent';
import type { Run } from '@omk-skills/schema';
import { ALL_CHANGES, getMachine, listChoices, type Reply, waivable } from '@omk-skills/workflow';
import { judge, type Workspace } from './context.ts';
import { chainOf, send } from './lifecycle.ts';

const MAX_DECISION_CHARACTERS = 2000;

/** The option that the words pick, in the current run or in one that called it. */
export function findChosenOption(
  workspace: Workspace,
  current: Run,
  words: string,
  clicked = false,
): { run: Run; option: string } | undefined {
  if (words.length > MAX_DECISION_CHARACTERS) return undefined;
  for (const run of chainOf(workspace, current)) {
    const choices = listChoices(getMachine(run.definition), run.phase);
    const option = readChoice(words, choices, { byPosition: run === current, clicked });
    if (option) return { run, option };
  }
  return undefined;
}

export function readWaivers(workspace: Workspace, run: Run, words: string): NonNullable<Reply['waivers']> {
  if (words.length > MAX_DECISION_CHARACTERS) return [];
  const open = waivable(judge(workspace, run));
  const everyFile = open.forbidden.length > 0 ? [ALL_CHANGES, '改动', '修改'] : [];
  const named = readWaiver(words, [...new Set([...Object.values(open).flat(), ...everyFile])]);
  const among = (names: string[]): string[] =>
    Array.isArray(named) ? names.filter((name) => named.includes(name)) : [];
  const waived = {
    // "waive checks" names no file and no reviewer.
    checks: named === 'all' ? open.checks : among(open.checks),
    doubted: among(open.doubted),
    forbidden: among(everyFile).length > 0 ? open.forbidden : among(open.forbidden),
    roles: among(open.roles),
  };
  return Object.values(waived).flat().length > 0 ? [{ ...waived, words }] : [];
}

/** Records what the user said. Gives back the run that it concerns, and whether it decided anything. */
export function recordReply(
  workspace: Workspace,
  current: Run,
  answers: string[],
  clicked: boolean,
): { run: Run; hasDecided: boolean } {
  const picks = answers.flatMap((words) => {
    const pick = findChosenOption(workspace, current, words, clicked);
    // Among several answers, a "yes" may belong to any of the questions.
    const isClear =
      pick &&
      (answers.length === 1 ||
        !TAKES_ASSENT.includes(pick.option) ||
        words.toLowerCase().includes(pick.option));
    return isClear ? [{ ...pick, words }] : [];
  });
  const pick = picks.every(({ option }) => option === picks[0]?.option) ? picks[0] : undefined;
  const waivers = answers.flatMap((words) => readWaivers(workspace, current, words));
  const isAnswer = answers.some((words) => !isNonAnswer(words));
  for (const run of chainOf(workspace, current)) {
    const choice = run === pick?.run ? { option: pick.option, words: pick.words } : undefined;
    send(workspace, run, { kind: 'replied', isAnswer, choice, waivers: run === current ? waivers : [] });
  }
  return { run: pick?.run ?? current, hasDecided: pick !== undefined || waivers.length > 0 };
}
