// The ways to ask for a skill in the middle of a prompt. Whatever fits none of them starts nothing.

import { HIDDEN } from '../own-text/spans.ts';
import { GRAMMAR, START } from '../words/lists.ts';
import { consistsOf, listRemainders, splitTrailing } from '../words/phrase-list.ts';
import { hasWords, isChinese, type Words } from '../words/split.ts';
import { type Context, isRequest, opensWithVerb } from './context.ts';

const SHORTEST_TAGGED_ORDER = 3;

export function isOrdered(context: Context): boolean {
  const own = separateRunOn(context);
  if (!isAddressedToModel(own) || isOnlyAsked(own)) return false;
  return isDirectOrder(own) || namesTool(own) || tagsOrder(own) || followsTopic(own);
}

/** Whether the words only ask for what comes after them: "could you please run the". */
export function onlyAsksToRun(words: Words): boolean {
  const isVerbPhrase = (rest: Words): boolean =>
    START.runVerbs.opens(rest) && consistsOf(rest, START.runVerbs, START.articles, GRAMMAR.courtesy);
  return listRemainders(words, GRAMMAR.courtesy).some((rest) => !hasWords(rest) || isVerbPhrase(rest));
}

function splitRequest(lead: Words): [head: Words, request: Words] {
  return splitTrailing(lead, GRAMMAR.courtesy, START.runVerbs, START.articles);
}

/** Reads "the build is red so use" as the two clauses that a comma would have made of it. */
function separateRunOn(context: Context): Context {
  const { lead, earlier } = context;
  const [head] = splitRequest(lead);
  if (!hasWords(head)) return context;
  for (let cut = head.length; cut <= lead.length; cut++) {
    const [first, second] = [lead.slice(0, cut), lead.slice(cut)];
    if (onlyAsksToRun(second) && isClauseBoundary(first, second, context))
      return { ...context, earlier: [...earlier, first], lead: second };
  }
  return context;
}

function isClauseBoundary(first: Words, second: Words, { phrase, rest }: Context): boolean {
  if (START.troubles.ends(first)) return !phrase && (START.runVerbs.opens(second) || opensWithVerb(rest));
  if (START.nextSteps.opens(second)) return true;
  return START.turns.opens(second) && !START.danglers.ends(first) && !GRAMMAR.negations.ends(first);
}

/** False where the clauses before make it a quotation, a condition or a step of someone's story. */
function isAddressedToModel(context: Context): boolean {
  const { earlier, lead } = context;
  if (earlier.some(setsScene) || (!context.phrase && earlier.some(namesPlace))) return false;
  if (isOnlyShown(context) || earlier.some(introducesSpeech)) return false;
  // "Please" and "so" speak to the model, whatever story came before.
  if (START.turns.opens(lead) || START.requests.occursIn(lead)) return true;
  return !earlier.some(reportsCommand) && !continuesStory(context);
}

/** "If it fails,", "Tomorrow,", "Don't, whatever happens,". */
function setsScene(clause: Words): boolean {
  const isTime = consistsOf(clause, START.pastTimes, START.futureTimes);
  return isTime || START.conditions.opens(clause) || START.prohibitions.equals(clause);
}

/** After "In the template," a name is likely a variable. */
function namesPlace(clause: Words): boolean {
  return START.places.opens(clause);
}

function introducesSpeech(clause: Words): boolean {
  return START.sayings.ends(clause) && !consistsOf(clause, GRAMMAR.courtesy);
}

/** "We usually run $plan,". */
function reportsCommand(clause: Words): boolean {
  return clause.includes('$') && START.reports.occursIn(clause);
}

/** "Usage: run $ralph" shows a command, where "Next step: run $ralph" gives one. */
function isOnlyShown({ label, earlier }: Context): boolean {
  if (!label || label.join() !== earlier.at(-1)?.join()) return false;
  return !consistsOf(label, START.labels, GRAMMAR.courtesy) && !START.troubles.ends(label);
}

/** "I write the spec and then run $ralph". */
function continuesStory({ earlier, lead, label }: Context): boolean {
  const previous = earlier.at(-1);
  if (!previous || !START.nextSteps.opens(lead)) return false;
  return label !== undefined || !(isOrder(previous) || consistsOf(previous, GRAMMAR.courtesy));
}

/** A question, unless it is a polite request. */
function isOnlyAsked({ earlier, lead, rest, later, phrase, hasColon, hasQuestionMark }: Context): boolean {
  const asks =
    (hasQuestionMark && !hasColon) || GRAMMAR.questionOpeners.opens(lead) || GRAMMAR.questionWords.ends(rest);
  if (!asks || (phrase && START.suggestions.occursIn(lead))) return false;
  return ![...earlier, lead, rest, ...later].some((clause) => START.requests.occursIn(clause));
}

