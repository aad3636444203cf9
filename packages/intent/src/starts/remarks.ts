// Whether the words after a name are its task, or talk about the skill: "$ralph is slow", "$ralph how does it work?"
import { GRAMMAR, START } from '../languages/index.ts';
import { consistsOf, dropLeading, listRemainders } from '../words/phrase-list.ts';
import { hasWords, isChinese, type Words } from '../words/split.ts';
import { opensWithVerb } from './context.ts';

// "跑完了" has no subject before its verb, where "登录页面挂了" has one.
const LONGEST_VERB = 2;
// "配置存在哪" has room for a subject before its question word, where "开几个" has none.
const SHORTEST_SUBJECT = 4;
// So has "how auth works in production", unlike "how many agents".
const SHORTEST_FULL_QUESTION = 5;

export function findTalkOfSkill(clause: Words, hasQuestionMark: boolean): 'question' | 'unclear' | undefined {
  if (isPlainlyTask(clause)) return undefined;
  if (isQuestion(clause, hasQuestionMark)) return hasOwnSubject(clause) ? undefined : 'question';
  // "on my laptop is slow" has its verb further on.
  const hasLateVerb = START.prepositions.opens(clause) && START.linkingVerbs.occursIn(clause);
  return hasLateVerb || isRemark(clause) ? 'unclear' : undefined;
}

function isPlainlyTask(clause: Words): boolean {
  return (
    START.taskOpeners.opens(clause) || (START.faultQuestions.opens(clause) && START.faults.occursIn(clause))
  );
}

function isQuestion(clause: Words, hasQuestionMark: boolean): boolean {
  // "find out why it hangs" and "could you fix it?" are orders.
  const request = dropLeading(clause, GRAMMAR.courtesy);
  const isOrder = opensWithVerb(request) && !GRAMMAR.questionOpeners.opens(request);
  if (isOrder && !GRAMMAR.questionWords.ends(clause) && !START.skillNames.occursIn(clause)) return false;
  if (isOrder && START.requests.occursIn(clause)) return false;
  const opensLikeOne = GRAMMAR.questionOpeners.opens(clause) && !START.remarkOpeners.opens(clause);
  return hasQuestionMark || opensLikeOne || GRAMMAR.questionWords.occursIn(clause);
}

/** A question with a subject of its own is about the project, and so a task. Any other is about the skill. */
function hasOwnSubject(question: Words): boolean {
  if (START.skillNames.occursIn(question)) return false;
  if (consistsOf(question, GRAMMAR.questionOpeners, GRAMMAR.questionWords, START.emptyWords)) return false;
  const subjectAt = START.subjectMarks.findIndex(question);
  const beforeSubject = subjectAt < 0 ? question : question.slice(0, subjectAt + 2);
  if (START.skillPronouns.occursIn(beforeSubject)) return false;
  if (START.why.opens(question)) return !isChinese(question[0]) || !isRemark(START.why.dropFirst(question));
  // "is the cache safe?" only looks like a remark.
  if (isRemark(question))
    return subjectAt === 1 && GRAMMAR.questionOpeners.opens(question) && !isChinese(question[0]);
  const chineseWordAt = question.some(isChinese) ? GRAMMAR.questionWords.findIndex(question) : -1;
  if (chineseWordAt >= 0)
    return subjectAt === 0 || chineseWordAt >= SHORTEST_SUBJECT || !isChinese(question[0]);
  return (
    subjectAt >= 0 || (GRAMMAR.questionOpeners.opens(question) && question.length >= SHORTEST_FULL_QUESTION)
  );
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
  if (first.endsWith('ed')) return !first.endsWith('eed');
  if (first.endsWith('ly') && !START.nouns.equals([first])) return opensWithPredicate(others);
  // A word in -s may be a verb or a plural, so it takes a sign that it is a noun.
  const mayBeVerb = /[^sui]s$/.test(first) && hasWords(others) && !GRAMMAR.subjects.opens(words);
  return mayBeVerb && !START.nouns.equals([first]) && !START.afterPlurals.opens(others);
}

/** "$ralph 挺省事，再改下文案" judges a past run and turns to something else. */
export function remarksThenMovesOn(first: Words, following: Words[]): boolean {
  const mayBeStatement =
    START.unchangedPasts.opens(first) || !opensWithVerb(dropLeading(first, GRAMMAR.courtesy));
  if (!mayBeStatement || GRAMMAR.subjects.opens(first) || START.taskOpeners.opens(first)) return false;
  if (START.unchangedPasts.opens(first) && START.pastTimes.occursIn(first)) return true;
  if (following.some((clause) => START.followUps.occursIn(clause))) return false;
  const isJudged = START.judgements.occursIn(first) || START.praise.opens(following[0] ?? []);
  const isRequest = (clause: Words): boolean => listRemainders(clause, GRAMMAR.courtesy).some(opensWithVerb);
  return following.some((clause) => START.newTopics.opens(clause) || (isJudged && isRequest(clause)));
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
