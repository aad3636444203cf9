// Decides what the user means by a name or a trigger phrase. No reason against it means a command.
import { GRAMMAR, START, STOP } from '../words/lists.ts';
import { consistsOf, dropLeading } from '../words/phrase-list.ts';
import { hasWords, type Words } from '../words/split.ts';
import { type Context, opensWithVerb } from './context.ts';
import { isOrdered } from './orders.ts';
import { hasOwnSubject, isQuestion } from './questions.ts';
import { isPlainlyTask, isRemark, isRemarkWithLateVerb, remarksThenMovesOn } from './remarks.ts';
import type { Reason } from './types.ts';

/** A name that opens the prompt is a command, unless what follows is about the skill. */
export function judgeOpeningName(context: Context): Reason | undefined {
  const { rest, later, nextSentences, besideFlags, hasColon, hasQuestionMark } = context;
  const [first = [], ...others] = [rest, ...later].filter(hasWords);
  // A question mark belongs to the last clause of its sentence.
  const talk = findTalkOfSkill(first, hasQuestionMark && others.length === 0);
  if (hasColon) return talk === 'question' ? talk : undefined;
  // In "$ralph --max-iterations 5, fix it" the first clause is no remark.
  const mayBeRemark = besideFlags ? isRemark(besideFlags) : hasWordsOfItsOwn(rest);
  const movesOn = mayBeRemark && remarksThenMovesOn(rest, [...later, ...nextSentences]);
  return talk ?? (movesOn || isTakenBack(context) ? 'unclear' : undefined);
}

/** A path or a quotation has been hidden, and says nothing about the skill. */
function hasWordsOfItsOwn(clause: Words): boolean {
  return clause.some((word) => word !== '\ufffc');
}

/** Anywhere else, it is a command only if the words on both sides are understood as one. */
export function judgeMention(context: Context): Reason | undefined {
  if (!isOrdered(context)) return explainNoOrder(context);
  return goesOnAsRemark(context) || isTakenBack(context) || isPutOff(context) ? 'unclear' : undefined;
}

/** Beside `$cancel`, words that would negate or question another skill are the reason for it. */
export function isProtest({ earlier, lead, rest, later, hasQuestionMark }: Context): boolean {
  if (hasQuestionMark) return false;
  const protests = (clause: Words): boolean =>
    consistsOf(clause, START.protests, GRAMMAR.courtesy) && !GRAMMAR.negations.equals(clause);
  if (!protests(lead) || (rest[0] !== '$' && !protests(STOP.pronouns.dropFirst(rest)))) return false;
  const isReported = (clause: Words): boolean =>
    !protests(clause) && (clause.includes('$') || START.reports.occursIn(clause));
  return !earlier.some(isReported) && later.every(protests);
}

function findTalkOfSkill(clause: Words, hasQuestionMark: boolean): 'question' | 'unclear' | undefined {
  if (isPlainlyTask(clause)) return undefined;
  if (isQuestion(clause, hasQuestionMark)) return hasOwnSubject(clause) ? undefined : 'question';
  return isRemark(clause) || isRemarkWithLateVerb(clause) ? 'unclear' : undefined;
}

function goesOnAsRemark({ phrase, lead, rest }: Context): boolean {
  // In "write a PRD for saved carts" the phrase is unfinished, so what follows is its object.
  if (phrase && START.danglers.ends(phrase)) return false;
  if (START.remarkWords.occursIn(rest)) return true;
  // "Use $plan instead of $tier in billing.php" is about variables.
  if (rest.includes('$') && START.descriptions.occursIn(rest)) return true;
  // Nobody reports a past run with "please".
  if (START.requests.occursIn(lead) && START.doneMarks.ends(rest)) return false;
  const hasVerb = phrase
    ? opensWithVerb(phrase) || hasWords(lead)
    : START.runVerbs.occursIn(lead) || START.requests.occursIn(lead);
  return hasVerb ? isRemark(rest) : findTalkOfSkill(rest, false) !== undefined;
}

function isTakenBack({ rest, later, nextSentences }: Context): boolean {
  const refuses = (clause: Words): boolean =>
    START.refusals.occursIn(clause) && consistsOf(clause, START.refusals, GRAMMAR.courtesy);
  return [rest, ...later, ...nextSentences].some(refuses);
}

/** It is for another day, or turns out to be part of a story. */
function isPutOff({ rest, later }: Context): boolean {
  const tellsOutcome = (clause: Words): boolean =>
    START.outcomes.opens(clause) || START.outcomes.opens(dropLeading(clause, GRAMMAR.courtesy));
  return START.futureTimes.occursIn(rest) || later.some(tellsOutcome);
}

function explainNoOrder({ lead, rest, hasQuestionMark }: Context): Reason {
  const opening = dropLeading(lead, GRAMMAR.courtesy);
  if (GRAMMAR.questionOpeners.opens(opening) || GRAMMAR.questionWords.occursIn(lead)) return 'question';
  if (GRAMMAR.negations.occursIn(lead)) return 'negated';
  if (hasQuestionMark && ![lead, rest].some((words) => START.requests.occursIn(words))) return 'question';
  const isStatement = GRAMMAR.subjects.opens(opening) || START.pastTimes.opens(opening);
  return isStatement || START.reports.occursIn(lead) ? 'mention' : 'unclear';
}