/** "Use $ralph to fix it", "$ralph fix it", "do a deep dive into the cache". */
function isDirectOrder(context: Context): boolean {
  const { lead, rest, phrase, hasColon } = context;
  // A list's number is no part of its item.
  const request = /^\d+$/.test(lead[0] ?? '') ? lead.slice(1) : lead;
  if (!onlyAsksToRun(request)) return false;
  const hasVerb = START.runVerbs.occursIn(request) || START.requests.occursIn(request);
  // "make: $plan: no such file" is a chain of labels, as tools print their errors.
  if (hasColon && !hasVerb && context.label && !consistsOf(context.label, START.labels)) return false;
  if (phrase && (opensWithVerb(phrase) || isWholePrompt(context) || START.requests.occursIn(request)))
    return true;
  if (phrase && !hasWords(lead) && START.prepositions.opens(rest)) return true;
  if (hasWords(rest)) return opensLikeTask(rest) || (!phrase && context.opensLine);
  return hasVerb || hasColon || isLoneNameAnOrder(context);
}

/** An author's trigger may open with a verb that no list has. */
function isWholePrompt({ previousSentence, earlier, lead, rest, later, nextSentences }: Context): boolean {
  return ![previousSentence, ...earlier, lead, rest, ...later, ...nextSentences].some(hasWords);
}

function opensLikeTask(rest: Words): boolean {
  const opensWell = (words: Words): boolean =>
    !hasWords(words) || words[0] === HIDDEN || opensWithVerb(words) || START.taskLinks.opens(words);
  return listRemainders(rest, START.skillNouns, GRAMMAR.courtesy).some(opensWell);
}

/** A name with no verb and no task: "The build is red, $ralph", but not "Good job, $ralph". */
function isLoneNameAnOrder({ previousSentence, earlier, lead, later, phrase }: Context): boolean {
  const previous = earlier.at(-1) ?? previousSentence;
  const [next] = later;
  if (START.urgings.occursIn(lead)) return true;
  if (phrase || START.praise.occursIn(previous) || previous.at(-1) === '$') return false;
  if (next) return isOrder(next) || START.urgings.equals(next);
  if (earlier.length === 0)
    return !START.skillQuestions.occursIn(previous) && !START.reports.occursIn(previous);
  return isOrder(previous) || START.troubles.occursIn(previous) || consistsOf(previous, GRAMMAR.courtesy);
}

/** "Fix the specs with $ralph", "Using $ralph, fix the specs". */
function namesTool({ lead, rest, later }: Context): boolean {
  const [beforeArticle] = splitTrailing(lead, START.articles);
  const [work, means] = splitTrailing(beforeArticle, START.means);
  if (!hasWords(means) || !opensLikeTask(rest)) return false;
  if (!hasWords(work)) return !hasWords(rest) && isOrder(later[0] ?? []);
  return isPlainWork(work);
}

/** "Fix the login test $ralph". */
function tagsOrder({ lead, rest, phrase }: Context): boolean {
  const last = lead.at(-1) ?? '';
  const isVerb = opensWithVerb([last]) || last.endsWith('ed') || last.endsWith('ing');
  const wantsObject = START.danglers.ends(lead) || (isVerb && !START.workNouns.ends(lead));
  const standsLast = consistsOf(rest, GRAMMAR.courtesy);
  return !phrase && standsLast && !wantsObject && lead.length >= SHORTEST_TAGGED_ORDER && isPlainWork(lead);
}

/** Chinese puts the topic first: "这个问题用 $ralph 修", "对支付模块做一次安全审查". */
function followsTopic({ lead, rest, phrase }: Context): boolean {
  const [topic, request] = splitRequest(lead);
  if (!topic.some(isChinese) || !isMarkedTopic(topic) || isDoubtfulTopic(topic)) return false;
  const isOrderInItself = phrase !== undefined && opensWithVerb(phrase);
  if (START.topicVerbs.occursIn(request)) return isOrderInItself || opensLikeTask(rest);
  return isOrderInItself && !hasWords(request) && opensLikeTask(rest);
}

function isDoubtfulTopic(words: Words): boolean {
  const doubts = [
    GRAMMAR.negations,
    GRAMMAR.questionWords,
    START.reports,
    START.descriptions,
    START.doneMarks,
    START.futureTimes,
  ];
  const isPast =
    START.pastTimes.opens(words) || (START.pastTimes.ends(words) && !START.topicEndings.ends(words));
  return isPast || START.conditions.opens(words) || doubts.some((list) => list.occursIn(words));
}

function isMarkedTopic(words: Words): boolean {
  if (START.topics.equals(words) || START.topicEndings.ends(words)) return true;
  const hasMark = listRemainders(words, GRAMMAR.courtesy).some((rest) => START.topics.opens(rest));
  return hasMark && !START.danglers.ends(words);
}

function isOrder(clause: Words): boolean {
  if (GRAMMAR.negations.occursIn(clause) || START.reports.occursIn(clause)) return false;
  return isRequest(clause);
}

/** An order to do some work, of which the name that follows cannot be a part. */
function isPlainWork(words: Words): boolean {
  if (!isOrder(words) || words.includes('$') || START.descriptions.occursIn(words)) return false;
  return listRemainders(words, GRAMMAR.courtesy).some((order) => GRAMMAR.workVerbs.opens(order));
}
