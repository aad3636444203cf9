import { CANCEL_SKILL } from '@omk-skills/bundle';
import { fold } from '@omk-skills/text';
import { hideOthersText } from '../own-text/hide.ts';
import { HIDDEN } from '../own-text/spans.ts';
import { detect } from '../starts/detect.ts';
import { GRAMMAR, START, STOP } from '../words/lists.ts';
import { consistsOf, dropLeading, listRemainders, type PhraseList } from '../words/phrase-list.ts';
import { hasWords, isChinese, splitClauses, splitSentences, type Words } from '../words/split.ts';

// People ask to stop at the start or the end of a message.
const READ_FROM_EACH_END = 300;
const LONGEST_LIST_ITEM = 3;
const FUNCTION_CALL = /\(\)/g;

/** Whether a message asks to stop the run. Only a clear cancel cancels: a pause is cheap to undo. */
export function readStop(message: string): 'cancel' | 'pause' | undefined {
  const { match, rejected } = detect(message, [{ name: CANCEL_SKILL }]);
  if (match) return 'cancel';
  const text = keepEnds(hideOthersText(fold(message)).text.replace(FUNCTION_CALL, HIDDEN).trim());
  const sentences = splitSentences(text).map((sentence) => splitClauses(sentence).filter(hasWords));
  const clauses = sentences.flat();
  const stops = sentences.flatMap(findStops);
  const hesitations = clauses.filter(hesitates);
  const others = clauses.filter(
    (clause) =>
      !stops.includes(clause) && !hesitations.includes(clause) && !consistsOf(clause, GRAMMAR.courtesy),
  );

  const isDoubtful = text.includes('?') || STOP.hedges.occursIn(clauses.flat());
  const cancels =
    STOP.bareCancels.equals(clauses.flat()) || stops.some((stop) => isClearCancel(stop, others));
  if (cancels && !isDoubtful) return 'cancel';
  const [firstOther] = others;
  const waits = hesitations.length > 0 && (!firstOther || STOP.takeOvers.occursIn(firstOther));
  const mayCancel = rejected.some(({ reason }) => reason === 'unclear');
  return stops.length > 0 || waits || mayCancel ? 'pause' : undefined;
}

function keepEnds(text: string): string {
  if (text.length <= 2 * READ_FROM_EACH_END) return text;
  // The marks keep a sentence that was cut from reading as a whole one.
  return `${text.slice(0, READ_FROM_EACH_END)}_\n_${text.slice(-READ_FROM_EACH_END)}`;
}

/** The clauses of a sentence that ask to stop now. */
function findStops(clauses: Words[]): Words[] {
  const conditionAt = clauses.findIndex(
    (one) => STOP.conditions.opens(one) || STOP.conditionEndings.ends(one),
  );
  const unconditional = conditionAt < 0 ? clauses : clauses.slice(0, conditionAt);
  return listsFeatures(unconditional) ? [] : unconditional.filter(asksToStop);
}

/** "play, pause, stop". */
function listsFeatures([first = [], ...items]: Words[]): boolean {
  const isItem = (item: Words): boolean => item.length <= LONGEST_LIST_ITEM && !GRAMMAR.courtesy.opens(item);
  const opensWithProtest =
    asksToStop(first) || consistsOf(first, STOP.openers, STOP.hesitations, GRAMMAR.courtesy);
  return items.length >= 2 && items.every(isItem) && !opensWithProtest;
}

function asksToStop(clause: Words): boolean {
  const complaintAt = STOP.complaints.findIndex(clause);
  const starts = complaintAt < 0 ? [clause] : [clause, STOP.complaints.dropFirst(clause.slice(complaintAt))];
  return starts.flatMap(skipOpening).flatMap(skipStopPhrase).some(hasNoOtherObject);
}

/** Chinese may name the run before the verb, so that is skipped too. */
function skipOpening(clause: Words): Words[] {
  const opening = [GRAMMAR.courtesy, STOP.openers];
  return listRemainders(clause, ...opening).flatMap((words) =>
    isChinese(words[0]) ? listRemainders(words, ...opening, STOP.runNames, STOP.pronouns) : [words],
  );
}

/** What is left after each way to read a stop at the start of the words. */
function skipStopPhrase(words: Words): Words[] {
  const after = (list: PhraseList, from: Words): Words[] =>
    list.measureAt(from, 0).map((length) => from.slice(length));
  const namesRun = (rest: Words): boolean =>
    listRemainders(rest, STOP.fillers).some((one) => STOP.runNames.opens(one) || STOP.pronouns.opens(one));
  const ceased = after(STOP.ceaseOpeners, words).flatMap((rest) => after(STOP.ceaseVerbs, rest));
  return [
    ...after(STOP.cancels, words),
    ...after(STOP.pauses, words),
    ...after(STOP.pauseVerbs, words).filter(namesRun),
    ...ceased.filter((rest) => START.doneMarks.occursIn(rest)),
  ];
}

function hasNoOtherObject(afterStop: Words): boolean {
  return listRemainders(
    afterStop,
    STOP.fillers,
    STOP.runNames,
    STOP.pronouns,
    STOP.pauses,
    STOP.cancels,
  ).some((rest) => !hasWords(rest) || STOP.sequels.opens(rest));
}

function hesitates(clause: Words): boolean {
  const words = dropLeading(clause, GRAMMAR.courtesy);
  return hasWords(words) && consistsOf(clause, STOP.hesitations, GRAMMAR.courtesy);
}

/** "Cancel" with nothing else said, or with the run for its object. "Cancel that" may mean the last message. */
function isClearCancel(stop: Words, others: Words[]): boolean {
  const parts = [STOP.cancels, STOP.runNames, STOP.fillers, STOP.openers, GRAMMAR.courtesy];
  const namesRun = STOP.runNames.occursIn(stop);
  if (!STOP.cancels.occursIn(stop) || !consistsOf(stop, ...parts, ...(namesRun ? [STOP.pronouns] : [])))
    return false;
  return namesRun || others.length === 0;
}
