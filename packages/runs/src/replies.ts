// What the user's words decide in a run: a choice, or a waiver.

import { isNonAnswer, readChoice, readWaiver, TAKES_ASSENT } from '@omk-skills/intent';
import type { Run } from '@omk-skills/schema';
import { ALL_CHANGES, getMachine, listChoices, type Reply, waivable } from '@omk-skills/workflow';
import type { RunReader } from './reader.ts';
import type { RunWriter } from './writer.ts';

const MAX_DECISION_CHARACTERS = 2000;

/** The option that the words pick, in the current run or in one that called it. */
export function findChosenOption(
  runs: RunReader,
  current: Run,
  words: string,
  clicked = false,
): { run: Run; option: string } | undefined {
  if (words.length > MAX_DECISION_CHARACTERS) return undefined;
  for (const run of runs.chain(current)) {
    const choices = listChoices(getMachine(run.definition), run.phase);
    const option = readChoice(words, choices, { byPosition: run === current, clicked });
    if (option) return { run, option };
  }
  return undefined;
}

export function readWaivers(runs: RunReader, run: Run, words: string): NonNullable<Reply['waivers']> {
  if (words.length > MAX_DECISION_CHARACTERS) return [];
  const open = waivable(runs.judge(run));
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
  runs: RunWriter,
  id: string,
  answers: string[],
  clicked: boolean,
): { run: Run; hasDecided: boolean } {
  const current = runs.get(id);
  const picks = answers.flatMap((words) => {
    const pick = findChosenOption(runs, current, words, clicked);
    // Among several answers, a "yes" may belong to any of the questions.
    const isClear =
      pick &&
      (answers.length === 1 ||
        !TAKES_ASSENT.includes(pick.option) ||
        words.toLowerCase().includes(pick.option));
    return isClear ? [{ ...pick, words }] : [];
  });
  const pick = picks.every(({ option }) => option === picks[0]?.option) ? picks[0] : undefined;
  const waivers = answers.flatMap((words) => readWaivers(runs, current, words));
  const isAnswer = answers.some((words) => !isNonAnswer(words));
  const choice = pick && { runId: pick.run.run_id, option: pick.option, words: pick.words };
  runs.send(id, { kind: 'replied', isAnswer, choice, waivers });
  return { run: runs.get(choice?.runId ?? id), hasDecided: pick !== undefined || waivers.length > 0 };
}
