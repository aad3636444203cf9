// Whether a question after a name is its task ("$analyze why is login slow?") or asks about the skill.
import { GRAMMAR, START } from '../words/lists.ts';
import { consistsOf, dropLeading } from '../words/phrase-list.ts';
import { isChinese, type Words } from '../words/split.ts';
import { opensWithVerb } from './context.ts';
import { isRemark } from './remarks.ts';

// "how auth works in production" has room for a subject, where "how many agents" has none.
const SHORTEST_ENGLISH_QUESTION = 5;
// "配置存在哪" has room for one before its question word, where "开几个" has none.
const SHORTEST_CHINESE_SUBJECT = 4;

export function isQuestion(clause: Words, hasQuestionMark: boolean): boolean {
  if (isOrderAllTheSame(clause)) return false;
  const opensLikeOne = GRAMMAR.questionOpeners.opens(clause) && !START.remarkOpeners.opens(clause);
  return hasQuestionMark || opensLikeOne || GRAMMAR.questionWords.occursIn(clause);
}

/** "find out why it hangs", "could you fix it?" */
function isOrderAllTheSame(clause: Words): boolean {
  const request = dropLeading(clause, GRAMMAR.courtesy);
  if (!opensWithVerb(request) || GRAMMAR.questionOpeners.opens(request)) return false;
  const mayAsk =
    GRAMMAR.questionWords.ends(clause) || asksWithNoSubject(clause) || START.skillNames.occursIn(clause);
  return !mayAsk || START.requests.occursIn(clause);
}

/** A question with a subject of its own is about the project. Any other is about the skill. */
export function hasOwnSubject(question: Words): boolean {
  if (pointsAtSkill(question)) return false;
  if (hasOnlyEmptyWords(question)) return false;
  return question.some(isChinese) ? hasChineseSubject(question) : hasEnglishSubject(question);
}

/** "跑一次大概要多久" */
function asksWithNoSubject(clause: Words): boolean {
  const asks = GRAMMAR.questionOpeners.opens(clause) || GRAMMAR.questionWords.occursIn(clause);
  return asks && hasOnlyEmptyWords(clause);
}

function hasOnlyEmptyWords(clause: Words): boolean {
  return consistsOf(clause, GRAMMAR.questionOpeners, GRAMMAR.questionWords, START.emptyWords);
}

/** In "why does the export fail when it is large?" the "it" is the export. */
function pointsAtSkill(question: Words): boolean {
  const subjectAt = START.subjectMarks.findIndex(question);
  const upToSubject = subjectAt < 0 ? question : question.slice(0, subjectAt + 2);
  return START.skillNames.occursIn(question) || START.skillPronouns.occursIn(upToSubject);
}

function hasEnglishSubject(question: Words): boolean {
  if (START.why.opens(question)) return true;
  const opensAsQuestion = GRAMMAR.questionOpeners.opens(question);
  // "is the cache safe?" only looks like a remark.
  if (isRemark(question)) return opensAsQuestion && START.subjectMarks.opens(question.slice(1));
  return (
    START.subjectMarks.occursIn(question) || (opensAsQuestion && question.length >= SHORTEST_ENGLISH_QUESTION)
  );
}

function hasChineseSubject(question: Words): boolean {
  if (isRemark(START.why.dropFirst(question))) return false;
  if (START.why.opens(question) || START.subjectMarks.opens(question)) return true;
  const opensWithLatinName = !isChinese(question[0]);
  return opensWithLatinName || GRAMMAR.questionWords.findIndex(question) >= SHORTEST_CHINESE_SUBJECT;
}
