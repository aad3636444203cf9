import { fold } from '@omk-skills/text';
import { APPROVAL, GRAMMAR, REPLY } from '../words/lists.ts';
import { consistsOf, type PhraseList } from '../words/phrase-list.ts';
import { hasWords, listClauses, splitWords, type Words } from '../words/split.ts';
import { AGREEABLE, approves, isHarmless } from './approval.ts';
import { createLabel, foldPlainReply, type Label, takeLabels } from './plain.ts';

/** The ids of the options that plain agreement picks. */
export const TAKES_ASSENT = ['approve', 'confirm'];

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];
const POSITIONS = [REPLY.first, REPLY.second, REPLY.third, REPLY.fourth, REPLY.fifth, REPLY.sixth];
// "(approve)" at the end, or before one last word in brackets such as "(Recommended)".
const CLOSING_TAGS = /(?:\(([^()]+)\) ?)?\(([^\s()]+)\)\.?$/;
const TRAILS_OFF = /\.\.|…|。。/;

/** What an option's label ends with, as in `Aprobar (approve)`. */
export const formatOptionLabel = (id: string): string => `(${id})`;

/** The option that a reply picks. Each word must be a label, agreement or courtesy, so a condition picks none. */
export function readChoice(
  reply: string,
  choices: Record<string, string[]>,
  { byPosition = true, clicked = false } = {},
): string | undefined {
  const ids = Object.keys(choices);
  const text = foldPlainReply(reply);
  const tagged = findTaggedOption(fold(reply), ids);
  if (tagged && (clicked || (text && !isHedged(splitWords(text))))) return tagged;
  if (!text) return undefined;

  const clauses = listClauses(text);
  const [agreeable, another] = TAKES_ASSENT.filter((id) => ids.includes(id));
  const labels = Object.entries(choices).flatMap(([id, more]) =>
    [id, ...more].map((label) => createLabel(id, label)),
  );
  const named = findNamedOption(clauses, labels, ids, byPosition);
  if (named) return named;
  if (!agreeable || another) return undefined;
  const meant = ids.length > 1 ? clauses.filter((clause) => !isShortcut(clause)) : clauses;
  const nodSuffices = meant.length === clauses.length && !TRAILS_OFF.test(text);
  return approves(meant, { nodSuffices }) ? agreeable : undefined;
}

function findTaggedOption(label: string, ids: string[]): string | undefined {
  // Several options were ticked.
  if (ids.some((id) => label.includes(`(${id}),`))) return undefined;
  const [, before, last] = CLOSING_TAGS.exec(label.trim().slice(-200)) ?? [];
  return [last, before].find((id) => id && ids.includes(id));
}

function isHedged(words: Words): boolean {
  return REPLY.hedges.occursIn(words) || GRAMMAR.negations.occursIn(words);
}

function isShortcut(clause: Words): boolean {
  return (
    APPROVAL.shortcuts.occursIn(clause) &&
    consistsOf(clause, APPROVAL.shortcuts, GRAMMAR.courtesy, APPROVAL.fillers)
  );
}

/** The one option that the reply names, by a label or by its place, with nothing but courtesy around it. */
function findNamedOption(
  clauses: Words[],
  labels: Label[],
  ids: string[],
  byPosition: boolean,
): string | undefined {
  // A label may reach across a comma, so only whole clauses without one are set aside as remarks.
  const isRemark = (clause: Words): boolean =>
    takeLabels(clause, labels).ids.length === 0 && !consistsOf(clause, ...AGREEABLE) && isHarmless(clause);
  const words = clauses.filter((clause) => !isRemark(clause)).flat();
  if (APPROVAL.falseFriends.occursIn(words) || APPROVAL.doubtfulEndings.ends(words)) return undefined;
  const { ids: named, rest } = takeLabels(words, labels);
  const [id, other] = named;
  if (id) return !other && (isCourtesy(rest) || namesPosition(rest, ids.indexOf(id))) ? id : undefined;

  // "1" may answer any numbered question, so it never approves, nor picks an option that is offered alone.
  if (!byPosition || ids.length < 2) return undefined;
  return ids.find((one, index) => !TAKES_ASSENT.includes(one) && namesPosition(rest, index));
}

function isCourtesy(words: Words, ...more: PhraseList[]): boolean {
  return consistsOf(words, REPLY.picks, ...AGREEABLE, ...more);
}

function namesPosition(words: Words, index: number): boolean {
  // Letters and ordinals are ordinary words too ("a plan", "tests first"), so they count only alone.
  const loneMarks = [`${index + 1}`, String.fromCharCode(97 + index), ORDINALS[index]];
  if (hasWords(words) && loneMarks.includes(words.join(' '))) return true;
  const position = POSITIONS[index];
  if (!position) return false;
  return position.occursIn(words) && isCourtesy(words, position);
}
