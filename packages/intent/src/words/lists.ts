// The word lists of ../languages/, merged, since people mix languages within a sentence.
//
// A list holds phrases in lower case, with commas or line breaks between them. To add a phrase, add it to its
// list. Write it in the spelling that `spellings.ts` leads to. The English files say what each list is for.

import * as chineseApprovals from '../languages/chinese/approvals.ts';
import * as chineseGrammar from '../languages/chinese/grammar.ts';
import * as chinesePlans from '../languages/chinese/plans.ts';
import * as chineseReplies from '../languages/chinese/replies.ts';
import * as chineseStarts from '../languages/chinese/starts.ts';
import * as chineseStops from '../languages/chinese/stops.ts';
import * as englishApprovals from '../languages/english/approvals.ts';
import * as englishGrammar from '../languages/english/grammar.ts';
import * as englishPlans from '../languages/english/plans.ts';
import * as englishReplies from '../languages/english/replies.ts';
import * as englishStarts from '../languages/english/starts.ts';
import * as englishStops from '../languages/english/stops.ts';
import * as others from '../languages/others.ts';
import { PhraseList } from './phrase-list.ts';

function merge<Name extends string>(
  english: Record<Name, string>,
  ...more: Partial<Record<NoInfer<Name>, string>>[]
): Record<Name, PhraseList> {
  const lists = {} as Record<Name, PhraseList>;
  for (const name in english)
    lists[name] = new PhraseList([english, ...more].map((language) => language[name] ?? '').join('\n'));
  return lists;
}

export const GRAMMAR = merge(englishGrammar.grammar, chineseGrammar.grammar);
export const START = merge(englishStarts.start, chineseStarts.start, others.start);
export const STOP = merge(englishStops.stop, chineseStops.stop, others.stop);
export const APPROVAL = merge(englishApprovals.approval, chineseApprovals.approval, others.approval);
export const REPLY = merge(englishReplies.reply, chineseReplies.reply, others.reply);
export const PLAN = merge(englishPlans.plan, chinesePlans.plan);
export const WAIVER = merge(englishReplies.waiver, chineseReplies.waiver);
export const VERDICT = merge(englishReplies.verdict, chineseReplies.verdict);
