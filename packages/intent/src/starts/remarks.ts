// Whether the words after a name are a remark on the skill ("$ralph is slow"), where a command has its task.
import { GRAMMAR, REPLY, START } from '../words/lists.ts';
import { listRemainders } from '../words/phrase-list.ts';
import { hasWords, isChinese, type Words } from '../words/split.ts';
import { isRequest, opensWithVerb } from './context.ts';

// "跑完了" has no subject before its verb, where "登录页面挂了" has one.
const LONGEST_VERB = 2;
const NOUN_ENDINGS = ['ations', 'sions', 'ctions', 'ities'];

export function isPlainlyTask(clause: Words): boolean {
  const asksAboutFault = START.faultQuestions.opens(clause) && START.faults.occursIn(clause);
  const asksForStatus = REPLY.status.equals(clause) || REPLY.help.equals(clause);
  return asksAboutFault || asksForStatus || START.taskOpeners.opens(clause);
}

/** "$ralph on my laptop is slow". */
export function isRemarkWithLateVerb(clause: Words): boolean {
  return START.prepositions.opens(clause) && START.linkingVerbs.occursIn(clause);
}

/** Whether the clause reads as a statement with the name before it for its subject. */
export function isRemark(clause: Words): boolean {
  if (isPlainlyTask(clause)) return false;
  // "run failed tests" is an order, and "run failed" a remark.
  if (!isChinese(clause[0]) && opensWithVerb(clause) && START.taskOpeners.opens(clause.slice(1)))
    return false;
  return listRemainders(clause, START.adverbs, START.skillNouns).some(
    (words) => opensWithPastTime(words) || opensWithPredicate(words),
  );
}

function opensWithPastTime(words: Words): boolean {
  return START.pastTimes.opens(words) && !START.taskOpeners.opens(START.pastTimes.dropFirst(words));
}

function opensWithPredicate(words: Words): boolean {
  if (START.taskOpeners.opens(words)) return false;
  return START.remarkOpeners.opens(words) || opensWithInflectedVerb(words) || reportsDeed(words);
}

/** English shows a statement's verb by its ending: "ignored the test", "outputs a file". */
function opensWithInflectedVerb(words: Words): boolean {
  const [first = '', ...others] = words;
  if (first.length < 4 || opensWithVerb(words) || START.adverbs.opens(words)) return false;
  // In a Chinese sentence, an English word is a name.
  if (isChinese(others[0])) return false;
  if (first.endsWith('ed')) return !first.endsWith('eed');
  if (first.endsWith('ly') && !START.nouns.equals([first])) return opensWithPredicate(others);
  return /[a-z][^sui]s$/.test(first) && hasWords(others) && !opensWithPlural(words);
}

/** A word in -s may be a verb or a plural, so it takes a sign that it is no verb. */
function opensWithPlural(words: Words): boolean {
  const [first = '', ...others] = words;
  const isListed = [START.nouns, GRAMMAR.subjects, GRAMMAR.questionOpeners].some((list) => list.opens(words));
  return (
    isListed || NOUN_ENDINGS.some((ending) => first.endsWith(ending)) || START.afterPlurals.opens(others)
  );
}

/** Chinese shows it by a particle after the verb: "跑了一小时", "生成的文件". */
function reportsDeed(words: Words): boolean {
  if (!isChinese(words[0])) return false;
  const afterVerbs = listRemainders(words, GRAMMAR.workVerbs, GRAMMAR.verbs, START.deeds).slice(1);
  if (afterVerbs.some((after) => START.deedMarks.opens(after) && !START.taskOpeners.opens(after)))
    return true;
  const doneAt = START.doneMarks.findIndex(words);
  if (doneAt < 0 || START.orderEndings.ends(words)) return false;
  return doneAt <= LONGEST_VERB || afterVerbs.length > 0;
}

/**
 * "$ralph misread it. Revert the file." A first clause that is no order may be a task or a remark. It is taken
 * for a remark when the next request is about something else.
 */
export function remarksThenMovesOn(first: Words, following: Words[]): boolean {
  const looksBack = (clause: Words): boolean =>
    START.pastTimes.occursIn(clause) || START.judgements.occursIn(clause);
  if (START.unchangedPasts.opens(first)) return [first, ...following].some(looksBack);
  const taskOpenings = [START.taskOpeners, GRAMMAR.subjects, GRAMMAR.questionOpeners, GRAMMAR.negations];
  if (isRequest(first) || taskOpenings.some((list) => list.opens(first))) return false;
  if ([first, ...following].some((clause) => START.setUps.ends(clause))) return false;
  const next = following
    .filter((clause) => !START.constraints.opens(clause))
    .find((clause) => isRequest(clause) || START.newTopics.opens(clause));
  return next !== undefined && !START.followUps.occursIn(next);
}
