// Whether a reply agrees. Every clause must be accounted for: it agrees, or it is a remark of a known kind.
import { APPROVAL, GRAMMAR } from '../words/lists.ts';
import { consistsOf, dropLeading, listRemainders, type PhraseList } from '../words/phrase-list.ts';
import { hasWords, isChinese, type Words } from '../words/split.ts';

/** The lists that an agreeing clause is made of. */
export const AGREEABLE: PhraseList[] = [
  APPROVAL.decisions,
  APPROVAL.agreements,
  APPROVAL.nods,
  APPROVAL.judgements,
  APPROVAL.praise,
  APPROVAL.planWords,
  APPROVAL.fillers,
];

/** What a clause does, from the firmest agreement down. */
type ClauseKind = 'decision' | 'agreement' | 'nod' | 'filler' | 'compliment' | 'small-talk' | 'unknown';

export function approves(clauses: Words[], { nodSuffices }: { nodSuffices: boolean }): boolean {
  if (APPROVAL.acknowledgements.equals(clauses.flat())) return false;
  const kinds = new Set(clauses.flatMap(splitRunOn).map(classifyClause));
  if (kinds.has('unknown')) return false;
  // The more else a reply says, the firmer its agreement must be.
  if (kinds.has('decision')) return true;
  if (kinds.has('small-talk')) return false;
  if (kinds.has('agreement')) return true;
  return kinds.has('nod') && !kinds.has('compliment') && nodSuffices;
}

/** Whether the clause takes nothing away from a choice that the reply makes elsewhere. */
export function isHarmless(clause: Words): boolean {
  return splitRunOn(clause).every((part) => classifyClause(part) !== 'unknown');
}

/** "go ahead and let me know when it's done" is a decision and a remark. */
function splitRunOn(clause: Words): Words[] {
  if (consistsOf(clause, ...AGREEABLE)) return [clause];
  const cuts = [...clause.keys()].filter((at) => at > 0 && APPROVAL.joiners.opens(clause.slice(at)));
  const halves = cuts.map((at) => [clause.slice(0, at), clause.slice(at)]);
  return halves.find((pair) => pair.some((half) => consistsOf(half, ...AGREEABLE))) ?? [clause];
}

/** Puts "agreed" in the place of "no further changes" and its like, which hold a negation and deny nothing. */
function replaceNoObjection(clause: Words): Words {
  for (const at of clause.keys())
    for (const length of APPROVAL.noWords.measureAt(clause, at)) {
      const objection = listRemainders(clause.slice(at + length), APPROVAL.objectionLeads).find((rest) =>
        APPROVAL.objections.opens(rest),
      );
      if (objection) return [...clause.slice(0, at), 'agreed', ...APPROVAL.objections.dropFirst(objection)];
    }
  return clause;
}

function classifyClause(typed: Words): ClauseKind {
  const clause = replaceNoObjection(typed);
  if (APPROVAL.falseFriends.occursIn(clause) || APPROVAL.doubtfulEndings.ends(clause)) return 'unknown';
  if (APPROVAL.loneAgreements.equals(clause)) return 'agreement';
  if (consistsOf(clause, ...AGREEABLE)) return classifyAgreeable(clause);
  return classifyRemark(clause);
}

function classifyRemark(clause: Words): ClauseKind {
  const isSendOff = consistsOf(clause, APPROVAL.sendOffs, APPROVAL.fillers, GRAMMAR.courtesy);
  if (isSendOff && APPROVAL.sendOffs.occursIn(clause)) return 'compliment';
  const opening = dropLeading(clause, GRAMMAR.courtesy);
  if (opensWithOrder(opening)) return 'unknown';
  if (!hasReservation(clause)) {
    if (APPROVAL.complimentOpeners.opens(opening) || praisesPart(opening)) return 'compliment';
    if (APPROVAL.smallTalk.occursIn(clause) || isFavourable(opening)) return 'small-talk';
  }
  return consistsOf(clause, APPROVAL.remarkWords, ...AGREEABLE) ? 'small-talk' : 'unknown';
}

/** "That's a really tidy way to split it". */
function isFavourable(clause: Words): boolean {
  const isStatement = isChinese(clause[0]) || APPROVAL.statementOpeners.opens(clause);
  return isStatement && APPROVAL.favourable.occursIn(clause);
}

/** Chinese has no such test, since its statements may open with a verb too. */
function opensWithOrder(clause: Words): boolean {
  if (isChinese(clause[0]) || APPROVAL.smallTalk.opens(clause)) return false;
  return GRAMMAR.workVerbs.opens(clause) || GRAMMAR.verbs.opens(clause);
}

/** "The risk table is clear" praises the plan, where "Postgres is good" may propose a change. */
function praisesPart(clause: Words): boolean {
  const isOfPlan = isChinese(clause[0]) || APPROVAL.partOpeners.opens(clause);
  return isOfPlan && APPROVAL.complimentEndings.ends(clause);
}

function classifyAgreeable(clause: Words): ClauseKind {
  if (APPROVAL.decisions.occursIn(clause)) return 'decision';
  // "good work" and "就行" hold a nod and an agreement, and are neither.
  if (consistsOf(clause, APPROVAL.praise, APPROVAL.planWords, APPROVAL.fillers)) return 'filler';
  if (APPROVAL.agreements.occursIn(clause)) return 'agreement';
  if (!APPROVAL.nods.occursIn(clause)) return 'filler';
  return APPROVAL.judgements.occursIn(clause) ? 'agreement' : 'nod';
}

/** Looks only outside the remark's known phrases, since "can't wait" and "没意见" deny nothing. */
function hasReservation(clause: Words): boolean {
  const known = [APPROVAL.smallTalk, APPROVAL.complimentOpeners, APPROVAL.complimentEndings];
  for (let words = clause; hasWords(words); ) {
    const afterKnown = dropLeading(words, ...known);
    if (afterKnown.length < words.length) words = afterKnown;
    else if (APPROVAL.reservations.opens(words) || GRAMMAR.negations.opens(words)) return true;
    else words = words.slice(1);
  }
  return false;
}
