import { findFences } from '@omk-skills/text';
import { findClosedElements, findInjected, type Markup } from './markup.ts';
import { findPastedLines } from './pasted-lines.ts';
import { findQuotes } from './quotes.ts';
import { HIDDEN, type HiddenReason, type HiddenSpan, replaceSpans, type Span } from './spans.ts';

export interface OwnText {
  /** The prompt at its full length, with only the user's own words left. */
  text: string;
  /** Why each other character is hidden, by its offset. */
  hidden: (HiddenReason | undefined)[];
}

/** Hides all in a folded prompt that is not the user speaking. */
export function hideOthersText(folded: string, markup: Markup = {}): OwnText {
  const hidden = new Array<HiddenReason | undefined>(folded.length);
  let text = folded;
  const hide = (spans: HiddenSpan[], fill: string, last = fill): void => {
    for (const { start, end, reason } of spans) for (let at = start; at < end; at++) hidden[at] ??= reason;
    text = replaceSpans(text, spans, (length) => last.padStart(length, fill));
  };
  // Outer kinds go first: a stray quotation mark in a log must not pair with one in the user's sentence.
  hide(addReason(findInjected(text, markup), 'injected'), ' ', '\n');
  hide(addReason(findFences(text), 'code'), HIDDEN, '\n');
  hide(findPastedLines(text), HIDDEN);
  hide(findQuotes(text), HIDDEN);
  hide(addReason(findClosedElements(text), 'pasted'), HIDDEN, '\n');
  return { text, hidden };
}

function addReason(spans: Span[], reason: HiddenReason): HiddenSpan[] {
  return spans.map((span) => ({ ...span, reason }));
}
