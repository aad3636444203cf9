// What the user's words decide in a run: a choice, or a waiver.

import {
  asksToWaive,
  isBareContinue,
  isNonAnswer,
  readChoice,
  readWaiver,
  TAKES_ASSENT,
} from '@omk-skills/intent';
import type { Run } from '@omk-skills/schema';
import { ALL_CHANGES, getMachine, listChoices, type Reply, waivable } from '@omk-skills/workflow';
import type { RunReader } from './reader.ts';
import type { RunWriter } from './writer.ts';

const MAX_DECISION_CHARACTERS = 2000;
/** A longer reply that picks an option may also say how. */
const LONGEST_BARE_CHOICE = 30;
const MOST_WORDS_OF_BARE_WAIVER = 3;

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

function readWaivers(runs: RunReader, run: Run, words: string): NonNullable<Reply['waivers']> {
  if (words.length > MAX_DECISION_CHARACTERS) return [];
  const open = waivable(runs.judge(run));
  const everyFile = open.forbidden.length > 0 ? [ALL_CHANGES, '改动', '修改'] : [];
  const named = readWaiver(words, [...new Set([...Object.values(open).flat(), ...everyFile])]);
  const among = (names: string[]): string[] =>
    Array.isArray(named) ? names.filter((name) => named.includes(name)) : [];
  const waived = {
    // "waive checks" names no file and no reviewer.
    checks: named === 'all' ? open.checks : among(open.checks),
    failures: among(open.failures),
    doubted: among(open.doubted),
    forbidden: among(everyFile).length > 0 ? open.forbidden : among(open.forbidden),
    roles: among(open.roles),
    criteria: among(open.criteria),
  };
  return Object.values(waived).flat().length > 0 ? [{ ...waived, words }] : [];
}

/** Adds the user's words to the task, unless they only waive, choose or say to go on. */
export function recordRemark(runs: RunWriter, id: string, words: string, clicked = false): void {
  const run = runs.get(id);
  const saysNothing = !words.trim() || isBareContinue(words) || isNonAnswer(words);
  const isBareWaiver =
    asksToWaive(words) && words.trim().split(/[\s,，]+/).length <= MOST_WORDS_OF_BARE_WAIVER;
  if (saysNothing || isBareWaiver || readWaivers(runs, run, words).length > 0) return;
  const option = findChosenOption(runs, run, words, clicked)?.option;
  const onlyChooses =
    option && (clicked || TAKES_ASSENT.includes(option) || words.length <= LONGEST_BARE_CHOICE);
  if (!onlyChooses) runs.send(id, { kind: 'remarked', text: words });
}

export interface RecordedReply {
  /** The run that it concerns. */
  run: Run;
  hasDecided: boolean;
  /** What it has waived, by name. */
  waived: string[];
  /** Present for a waiver that matched nothing: what can be waived. */
  waivable?: string[];
}

/** Records all that the user's words do to a run. */
export function recordReply(runs: RunWriter, id: string, answers: string[], clicked: boolean): RecordedReply {
  for (const words of answers) recordRemark(runs, id, words, clicked);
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
  const waived = waivers.flatMap(({ words: _, ...names }) => Object.values(names).flat());
  const hasMissed = waived.length === 0 && !pick && answers.some(asksToWaive);
  return {
    run: runs.get(choice?.runId ?? id),
    hasDecided: pick !== undefined || waived.length > 0,
    waived,
    waivable: hasMissed ? Object.values(waivable(runs.judge(current))).flat() : undefined,
  };
}
